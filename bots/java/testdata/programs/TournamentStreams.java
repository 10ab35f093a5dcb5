import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;
import static java.util.Comparator.*;
import static java.util.Map.Entry.*;

public class TournamentStreams {
    enum Element { FIRE, WATER, GRASS }
    record Mon(String name, Element element, int hp, double speed, List<String> moves) implements Comparable<Mon> {
        Mon { Objects.requireNonNull(name); moves = List.copyOf(moves); }
        Mon(String name, Element element, int hp) { this(name, element, hp, hp / 7.0, Arrays.asList("tackle")); }
        public int compareTo(Mon o) { return comparingInt(Mon::hp).thenComparing(Mon::name, reverseOrder()).compare(this, o); }
    }
    static <K, V extends Comparable<? super V>> List<K> top(Map<K, V> m, int n) {
        return m.entrySet().stream().sorted(Map.Entry.<K, V>comparingByValue().reversed()).limit(n).map(Map.Entry::getKey).collect(toList());
    }
    static <T> Predicate<T> distinctBy(Function<? super T, ?> key) { Set<Object> seen = new HashSet<>(); return t -> seen.add(key.apply(t)); }
    static <A, B> Stream<Map.Entry<A, B>> zip(List<A> a, List<B> b) { return IntStream.range(0, Math.min(a.size(), b.size())).mapToObj(i -> new AbstractMap.SimpleEntry<>(a.get(i), b.get(i))); }
    static <T> Stream<List<T>> permutations(List<T> items) {
        if (items.isEmpty()) return Stream.of(new ArrayList<>());
        return items.stream().flatMap(x -> permutations(items.stream().filter(y -> y != x).collect(toList())).peek(p -> p.add(0, x)));
    }
    public static void main(String[] args) {
        var mons = List.of(new Mon("Ash", Element.FIRE, 40), new Mon("Brook", Element.WATER, 55, 3.5, List.of("splash", "tackle")),
            new Mon("Cinder", Element.FIRE, 55, 9, List.of("burn", "bite")), new Mon("Dew", Element.WATER, 12), new Mon("Elm", Element.GRASS, 70, 1e-4, List.of()));
        System.out.println(mons.stream().collect(groupingBy(Mon::element, () -> new EnumMap<>(Element.class), collectingAndThen(maxBy(Comparator.<Mon>naturalOrder()), o -> o.map(Mon::name).orElse("-")))));
        System.out.println(mons.stream().collect(groupingBy(m -> m.hp() / 20 * 20, TreeMap::new, partitioningBy(m -> m.speed() > 4, mapping(Mon::name, joining("/", "<", ">"))))).descendingMap());
        System.out.println(top(mons.stream().flatMap(m -> m.moves().stream()).collect(groupingBy(Function.identity(), counting())), 2));
        System.out.println(mons.stream().filter(distinctBy(Mon::element)).map(Mon::name).toList());
        System.out.println("" + mons.stream().collect(toMap(Mon::name, Mon::speed)).entrySet().stream().sorted(comparingByValue(reverseOrder()))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new)));
        System.out.println(zip(mons, List.of('a', 'b')).map(e -> e.getKey().name() + e.getValue()).reduce("", String::concat));
        System.out.println(permutations(List.of(1, 2, 3)).map(String::valueOf).collect(joining()));
        System.out.println(mons.stream().collect(teeing(summingInt(Mon::hp), averagingDouble(Mon::speed), (s, a) -> s + ":" + a)).length());
        System.out.println(Collections.max(mons) + " " + Collections.min(mons, comparing(m -> m.name().length())).hashCode() * 0);
        int[][] grid = IntStream.range(0, 3).mapToObj(r -> IntStream.range(0, 4).map(c -> r * c - 1).toArray()).toArray(int[][]::new);
        System.out.println(Arrays.deepToString(Arrays.stream(grid).map(int[]::clone).sorted(comparingInt((int[] r) -> -r[3])).toArray()));
        System.out.println(Arrays.stream(grid).flatMapToInt(Arrays::stream).boxed().collect(toCollection(TreeSet::new)).headSet(2, true));
        System.out.println("mississippi".chars().mapToObj(c -> (char) c).collect(groupingBy(c -> c, LinkedHashMap::new, counting())).entrySet().stream().filter(e -> e.getValue() == 1).findFirst().get());
        System.out.println(Stream.iterate(new long[] {0, 1}, f -> new long[] {f[1], f[0] + f[1]}).map(f -> f[0]).dropWhile(n -> n < 50).takeWhile(n -> n < 999).toList());
        System.out.println(Stream.of(1, 2.5, 3L, 4f).map(Number::doubleValue).reduce(Double::sum) + " " + Stream.of(1, "a", 'c').filter(String.class::isInstance).map(String.class::cast).mapToInt(String::length).summaryStatistics());
        System.out.println("" + mons.stream().collect(Collector.of(() -> new int[2], (a, m) -> a[m.hp() % 2]++, (a, b) -> a, Arrays::toString)));
        System.out.println(mons.stream().map(m -> new Object() { final String n = m.name(); int twice() { return m.hp() * 2; } }).filter(o -> o.twice() > 100).map(o -> o.n + o.twice()).collect(toSet()));
        System.out.println(Stream.<Supplier<Optional<Integer>>>of(Optional::empty, () -> Optional.of(3)).map(Supplier::get).flatMap(Optional::stream).findFirst());
        System.out.println("" + mons.stream().sorted(comparing(Mon::element).reversed().thenComparing(comparingDouble(Mon::speed).reversed())).map(m -> m.name().charAt(0)).collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        Map<Boolean, Map<Element, IntSummaryStatistics>> nested = mons.stream().collect(partitioningBy(m -> m.moves().size() > 1, groupingBy(Mon::element, TreeMap::new, summarizingInt(Mon::hp))));
        nested.forEach((k, v) -> v.forEach((e, s) -> System.out.printf("%-5b %5s %3d %6.2f%n", k, e, s.getMax(), s.getAverage())));
        System.out.println(mons.stream().reduce(new HashMap<String, Integer>(), (acc, m) -> { acc.merge(m.element().name().toLowerCase(), m.hp(), Math::max); return acc; }, (a, b) -> a));
        System.out.println(IntStream.rangeClosed(1, 15).boxed().flatMap(a -> IntStream.rangeClosed(a, 15).filter(b -> Math.hypot(a, b) % 1 == 0).mapToObj(b -> List.of(a, b, (int) Math.hypot(a, b)))).collect(toList()));
        System.out.println("" + Stream.of(Element.values()).collect(toMap(e -> e, e -> mons.stream().filter(m -> m.element() == e).mapToInt(Mon::hp).average().orElse(Double.NaN), Double::sum, TreeMap::new)));
        System.out.println(Stream.of("a=1", "b=2", "a=5").map(s -> s.split("=")).collect(groupingBy(p -> p[0], reducing(0, p -> Integer.parseInt(p[1]), Integer::sum))));
    }
}
