import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class MemoisedFunctions {
    static <K, V> Function<K, V> memoise(BiFunction<Function<K, V>, ? super K, ? extends V> body) {
        Map<K, V> cache = new TreeMap<>();
        return new Function<K, V>() {
            @Override public V apply(K key) {
                V known = cache.get(key);
                if (known == null) cache.put(key, known = body.apply(this, key));
                return known;
            }
        };
    }
    static <A, B, C> List<C> zip(List<? extends A> as, List<? extends B> bs, BiFunction<? super A, ? super B, ? extends C> f) {
        return IntStream.range(0, Math.min(as.size(), bs.size())).<C>mapToObj(i -> f.apply(as.get(i), bs.get(i))).collect(Collectors.toList());
    }
    static <T, K extends Comparable<K>> T best(Collection<T> all, Function<T, K> key) { return Collections.max(all, Comparator.comparing(key)); }
    @SafeVarargs static <T> UnaryOperator<T> chain(UnaryOperator<T>... steps) { return t -> { for (var s : steps) t = s.apply(t); return t; }; }

    public static void main(String[] args) {
        Function<Integer, Long> fib = memoise((self, n) -> n < 2 ? (long) n : self.apply(n - 1) + self.apply(n - 2));
        System.out.println(fib.apply(80) + " " + zip(List.of("a", "b"), List.of(2, 3, 4), String::repeat) + best(List.of("x", "long", "mid"), s -> s.length()).toUpperCase());
        UnaryOperator<String> tidy = chain(String::trim, s -> s + "!", String::toUpperCase);
        List<Function<Integer, Integer>> steps = List.of(n -> n + 1, n -> n * n);
        System.out.println(tidy.apply(" go ") + steps.stream().reduce(Function.identity(), Function::andThen).apply(4));
        Supplier<Supplier<String>> lazy = () -> () -> "deep";
        System.out.println(lazy.get().get());
    }
}
