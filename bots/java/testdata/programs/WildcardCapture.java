import java.util.*;
import java.util.function.*;

public class WildcardCapture {
    static class Animal { String name() { return getClass().getSimpleName(); } int legs = 4; }
    interface Pet { default String owner() { return "me"; } }
    static class Dog extends Animal implements Pet {}
    static class Cat extends Animal implements Pet {}
    static class Box<T> { T value; Box(T value) { this.value = value; } <U> Box<U> map(Function<? super T, ? extends U> f) { return new Box<>(f.apply(value)); } static <T> Box<T> empty() { return new Box<>(null); } }
    static class IntBox extends Box<Integer> { IntBox() { super(1); } int bump() { value++; value += 2; return value * 2; } }
    static <T> void rotate(List<T> list) { list.add(list.remove(0)); }
    static <T> T either(boolean first, T a, T b) { return first ? a : b; }
    static <T extends Animal & Pet> String tag(T pet) { return pet.name() + pet.legs + pet.owner(); }

    public static void main(String[] args) {
        var pets = new ArrayList<>(List.of(new Dog(), new Cat()));
        List<? extends Animal> animals = pets;
        rotate(animals);
        for (var p : pets) System.out.print(tag(p) + p.owner() + " ");
        System.out.println(either(true, new Dog(), new Cat()).owner() + (args.length > 0 ? new Dog() : new Cat()).name() + either(false, 1, 2.5).intValue() + animals.stream().map(a -> a.name()).sorted().findFirst().get().length());
        Map<String, ? extends List<? extends Number>> table = Map.of("k", List.of(1.5));
        for (Map.Entry<String, ? extends List<? extends Number>> e : table.entrySet()) System.out.println(e.getValue().get(0).intValue());
        Box<Long> big = new Box<>("four").map(String::length).map(n -> n * 1000000000L); Box<List<String>> none = Box.empty(); Box<?> any = big;
        long sum = big.value++ + new IntBox().bump();
        System.out.println(sum + " " + any.value + none.value + any.map(Object::toString).value.length());
        List<Integer> chosen = args.length == 0 ? new LinkedList<>() : Collections.emptyList();
        var mixed = args.length == 0 ? new ArrayList<>(chosen) : new LinkedList<>(chosen);
        mixed.add(3); System.out.println(mixed.get(0) + 1);
    }
}
