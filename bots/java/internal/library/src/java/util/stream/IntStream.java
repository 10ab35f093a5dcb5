package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A stream of boxes underneath, so that every stage is written once, in Stream. */
public final class IntStream implements AutoCloseable {
    final Stream<Integer> items;

    IntStream(Stream<Integer> items) { this.items = items; }

    public static IntStream empty() { return new IntStream(Stream.<Integer>empty()); }
    public static IntStream of(int value) { return of(new int[] {value}); }
    public static IntStream generate(IntSupplier supplier) { return new IntStream(Stream.<Integer>generate(() -> supplier.getAsInt())); }
    public static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, v -> true, next); }
    public static IntStream concat(IntStream a, IntStream b) { return new IntStream(Stream.<Integer>concat(a.items, b.items)); }

    public static IntStream iterate(int seed, IntPredicate goOn, IntUnaryOperator next) {
        return new IntStream(Stream.<Integer>iterate(seed, v -> goOn.test(v), v -> next.applyAsInt(v)));
    }

    public static IntStream of(int... values) {
        return new IntStream(new Counted<Integer>(values.length) {
            boolean advance() {
                if (index == length) return false;
                item = values[(int) index++];
                return true;
            }
        });
    }

    public static IntStream range(int from, int to) { return counting(from, (long) to - from); }
    public static IntStream rangeClosed(int from, int to) { return counting(from, (long) to - from + 1); }

    private static IntStream counting(int from, long count) {
        return new IntStream(new Counted<Integer>(count) {
            boolean advance() {
                if (index == length) return false;
                item = from + (int) index++;
                return true;
            }
        });
    }

    public Stream<Integer> boxed() { return items; }
    public IntStream filter(IntPredicate predicate) { return new IntStream(items.filter(v -> predicate.test(v))); }
    public IntStream map(IntUnaryOperator mapper) { return new IntStream(items.<Integer>map(v -> mapper.applyAsInt(v))); }
    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) { return items.<U>map(v -> mapper.apply(v)); }
    public LongStream mapToLong(IntToLongFunction mapper) { return new LongStream(items.<Long>map(v -> mapper.applyAsLong(v))); }
    public DoubleStream mapToDouble(IntToDoubleFunction mapper) { return new DoubleStream(items.<Double>map(v -> mapper.applyAsDouble(v))); }
    public LongStream asLongStream() { return mapToLong(v -> v); }
    public DoubleStream asDoubleStream() { return mapToDouble(v -> v); }
    public IntStream flatMap(IntFunction<? extends IntStream> mapper) { return items.flatMapToInt(v -> mapper.apply(v)); }
    public IntStream distinct() { return new IntStream(items.distinct()); }
    public IntStream sorted() { return new IntStream(items.sorted()); }
    public IntStream peek(IntConsumer action) { return new IntStream(items.peek(v -> action.accept(v))); }
    public IntStream limit(long count) { return new IntStream(items.limit(count)); }
    public IntStream skip(long count) { return new IntStream(items.skip(count)); }
    public IntStream takeWhile(IntPredicate predicate) { return new IntStream(items.takeWhile(v -> predicate.test(v))); }
    public IntStream dropWhile(IntPredicate predicate) { return new IntStream(items.dropWhile(v -> predicate.test(v))); }
    public IntStream sequential() { return this; }
    public IntStream parallel() { return this; }
    public IntStream unordered() { return this; }
    public void close() { items.close(); }

    public void forEach(IntConsumer action) { for (items.claim(); items.advance(); ) action.accept(items.item); }
    public void forEachOrdered(IntConsumer action) { forEach(action); }
    public long count() { return items.count(); }
    public boolean anyMatch(IntPredicate predicate) { return items.anyMatch(v -> predicate.test(v)); }
    public boolean allMatch(IntPredicate predicate) { return items.allMatch(v -> predicate.test(v)); }
    public boolean noneMatch(IntPredicate predicate) { return !anyMatch(predicate); }
    public OptionalInt findFirst() { return OptionalInt.unboxed(items.findFirst()); }
    public OptionalInt findAny() { return findFirst(); }
    public OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }
    public int sum() { return reduce(0, (a, b) -> a + b); }

    public int reduce(int result, IntBinaryOperator operator) {
        for (items.claim(); items.advance(); ) result = operator.applyAsInt(result, items.item);
        return result;
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        if (!items.claim().advance()) return OptionalInt.empty();
        int result = items.item;
        while (items.advance()) result = operator.applyAsInt(result, items.item);
        return OptionalInt.of(result);
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return items.<R>collect(supplier, (result, v) -> accumulator.accept(result, v), combiner);
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        IntSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public int[] toArray() {
        int[] values = new int[16];
        int count = 0;
        for (items.claim(); items.advance(); ) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = items.item;
        }
        return Arrays.copyOf(values, count);
    }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> boxes = items.iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() { return boxes.hasNext(); }
            public int nextInt() { return boxes.next(); }
        };
    }

    public static Builder builder() { return new Builder(); }

    public static final class Builder implements IntConsumer {
        private final Stream.Builder<Integer> boxes = Stream.<Integer>builder();

        public void accept(int value) { boxes.accept(value); }
        public IntStream build() { return new IntStream(boxes.build()); }

        public Builder add(int value) {
            accept(value);
            return this;
        }
    }
}
