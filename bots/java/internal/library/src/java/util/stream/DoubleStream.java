package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A stream of boxes underneath, so that every stage is written once, in Stream. */
public final class DoubleStream implements AutoCloseable {
    final Stream<Double> items;

    DoubleStream(Stream<Double> items) { this.items = items; }

    public static DoubleStream empty() { return new DoubleStream(Stream.<Double>empty()); }
    public static DoubleStream of(double value) { return of(new double[] {value}); }
    public static DoubleStream generate(DoubleSupplier supplier) { return new DoubleStream(Stream.<Double>generate(() -> supplier.getAsDouble())); }
    public static DoubleStream iterate(double seed, DoubleUnaryOperator next) { return iterate(seed, v -> true, next); }
    public static DoubleStream concat(DoubleStream a, DoubleStream b) { return new DoubleStream(Stream.<Double>concat(a.items, b.items)); }

    public static DoubleStream iterate(double seed, DoublePredicate goOn, DoubleUnaryOperator next) {
        return new DoubleStream(Stream.<Double>iterate(seed, v -> goOn.test(v), v -> next.applyAsDouble(v)));
    }

    public static DoubleStream of(double... values) {
        return new DoubleStream(new Counted<Double>(values.length) {
            boolean advance() {
                if (index == length) return false;
                item = values[(int) index++];
                return true;
            }
        });
    }

    public Stream<Double> boxed() { return items; }
    public DoubleStream filter(DoublePredicate predicate) { return new DoubleStream(items.filter(v -> predicate.test(v))); }
    public DoubleStream map(DoubleUnaryOperator mapper) { return new DoubleStream(items.<Double>map(v -> mapper.applyAsDouble(v))); }
    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) { return items.<U>map(v -> mapper.apply(v)); }
    public IntStream mapToInt(DoubleToIntFunction mapper) { return new IntStream(items.<Integer>map(v -> mapper.applyAsInt(v))); }
    public LongStream mapToLong(DoubleToLongFunction mapper) { return new LongStream(items.<Long>map(v -> mapper.applyAsLong(v))); }
    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) { return items.flatMapToDouble(v -> mapper.apply(v)); }
    public DoubleStream distinct() { return new DoubleStream(items.distinct()); }
    public DoubleStream sorted() { return new DoubleStream(items.sorted()); }
    public DoubleStream peek(DoubleConsumer action) { return new DoubleStream(items.peek(v -> action.accept(v))); }
    public DoubleStream limit(long count) { return new DoubleStream(items.limit(count)); }
    public DoubleStream skip(long count) { return new DoubleStream(items.skip(count)); }
    public DoubleStream takeWhile(DoublePredicate predicate) { return new DoubleStream(items.takeWhile(v -> predicate.test(v))); }
    public DoubleStream dropWhile(DoublePredicate predicate) { return new DoubleStream(items.dropWhile(v -> predicate.test(v))); }
    public DoubleStream sequential() { return this; }
    public DoubleStream parallel() { return this; }
    public DoubleStream unordered() { return this; }
    public void close() { items.close(); }

    public void forEach(DoubleConsumer action) { for (items.claim(); items.advance(); ) action.accept(items.item); }
    public void forEachOrdered(DoubleConsumer action) { forEach(action); }
    public long count() { return items.count(); }
    public boolean anyMatch(DoublePredicate predicate) { return items.anyMatch(v -> predicate.test(v)); }
    public boolean allMatch(DoublePredicate predicate) { return items.allMatch(v -> predicate.test(v)); }
    public boolean noneMatch(DoublePredicate predicate) { return !anyMatch(predicate); }
    public OptionalDouble findFirst() { return OptionalDouble.unboxed(items.findFirst()); }
    public OptionalDouble findAny() { return findFirst(); }
    public OptionalDouble min() { return reduce((a, b) -> Math.min(a, b)); }
    public OptionalDouble max() { return reduce((a, b) -> Math.max(a, b)); }
    public double sum() { return summaryStatistics().getSum(); }

    public double reduce(double result, DoubleBinaryOperator operator) {
        for (items.claim(); items.advance(); ) result = operator.applyAsDouble(result, items.item);
        return result;
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        if (!items.claim().advance()) return OptionalDouble.empty();
        double result = items.item;
        while (items.advance()) result = operator.applyAsDouble(result, items.item);
        return OptionalDouble.of(result);
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return items.<R>collect(supplier, (result, v) -> accumulator.accept(result, v), combiner);
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics statistics = summaryStatistics();
        return statistics.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(statistics.getAverage());
    }

    public double[] toArray() {
        double[] values = new double[16];
        int count = 0;
        for (items.claim(); items.advance(); ) {
            if (count == values.length) values = Arrays.copyOf(values, 2 * count);
            values[count++] = items.item;
        }
        return Arrays.copyOf(values, count);
    }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> boxes = items.iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() { return boxes.hasNext(); }
            public double nextDouble() { return boxes.next(); }
        };
    }

    public static Builder builder() { return new Builder(); }

    public static final class Builder implements DoubleConsumer {
        private final Stream.Builder<Double> boxes = Stream.<Double>builder();

        public void accept(double value) { boxes.accept(value); }
        public DoubleStream build() { return new DoubleStream(boxes.build()); }

        public Builder add(double value) {
            accept(value);
            return this;
        }
    }
}
