import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Scheduler {
    record Job(String id, int start, int length, Set<String> needs) { int end() { return start + length; } static Job parse(String s) { var p = s.split("\\s*[:;]\\s*", -1); return new Job(p[0], Integer.parseInt(p[1]), Integer.decode(p[2]), p[3].isEmpty() ? Set.of() : new LinkedHashSet<>(List.of(p[3].split(",")))); } }
    static class Lru<K, V> extends LinkedHashMap<K, V> { private final int max; Lru(int max) { super(16, .75f, true); this.max = max; } @Override protected boolean removeEldestEntry(Map.Entry<K, V> e) { return size() > max; } }
    static <T, R> Function<T, R> memo(Map<T, R> cache, BiFunction<Function<T, R>, T, R> f) { return new Function<>() { public R apply(T t) { R r = cache.get(t); if (r == null) cache.put(t, r = f.apply(this, t)); return r; } }; }
    static <T extends Comparable<? super T>> Optional<T> median(Collection<? extends T> c) { return c.stream().<T>map(x -> x).sorted().skip(c.size() / 2).findFirst(); }
    public static void main(String[] args) {
        List<Job> jobs = Stream.of("a:0;3;", "b : 1;0x4;a", "c:2;010;a", "d:9;2;b,c", "e:9;1;").map(Job::parse).toList();
        Map<String, Job> byId = jobs.stream().collect(Collectors.toUnmodifiableMap(Job::id, Function.identity()));
        var cache = new Lru<String, Integer>(3);
        Function<String, Integer> finish = memo(cache, (self, id) -> byId.get(id).length() + byId.get(id).needs().stream().map(self).max(Integer::compare).orElse(0));
        jobs.forEach(j -> System.out.println(j + " " + finish.apply(j.id()) + " " + cache));
        NavigableMap<Integer, Integer> load = new TreeMap<>();
        for (Job j : jobs) { load.merge(j.start(), 1, Integer::sum); load.merge(j.end(), -1, (a, b) -> a + b == 0 ? null : a + b); }
        int[] running = {0}; load.replaceAll((t, d) -> running[0] += d);
        System.out.println(load + " " + load.floorEntry(4) + load.subMap(2, true, 9, false).descendingKeySet() + load.higherKey(99) + median(load.values()));
        BitSet busy = new BitSet(); jobs.forEach(j -> busy.flip(j.start(), j.end())); System.out.println(busy + " " + busy.nextClearBit(2) + busy.cardinality());
        Map<String, Set<String>> blocks = jobs.stream().flatMap(j -> j.needs().stream().map(n -> Map.entry(n, j.id()))).collect(Collectors.groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toCollection(() -> new TreeSet<String>(Comparator.reverseOrder())))));
        System.out.println(blocks + " " + jobs.stream().sorted(Comparator.comparing((Job j) -> j.needs().isEmpty() ? null : j.needs().size(), Comparator.nullsLast(Comparator.naturalOrder())).thenComparing(Job::end, (x, y) -> y - x)).map(Job::id).toList());
        double[] shares = jobs.stream().mapToDouble(j -> j.length() / 18.0).toArray(); Arrays.setAll(shares, i -> i == 0 ? shares[0] : shares[i - 1] + shares[i]);
        System.out.println(Arrays.toString(shares) + Arrays.binarySearch(shares, 0.5) + DoubleStream.of(shares).map(x -> x * x).sum());
    }
}
