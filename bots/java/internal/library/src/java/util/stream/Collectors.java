package java.util.stream;

import java.util.*;
import java.util.function.*;

public final class Collectors {
    private Collectors() {}

    private static <T, A, R> Collector<T, ?, R> recipe(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
        return new Recipe<T, A, R>(start, add, null, finish);
    }

    private static <T, R> Collector<T, ?, R> filling(Supplier<R> start, BiConsumer<R, T> add) {
        return new Recipe<T, R, R>(start, add, null, result -> result);
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return Collectors.<T, C>filling(factory, (collection, value) -> collection.add(value));
    }

    public static <T> Collector<T, ?, List<T>> toList() { return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>()); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>()); }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.<T, List<T>, List<T>>then(Collectors.<T>toList(), list -> List.<T>copyOf(list));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.<T, Set<T>, Set<T>>then(Collectors.<T>toSet(), set -> Set.<T>copyOf(set));
    }

    public static Collector<CharSequence, ?, String> joining() { return joining("", "", ""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) { return joining(delimiter, "", ""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.<CharSequence, StringJoiner, String>recipe(
                () -> new StringJoiner(delimiter, prefix, suffix), (text, part) -> text.add(part), text -> text.toString());
    }

    /** Changes how elements reach a collector, given its own accumulator. */
    private static <T, U, A, R> Collector<T, ?, R> feeding(Collector<? super U, A, R> downstream, Function<BiConsumer<A, U>, BiConsumer<A, T>> adapter) {
        Collector<U, A, R> exact = (Collector<U, A, R>) downstream;
        return Collectors.<T, A, R>recipe(exact.supplier(), adapter.apply(exact.accumulator()), exact.finisher());
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
        return Collectors.<T, U, A, R>feeding(downstream, add -> (result, value) -> add.accept(result, mapper.apply(value)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> mapper, Collector<? super U, A, R> downstream) {
        return Collectors.<T, U, A, R>feeding(downstream, add -> (result, value) -> {
            Stream<U> parts = (Stream<U>) mapper.apply(value);
            if (parts != null) parts.forEach(part -> add.accept(result, part));
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> predicate, Collector<? super T, A, R> downstream) {
        return Collectors.<T, T, A, R>feeding(downstream, add -> (result, value) -> {
            if (predicate.test(value)) add.accept(result, value);
        });
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(Collector<T, A, R> downstream, Function<R, RR> finisher) {
        return new Recipe<T, A, RR>(downstream.supplier(), downstream.accumulator(), null, downstream.finisher().<RR>andThen(finisher));
    }

    private static <T, R, S> Collector<T, ?, S> then(Collector<T, ?, R> downstream, Function<R, S> finisher) {
        return Collectors.<T, Object, R, S>collectingAndThen((Collector<T, Object, R>) downstream, finisher);
    }

    public static <T> Collector<T, ?, Long> counting() { return Collectors.<T>summingLong(value -> 1); }
    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) { return Collectors.<T>reducing(BinaryOperator.<T>minBy(order)); }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) { return Collectors.<T>reducing(BinaryOperator.<T>maxBy(order)); }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, int[], Integer>recipe(() -> new int[1], (sum, value) -> sum[0] += mapper.applyAsInt(value), sum -> sum[0]);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, long[], Long>recipe(() -> new long[1], (sum, value) -> sum[0] += mapper.applyAsLong(value), sum -> sum[0]);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, DoubleSummaryStatistics, Double>then(Collectors.<T>summarizingDouble(mapper), all -> all.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, IntSummaryStatistics, Double>then(Collectors.<T>summarizingInt(mapper), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, LongSummaryStatistics, Double>then(Collectors.<T>summarizingLong(mapper), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, DoubleSummaryStatistics, Double>then(Collectors.<T>summarizingDouble(mapper), all -> all.getAverage());
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T, IntSummaryStatistics>filling(() -> new IntSummaryStatistics(), (all, value) -> all.accept(mapper.applyAsInt(value)));
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) {
        return Collectors.<T, LongSummaryStatistics>filling(() -> new LongSummaryStatistics(), (all, value) -> all.accept(mapper.applyAsLong(value)));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, DoubleSummaryStatistics>filling(() -> new DoubleSummaryStatistics(), (all, value) -> all.accept(mapper.applyAsDouble(value)));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collectors.<T, T>reducing(identity, value -> value, operator);
    }

    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return Collectors.<T, Object[], U>recipe(
                () -> new Object[] {identity}, (cell, value) -> cell[0] = operator.apply((U) cell[0], mapper.apply(value)), cell -> (U) cell[0]);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        Object nothing = new Object();
        return Collectors.<T, Object[], Optional<T>>recipe(
                () -> new Object[] {nothing},
                (cell, value) -> cell[0] = cell[0] == nothing ? value : operator.apply((T) cell[0], value),
                cell -> Optional.<T>ofNullable(cell[0] == nothing ? null : (T) cell[0]));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> classifier) {
        return Collectors.<T, K, Object, List<T>>groupingBy(classifier, (Collector<T, Object, List<T>>) Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(classifier, () -> new HashMap<K, D>(), downstream);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        Collector<T, Object, Object> inner = (Collector<T, Object, Object>) downstream;
        BiConsumer<Object, T> add = inner.accumulator();
        Function<K, Object> start = key -> inner.supplier().get();
        // The map holds each group's unfinished result until the end.
        return Collectors.<T, Map<K, Object>, M>recipe(
                () -> (Map<K, Object>) factory.get(),
                (groups, value) -> {
                    K key = classifier.apply(value);
                    if (key == null) throw new NullPointerException("element cannot be mapped to a null key");
                    add.accept(groups.computeIfAbsent(key, start), value);
                },
                groups -> {
                    groups.replaceAll((key, group) -> inner.finisher().apply(group));
                    return (M) groups;
                });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> predicate) {
        return Collectors.<T, List<T>, Object>partitioningBy(predicate, (Collector<T, Object, List<T>>) Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> predicate, Collector<? super T, A, D> downstream) {
        Supplier<Map<Boolean, D>> bothSides = () -> {
            Map<Boolean, Object> sides = new LinkedHashMap<Boolean, Object>();
            sides.put(false, downstream.supplier().get());
            sides.put(true, downstream.supplier().get());
            return (Map<Boolean, D>) sides;
        };
        return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(value -> predicate.test(value), bothSides, downstream);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper) {
        return Collectors.<T, Map<K, U>>filling(() -> new HashMap<K, U>(), (map, element) -> {
            K key = keyMapper.apply(element);
            U value = valueMapper.apply(element);
            if (value == null) throw new NullPointerException();
            U earlier = map.putIfAbsent(key, value);
            if (earlier != null) throw new IllegalStateException("Duplicate key " + key + " (attempted merging values " + earlier + " and " + value + ")");
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger) {
        return Collectors.<T, K, U, Map<K, U>>toMap(keyMapper, valueMapper, merger, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger, Supplier<M> factory) {
        return Collectors.<T, M>filling(factory, (map, element) -> map.merge(keyMapper.apply(element), valueMapper.apply(element), merger));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper) {
        return Collectors.<T, Map<K, U>, Map<K, U>>then(Collectors.<T, K, U>toMap(keyMapper, valueMapper), map -> Map.<K, U>copyOf(map));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger) {
        return Collectors.<T, Map<K, U>, Map<K, U>>then(Collectors.<T, K, U>toMap(keyMapper, valueMapper, merger), map -> Map.<K, U>copyOf(map));
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(
            Collector<? super T, ?, R1> first, Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        Collector<T, Object, R1> a = (Collector<T, Object, R1>) first;
        Collector<T, Object, R2> b = (Collector<T, Object, R2>) second;
        return Collectors.<T, Object[], R>recipe(
                () -> new Object[] {a.supplier().get(), b.supplier().get()},
                (pair, value) -> {
                    a.accumulator().accept(pair[0], value);
                    b.accumulator().accept(pair[1], value);
                },
                pair -> merger.apply(a.finisher().apply(pair[0]), b.finisher().apply(pair[1])));
    }
}
