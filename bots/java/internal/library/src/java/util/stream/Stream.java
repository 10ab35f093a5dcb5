package java.util.stream;

import java.util.*;
import java.util.function.*;

/** Each stage pulls one element at a time from the stage before, which makes a pipeline lazy and lets it stop early. */
public abstract class Stream<T> implements AutoCloseable {
    T item;
    private boolean claimed;

    Stream() {}

    /** Puts the next element in item. It is not called again once it has returned false. */
    abstract boolean advance();

    /** The number of elements if that is known without running, or -1. As in the JDK, count() then runs nothing. */
    long knownSize() { return -1; }

    final Stream<T> claim() {
        if (claimed) throw new IllegalStateException("stream has already been operated upon or closed");
        claimed = true;
        return this;
    }

    static <T> Stream<T> over(Collection<T> source) {
        return new Stream<T>() {
            private Iterator<T> cursor;
            private int size;

            long knownSize() { return source.size(); }

            boolean advance() {
                if (cursor == null) {
                    cursor = source.iterator();
                    if (source instanceof List) size = source.size();
                }
                if (cursor.hasNext()) {
                    item = cursor.next();
                    return true;
                }
                // A list's iterator overlooks the removal of its last but one element, and its stream does not.
                if (size > 0 && source.size() != size) throw new ConcurrentModificationException();
                return false;
            }
        };
    }

    public static <T> Stream<T> empty() { return Stream.<T>of((T[]) new Object[0]); }
    public static <T> Stream<T> of(T value) { return Stream.<T>of((T[]) new Object[] {value}); }
    public static <T> Stream<T> ofNullable(T value) { return value == null ? Stream.<T>empty() : Stream.<T>of(value); }

    public static <T> Stream<T> of(T... values) {
        return new Counted<T>(values.length) {
            boolean advance() {
                if (index == length) return false;
                item = values[(int) index++];
                return true;
            }
        };
    }

