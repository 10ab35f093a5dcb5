import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class SmallCorners {
    record Bid(int price) {}

    static class Quiet extends RuntimeException {
        Quiet() { super("quiet", null, false, false); }
    }

    static <A, B, R> Function<B, R> partly(BiFunction<A, B, R> function, A first) { return second -> function.apply(first, second); }

    public static void main(String[] args) {
        try (AutoCloseable door = () -> { throw new Exception("stuck"); }) {
            throw new Quiet();
        } catch (Exception e) {
            System.out.println(e.getSuppressed().length);
        }
        System.out.println(partly(Integer::sum, 1).apply(2) + partly(String::repeat, "ab").apply(2));

        List<Integer> prices = List.of(4, 9, 2);
        System.out.println(prices.stream().mapMultiToInt((price, out) -> { if (price > 3) out.accept(-price); }).boxed().toList());
        System.out.println(prices.stream().mapMultiToLong((price, out) -> out.accept(1L << price)).sum());
        System.out.println(prices.stream().mapMultiToDouble((price, out) -> out.accept(price / 2.0)).sum());
        System.out.println(StreamSupport.stream(prices.stream().skip(1).spliterator(), false).toList());

        for (Class<?> type : List.of(Bid.class, Bid[].class, int[].class, Map.Entry.class, new Object() {}.getClass())) {
            System.out.println(type.getCanonicalName() + " in " + type.getPackageName());
        }
    }
}
