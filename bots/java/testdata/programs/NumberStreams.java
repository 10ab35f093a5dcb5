import java.util.*;
import java.util.stream.*;

public class NumberStreams {
    static boolean prime(int n) { return n > 1 && IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(d -> n % d == 0); }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(IntStream.range(0, 60).filter(NumberStreams::prime).toArray()) + IntStream.range(5, 2).count());
        System.out.println(LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b) + " " + IntStream.of(Integer.MAX_VALUE, 1).sum() + " " + IntStream.of(Integer.MAX_VALUE, 1).asLongStream().sum());
        System.out.println(DoubleStream.generate(() -> 0.1).limit(10).sum() + " " + DoubleStream.of(1e16, 1, 1, 1).sum() + " " + DoubleStream.of(0.1, 0.2, 0.3).average().getAsDouble() + " " + new Random(4).doubles(999).sum() + " " + DoubleStream.of(1, 1 / 0.0).sum());
        System.out.println(IntStream.empty().summaryStatistics() + " " + LongStream.of(3, 9).summaryStatistics());
        int[][] grid = {{3, 1}, {4, 1, 5}};
        System.out.println(Arrays.stream(grid).flatMapToInt(Arrays::stream).distinct().sorted().mapToObj(Integer::toString).collect(Collectors.joining(",")));
        int[][] copy = Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new);
        System.out.println(Arrays.deepToString(copy) + IntStream.range(0, 2).boxed().max(Comparator.comparingInt(i -> grid[i].length)).orElseThrow());
        System.out.println("hello".chars().map(c -> c - 32).collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append) + " " + IntStream.iterate(27, n -> n != 1, n -> n % 2 == 0 ? n / 2 : 3 * n + 1).max().getAsInt());
        System.out.println(IntStream.concat(IntStream.of(1), IntStream.range(2, 4)).flatMap(n -> IntStream.range(0, n)).mapToDouble(n -> n / 2.0).boxed().toList());
        PrimitiveIterator.OfInt it = IntStream.range(7, 9).iterator();
        System.out.println(it.nextInt() + it.next() + " " + it.hasNext() + Stream.of("a", "bcd").mapToLong(String::length).map(n -> n << 32).max());
    }
}
