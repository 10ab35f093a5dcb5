package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A stream of boxes underneath, so that every stage is written once, in Stream. */
public final class LongStream implements AutoCloseable {
    final Stream<Long> items;

    LongStream(Stream<Long> items) { this.items = items; }

    public static LongStream empty() { return new LongStream(Stream.<Long>empty()); }
    public static LongStream of(long value) { return of(new long[] {value}); }
    public static LongStream generate(LongSupplier supplier) { return new LongStream(Stream.<Long>generate(() -> supplier.getAsLong())); }
    public static LongStream iterate(long seed, LongUnaryOperator next) { return iterate(seed, v -> true, next); }
    public static LongStream concat(LongStream a, LongStream b) { return new LongStream(Stream.<Long>concat(a.items, b.items)); }

    public static LongStream iterate(long seed, LongPredicate goOn, LongUnaryOperator next) {
        return new LongStream(Stream.<Long>iterate(seed, v -> goOn.test(v), v -> next.applyAsLong(v)));
    }

    public static LongStream of(long... values) {
        return new LongStream(new Counted<Long>(values.length) {
            boolean advance() {
                if (index == length) return false;
                item = values[(int) index++];
                return true;
            }
        });
    }

    public static LongStream range(long from, long to) { return from < to ? rangeClosed(from, to - 1) : empty(); }

    public static LongStream rangeClosed(long from, long to) {
        long count = from > to ? 0 : to - from + 1 > 0 ? to - from + 1 : Long.MAX_VALUE;
        return new LongStream(new Counted<Long>(count) {
            boolean advance() {
                if (index == length) return false;
                item = from + index++;
                return true;
            }
        });
    }

    public Stream<Long> boxed() { return items; }
    public LongStream filter(LongPredicate predicate) { return new LongStream(items.filter(v -> predicate.test(v))); }
    public LongStream map(LongUnaryOperator mapper) { return new LongStream(items.<Long>map(v -> mapper.applyAsLong(v))); }
    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) { return items.<U>map(v -> mapper.apply(v)); }
    public IntStream mapToInt(LongToIntFunction mapper) { return new IntStream(items.<Integer>map(v -> mapper.applyAsInt(v))); }
    public DoubleStream mapToDouble(LongToDoubleFunction mapper) { return new DoubleStream(items.<Double>map(v -> mapper.applyAsDouble(v))); }
    public DoubleStream asDoubleStream() { return mapToDouble(v -> v); }
    public LongStream flatMap(LongFunction<? extends LongStream> mapper) { return items.flatMapToLong(v -> mapper.apply(v)); }
    public LongStream distinct() { return new LongStream(items.distinct()); }
    public LongStream sorted() { return new LongStream(items.sorted()); }
    public LongStream peek(LongConsumer action) { return new LongStream(items.peek(v -> action.accept(v))); }
    public LongStream limit(long count) { return new LongStream(items.limit(count)); }
    public LongStream skip(long count) { return new LongStream(items.skip(count)); }
    public LongStream takeWhile(LongPredicate predicate) { return new LongStream(items.takeWhile(v -> predicate.test(v))); }
    public LongStream dropWhile(LongPredicate predicate) { return new LongStream(items.dropWhile(v -> predicate.test(v))); }
    public LongStream sequential() { return this; }
    public LongStream parallel() { return this; }
    public LongStream unordered() { return this; }
    public void close() { items.close(); }

    public void forEach(LongConsumer action) { for (items.claim(); items.advance(); ) action.accept(items.item); }
    public void forEachOrdered(LongConsumer action) { forEach(action); }
    public long count() { return items.count(); }
    public boolean anyMatch(LongPredicate predicate) { return items.anyMatch(v -> predicate.test(v)); }
    public boolean allMatch(LongPredicate predicate) { return items.allMatch(v -> predicate.test(v)); }
    public boolean noneMatch(LongPredicate predicate) { return !anyMatch(predicate); }
    public OptionalLong findFirst() { return OptionalLong.unboxed(items.findFirst()); }
    public OptionalLong findAny() { return findFirst(); }
    public OptionalLong min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalLong max() { return reduce((a, b) -> Math.max(a, b)); }
    public long sum() { return reduce(0, (a, b) -> a + b); }

    public long reduce(long result, LongBinaryOperator operator) {
        for (items.claim(); items.advance(); ) result = operator.applyAsLong(result, items.item);
        return result;
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        if (!items.claim().advance()) return OptionalLong.empty();
        long result = items.item;
        while (items.advance()) result = operator.applyAsLong(result, items.item);
        return OptionalLong.of(result);
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return items.<R>collect(supplier, (result, v) -> accumulator.accept(result, v), combiner);
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        LongSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public long[] toArray() {
        long[] values = new long[16];
        int count = 0;
        for (items.claim(); items.advance(); ) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = items.item;
        }
        return Arrays.copyOf(values, count);
    }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> boxes = items.iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() { return boxes.hasNext(); }
            public long nextLong() { return boxes.next(); }
        };
    }

    public static Builder builder() { return new Builder(); }

    public static final class Builder implements LongConsumer {
        private final Stream.Builder<Long> boxes = Stream.<Long>builder();

        public void accept(long value) { boxes.accept(value); }
        public LongStream build() { return new LongStream(boxes.build()); }

        public Builder add(long value) {
            accept(value);
            return this;
        }
    }
}
