import java.util.*;
import java.util.function.*;

public class Conversions {
    static class Box<T> { T value; Box(T value) { this.value = value; } }
    interface Source<T> { T get(T seed); }
    interface Words extends Source<String> { String get(String seed); }
    interface Marker { default String mark() { return "marked"; } }
    static class Plain { public String get(String seed) { return seed + "!"; } }
    static class Inherits extends Plain implements Source<String> {}
    static class A<T> { String f(T t) { return "A"; } }
    static class B<U extends Number> extends A<U> { String f(U u) { return "B"; } }
    @SuppressWarnings("rawtypes") static class C extends B {}
    interface Named { String name(); }
    static class Holder<T> { T held; public T name() { return held; } }
    static class Label extends Holder<String> implements Named {}
    interface Adds { boolean add(String word); }
    static class Bag extends ArrayList<String> implements Adds {}
    static int calls, total;

    static Conversions touch() { calls++; return null; }
    static <T extends Integer> long twice(T n) { return n * 2L; }
    static <T extends Object & Comparable<T>> int order(T a, T b) { return a.compareTo(b); }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        byte b = 100; b += 100; b >>>= 1;
        char c = 'a'; c *= 1.1; c++;
        short s = -1; s >>>= 10;
        int i = 7; i /= 0.3; i <<= 33L; i ^= 'x';
        long l = 1; l <<= 65; l += 0.5f + Integer.MAX_VALUE;
        System.out.println(b + " " + c + " " + s + " " + i + " " + l + " " + (char) b * 1 + " " + (byte) 300.7 + " " + (int) (char) (short) -i);

        Box<Integer> count = new Box<>(1);
        Box<Character> letter = new Box<>('a');
        Box<Byte> small = new Box<>((byte) 1);
        Box<String> text = new Box<>(null);
        small.value = 127; Character next = letter.value; letter.value = ++next; text.value += 1; text.value += 'c';
        Object any = "a"; any += "b";
        System.out.println(count.value++ + ++count.value + " " + letter.value + small.value + text.value + any + (count.value += 2) + twice(4));

        int[] a = {0, 1, 2}, other = {5, 6, 7};
        int k = 0;
        a[k++] += a[k++] + k; a[k] = k = 0; a[(a = other)[0] - 5]++;
        touch().total += 2; touch().total++;
        System.out.println(Arrays.toString(a) + k + " " + (k++ + k++ * --k) + " " + calls + total);

        Words words = seed -> seed + "?";
        Source raw = words, inherited = new Inherits();
        A<Integer> bridged = new C();
        Object both = (Marker & Runnable) () -> {};
        System.out.println(raw.get("a") + "" + inherited.get("b") + bridged.f(1) + ((Marker) both).mark() + (both instanceof Runnable) + order("a", "c"));
        for (Source source : List.of(raw, inherited)) {
            try { source.get(1); } catch (ClassCastException e) { System.out.println("refused"); }
        }

        List<String> polluted = (List) new ArrayList<>(List.of(1));
        Object fine = polluted.get(0);
        try { String bad = polluted.get(0); } catch (ClassCastException e) { System.out.println("polluted " + fine); }
        Holder label = new Label();
        label.held = 1;
        try { Object name = ((Named) label).name(); } catch (ClassCastException e) { System.out.println("bridged " + ((Adds) new Bag()).add("a")); }
        Integer none = null;
        try { int n = k > 0 ? none : 0; } catch (NullPointerException e) { System.out.println("unboxed"); }
        try { Supplier<String> bound = none::toString; } catch (NullPointerException e) { System.out.println("bound"); }
        for (double d : List.of('a')) System.out.println(d + " " + (k > 0 ? 1 : 'b') + (k > 0 ? k : 'b') + (Object) (k > 0 ? 1 : 2.0));
        ToLongFunction<Integer> widen = Integer::intValue;
        IntFunction<Object> boxed = Objects::requireNonNull;
        System.out.println(widen.applyAsLong(3) + " " + boxed.apply(4) + " " + (float) 123456789L + " " + 2e23);
        for (String word : new String[] {"Aa", "BB", "C#", "x"}) {
            System.out.print(switch (word) { case "Aa" -> 1; case "BB", "x" -> { try { yield 2; } finally { k++; } } default -> 3L; });
        }
        System.out.println(" " + k);
    }
}