    public static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new Stream<T>() {
            boolean advance() {
                item = supplier.get();
                return true;
            }
        };
    }

    public static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return Stream.<T>iterate(seed, value -> true, next); }

    public static <T> Stream<T> iterate(T seed, Predicate<? super T> goOn, UnaryOperator<T> next) {
        return new Stream<T>() {
            private boolean started;

            boolean advance() {
                item = started ? next.apply(item) : seed;
                started = true;
                return goOn.test(item);
            }
        };
    }

    public static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
        b.claim();
        return new Stage<T, T>((Stream<T>) a) {
            private Stream<T> part = source;

            long knownSize() { return a.knownSize() < 0 || b.knownSize() < 0 ? -1 : a.knownSize() + b.knownSize(); }

            boolean advance() {
                if (!part.advance() && (part == b || !(part = (Stream<T>) b).advance())) return false;
                item = part.item;
                return true;
            }
        };
    }

    public static <T> Builder<T> builder() { return new Builder<T>(); }

    public Stream<T> filter(Predicate<? super T> predicate) {
        return new Stage<T, T>(this) {
            boolean advance() {
                while (source.advance()) {
                    if (predicate.test(item = source.item)) return true;
                }
                return false;
            }
        };
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        return new Stage<T, R>(this) {
            long knownSize() { return source.knownSize(); }

            boolean advance() {
                if (!source.advance()) return false;
                item = mapper.apply(source.item);
                return true;
            }
        };
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return new Stage<T, R>(this) {
            private Stream<R> inner;

            boolean advance() {
                while (inner == null || !inner.advance()) {
                    if (!source.advance()) return false;
                    inner = (Stream<R>) mapper.apply(source.item);
                    if (inner != null) inner.claim();
                }
                item = inner.item;
                return true;
            }
        };
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        return this.<R>flatMap(value -> {
            Builder<R> results = new Builder<R>();
            mapper.accept(value, results);
            return results.build();
        });
    }

    public IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper) {
        return new IntStream(this.<Integer>mapMulti((value, results) -> mapper.accept(value, (IntConsumer) results::accept)));
    }

    public LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper) {
        return new LongStream(this.<Long>mapMulti((value, results) -> mapper.accept(value, (LongConsumer) results::accept)));
    }

    public DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        return new DoubleStream(this.<Double>mapMulti((value, results) -> mapper.accept(value, (DoubleConsumer) results::accept)));
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) { return new IntStream(this.<Integer>map(value -> mapper.applyAsInt(value))); }
    public LongStream mapToLong(ToLongFunction<? super T> mapper) { return new LongStream(this.<Long>map(value -> mapper.applyAsLong(value))); }
    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) { return new DoubleStream(this.<Double>map(value -> mapper.applyAsDouble(value))); }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntStream(this.<IntStream>map(mapper).<Integer>flatMap(part -> part == null ? null : part.items));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongStream(this.<LongStream>map(mapper).<Long>flatMap(part -> part == null ? null : part.items));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoubleStream(this.<DoubleStream>map(mapper).<Double>flatMap(part -> part == null ? null : part.items));
    }

    public Stream<T> distinct() {
        Set<T> seen = new HashSet<T>();
        return filter(value -> seen.add(value));
    }

    public Stream<T> sorted() { return sorted(null); }

    public Stream<T> sorted(Comparator<? super T> order) {
        return new Stage<T, T>(this) {
            private ArrayList<T> all;
            private int index;

            long knownSize() { return source.knownSize(); }

            boolean advance() {
                if (all == null) {
                    all = source.drain();
                    all.sort(order);
                }
                if (index == all.size()) return false;
                item = all.get(index++);
                return true;
            }
        };
    }

    public Stream<T> peek(Consumer<? super T> action) {
        return this.<T>map(value -> {
            action.accept(value);
            return value;
        });
    }

    public Stream<T> limit(long count) { return new Slice<T>(this, 0, count); }
    public Stream<T> skip(long count) { return new Slice<T>(this, count, Long.MAX_VALUE); }

    public Stream<T> takeWhile(Predicate<? super T> predicate) {
        return new Stage<T, T>(this) {
            boolean advance() { return source.advance() && predicate.test(item = source.item); }
        };
    }

    public Stream<T> dropWhile(Predicate<? super T> predicate) {
        boolean[] taking = {false};
        return filter(value -> taking[0] || (taking[0] = !predicate.test(value)));
    }

    public Stream<T> sequential() { return this; }
    public Stream<T> parallel() { return this; }
    public Stream<T> unordered() { return this; }
    public void close() { claimed = true; }

    final ArrayList<T> drain() {
        ArrayList<T> all = new ArrayList<T>();
        while (advance()) all.add(item);
        return all;
    }

    public void forEach(Consumer<? super T> action) { for (claim(); advance(); ) action.accept(item); }
    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public List<T> toList() { return Collections.<T>immutable(toArray()); }
    public Object[] toArray() { return claim().drain().toArray(); }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        ArrayList<T> all = claim().drain();
        return all.toArray(generator.apply(all.size()));
    }

    public T reduce(T identity, BinaryOperator<T> operator) { return this.<T>reduce(identity, operator, operator); }

    public <U> U reduce(U result, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        for (claim(); advance(); ) result = accumulator.apply(result, item);
        return result;
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        if (!claim().advance()) return Optional.<T>empty();
        T result = item;
        while (advance()) result = operator.apply(result, item);
        return Optional.<T>of(result);
    }

    public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        R result = supplier.get();
        for (claim(); advance(); ) accumulator.accept(result, item);
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        Collector<T, A, R> exact = (Collector<T, A, R>) collector;
        return exact.finisher().apply(this.<A>collect(exact.supplier(), exact.accumulator(), null));
    }

    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public Optional<T> findFirst() { return claim().advance() ? Optional.<T>of(item) : Optional.<T>empty(); }
    public Optional<T> findAny() { return findFirst(); }
    public boolean anyMatch(Predicate<? super T> predicate) { return finds(predicate, true); }
    public boolean allMatch(Predicate<? super T> predicate) { return !finds(predicate, false); }
    public boolean noneMatch(Predicate<? super T> predicate) { return !finds(predicate, true); }

    private boolean finds(Predicate<? super T> predicate, boolean verdict) {
        for (claim(); advance(); ) {
            if (predicate.test(item) == verdict) return true;
        }
        return false;
    }

    public long count() {
        long count = claim().knownSize();
        if (count >= 0) return count;
        for (count = 0; advance(); ) count++;
        return count;
    }

    public Spliterator<T> spliterator() { return ((Iterable<T>) this::iterator).spliterator(); }

    public Iterator<T> iterator() {
        claim();
        return new Iterator<T>() {
            private boolean looked, found;

            public boolean hasNext() {
                if (!looked) found = advance();
                looked = true;
                return found;
            }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                looked = false;
                return item;
            }
        };
    }

    public static final class Builder<T> implements Consumer<T> {
        private final ArrayList<T> values = new ArrayList<T>();

        public void accept(T value) { values.add(value); }
        public Stream<T> build() { return values.stream(); }

        public Builder<T> add(T value) {
            values.add(value);
            return this;
        }
    }
}

/** A source that counts from zero to its length. */
abstract class Counted<T> extends Stream<T> {
    final long length;
    long index;

    Counted(long length) { this.length = length < 0 ? 0 : length; }

    long knownSize() { return length; }
}

abstract class Stage<S, T> extends Stream<T> {
    final Stream<S> source;

    Stage(Stream<S> source) { this.source = source.claim(); }
}

final class Slice<T> extends Stage<T, T> {
    private long toSkip, toTake;

    Slice(Stream<T> source, long toSkip, long toTake) {
        super(source);
        if (toSkip < 0 || toTake < 0) throw new IllegalArgumentException(String.valueOf(Math.min(toSkip, toTake)));
        this.toSkip = toSkip;
        this.toTake = toTake;
    }

    long knownSize() {
        long size = source.knownSize();
        return size < 0 ? -1 : Math.max(0, Math.min(size - toSkip, toTake));
    }

    boolean advance() {
        for (; toSkip > 0; toSkip--) {
            if (!source.advance()) return false;
        }
        if (toTake-- == 0 || !source.advance()) return false;
        item = source.item;
        return true;
    }
}
