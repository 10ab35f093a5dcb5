import java.util.*;
import java.util.function.*;

public class MethodReferences {
    static class Greeter { String greet(String name) { return "hi " + name; } }
    static class Polite extends Greeter {
        String title = "dr";
        Polite() {} Polite(String title) { this.title = title; }
        String greet(String name) { Function<String, String> plain = super::greet; Supplier<String> mine = this::title; return plain.apply(mine.get() + " " + name); }
        String title() { return title; }
    }
    interface TriFunction<A, B, C, R> { R apply(A a, B b, C c); }
    static int sum(int... all) { return Arrays.stream(all).sum(); }
    static long twice(long n) { return 2 * n; }
    static Function<Integer, Integer> factorial = n -> n == 0 ? 1 : n * MethodReferences.factorial.apply(n - 1);

    public static void main(String[] args) {
        Supplier<Polite> plain = Polite::new; Function<String, Greeter> titled = Polite::new; BiFunction<Greeter, String, String> greet = Greeter::greet;
        System.out.println(greet.apply(plain.get(), "who") + ", " + titled.andThen(g -> g.greet("x")).apply("sir"));
        IntFunction<int[][]> rows = int[][]::new; UnaryOperator<int[]> copy = int[]::clone; TriFunction<Integer, Integer, Integer, Integer> add = MethodReferences::sum;
        Function<Integer, Long> widened = MethodReferences::twice; ToDoubleFunction<String> length = String::length; Consumer<String> ignored = String::length;
        ignored.accept("");
        System.out.println(rows.apply(3).length + " " + copy.apply(new int[] {5})[0] + " " + add.apply(1, 2, 3) + " " + widened.apply(4) + " " + length.applyAsDouble("abc") + " " + factorial.apply(10));
        StringBuilder log = new StringBuilder("a"); Supplier<String> bound = log::toString; Consumer<Character> append = log::append;
        append.accept('b'); log = null;
        try { Supplier<String> early = log::toString; } catch (NullPointerException e) { System.out.println("bound early " + bound.get()); }
        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * b + c;
        Predicate<String> empty = String::isEmpty; BinaryOperator<Integer> gap = (var a, var b) -> Math.abs(a - b);
        System.out.println(curried.apply(2).apply(3).andThen(n -> -n).applyAsInt(4) + " " + empty.negate().and(Predicate.not("x"::equals)).or(Objects::isNull).test("y") + " " + gap.apply(2, 9));
        System.out.println(Function.<Integer>identity().compose((String s) -> s.length()).apply("four") + " " + BinaryOperator.<String>maxBy(String::compareToIgnoreCase).apply("a", "B"));
    }
}
