import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class LazyStreams {
    static <T> Consumer<T> log(String tag) { return v -> System.out.print(tag + v + " "); }

    public static void main(String[] args) {
        System.out.println(Stream.of(1, 2, 3, 4, 5).peek(log("a")).filter(n -> n % 2 == 0).peek(log("b")).map(n -> n * n).findFirst());
        System.out.println(Stream.iterate(1, n -> n * 2).peek(log("i")).skip(2).limit(3).toList());
        System.out.println(Stream.of(3, 1, 2).peek(log("u")).sorted().peek(log("s")).anyMatch(n -> n == 2));
        System.out.println(Stream.of(1, 2).flatMap(n -> Stream.iterate(n, k -> k + 10).peek(log("f"))).limit(3).toList());
        System.out.println(List.of(1, 2, 3).stream().peek(log("skipped")).count() + " " + Stream.of(1, 2).peek(log("ran")).filter(n -> true).count());
        System.out.println(Stream.of(1, 2, 5, 1).peek(log("t")).takeWhile(n -> n < 3).toList() + "" + Stream.of(1, 2, 5, 1).dropWhile(n -> n < 3).toList());
        System.out.println(Stream.iterate(new int[] {0, 1}, f -> f[0] < 30, f -> new int[] {f[1], f[0] + f[1]}).map(f -> f[0]).distinct().toList());
        List<String> source = new ArrayList<>(List.of("a"));
        Stream<String> late = source.stream().map(String::toUpperCase);
        source.add("b");
        System.out.println(late.toList());
        try { late.count(); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        int[] n = {0};
        Iterator<Integer> endless = Stream.generate(() -> n[0]++).iterator();
        System.out.println(endless.next() + endless.next() + " " + n[0] + Stream.concat(Stream.of("x"), Stream.ofNullable(null)).toList() + Stream.empty().allMatch(x -> false) + Stream.<String>builder().add("p").add("q").build().reduce("", String::concat));
    }
}
