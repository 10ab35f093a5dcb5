import java.util.*;
import java.util.function.*;

public class NestedWorlds {
    private int secret = 1;
    private static String log = "";
    class Ship { private int fuel = secret * 10; class Gun { int shots() { return fuel-- + secret++; } } Gun gun() { return new Gun() { int shots() { return -super.shots(); } }; } }
    class Carrier extends Ship { Gun spare = new Gun(); }
    static class Docked extends NestedWorlds.Ship { Docked(NestedWorlds port) { port.super(); } }
    static abstract class Early { final String seen; Early(Supplier<String> s) { seen = s.get() + peek(); } abstract String peek(); }
    interface Walker { default String go() { return "walk"; } } interface Swimmer { default String go() { return "swim"; } }
    class Duck implements Walker, Swimmer { public String go() { Supplier<String> w = Walker.super::go; return w.get() + ((Supplier<String>) () -> Swimmer.super.go() + secret).get(); } }
    static class Animal { String meet(Animal a) { return "AA"; } private String id() { return "animal"; } String tell() { return id(); } Animal self() { return this; } }
    static class Cat extends Animal { String meet(Cat c) { return "CC"; } String meet(Animal a) { return "CA" + super.meet(a); } String id() { return "cat"; } Cat self() { return this; } }
    interface Sink<T> { String put(T t); } static class Impl { public String put(String s) { return "impl" + s; } } static class Glue extends Impl implements Sink<String> {}
    static class Box<T> { T v; String show(T t) { return "T"; } String show(int n) { return "int"; } } static class IntBox extends Box<Integer> { { v = 1; } String show(Integer n) { v++; v += n; return "Integer" + v; } }
    enum Planet { A(1) { double g() { return super.g() * mass + twice(mass); } }, B(2); final double mass; static int made; Planet(double m) { mass = m; log += name() + this; } double g() { return 9.8; } static double twice(double d) { return 2 * d; } }
    static int first = second() + 1, late = 5; static int second() { return late; }
    static final Function<Integer, Integer> FACT = n -> n < 2 ? 1 : n * NestedWorlds.FACT.apply(n - 1);
    final IntUnaryOperator fib = n -> n < 2 ? n : this.fib.applyAsInt(n - 1) + this.fib.applyAsInt(n - 2);
    Supplier<Supplier<String>> capture(long a, double b, char c) {
        class One { String s() { return a + " " + b; } }
        class Two extends One { One inner = new One(); Two() { this(c); } Two(char k) { log += k; } String s() { return super.s() + c + inner.s() + secret; } }
        return () -> new Supplier<>() { public String get() { Function<Character, Two> f = Two::new; return f.apply('z').s() + new Two() {}.s(); } };
    }
    static <E extends Exception> void sneak(Exception e) throws E { throw (E) e; }
    public static void main(String[] args) {
        NestedWorlds w = new NestedWorlds(); Carrier c = w.new Carrier();
        System.out.println(c.spare.shots() + " " + c.gun().shots() + " " + new Docked(w).new Gun().shots() + " " + ((Ship) c).fuel + w.new Duck().go());
        String local = "L" + args.length;
        System.out.println(new Early(() -> local) { String own = "own"; String peek() { return local + own; } }.seen);
        Animal a = new Cat(); Cat k = new Cat(); System.out.println(a.meet(k) + k.meet(k) + k.meet(a) + k.tell() + k.self().id() + a.self().tell());
        Sink<String> sink = new Glue(); Box<Integer> box = new IntBox(); System.out.println(sink.put("!") + box.show(2) + box.show((Integer) 2) + box.v);
        System.out.println(Planet.A.g() + " " + Planet.B.g() + log + first + FACT.apply(13) + " " + w.fib.applyAsInt(15) + Planet.A.getDeclaringClass().getSimpleName());
        System.out.println(w.capture(1L << 40, 0.5, 'c').get().get() + log);
        try { NestedWorlds.<RuntimeException>sneak(new Exception("checked", new Error("root"))); } catch (Exception e) { System.out.println(e + " " + e.getCause() + new RuntimeException(e).getMessage()); }
        StringBuilder sb = new StringBuilder("a"); Supplier<String> bound = sb::toString; String joined = sb + "-" + sb.append("b") + "-" + sb; System.out.println(bound.get() + joined);
        try { String none = null; Supplier<Integer> len = none::length; System.out.println("made"); } catch (NullPointerException e) { System.out.println("eager"); }
        BiFunction<String, Object[], String> fmt = String::format; BiFunction<Integer, Integer, List<Integer>> two = Arrays::asList; ToLongFunction<Character> wide = Character::charValue; Function<Short, Object> dbl = Math::sqrt; Consumer<String> drop = String::length; drop.accept("");
        System.out.println(fmt.apply("%s%s", new Object[] {1, 2}) + two.apply(1, 2) + wide.applyAsLong('a') + dbl.apply((short) 9));
        System.out.println(new Object() {}.getClass().getName() + " " + c.gun().getClass().getName() + " " + c.spare.getClass().getName() + " " + new Exception() {}.toString());
        try { Object o = List.of(1); Map<?, ?> m = (Map<?, ?>) o; } catch (ClassCastException e) { System.out.println("not a map"); }
        try { int[] n = new int[args.length - 1]; } catch (NegativeArraySizeException e) { System.out.println(e + e.getStackTrace()[0].getMethodName()); }
    }
}
