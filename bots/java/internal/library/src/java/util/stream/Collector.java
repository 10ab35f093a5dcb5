package java.util.stream;

import java.util.function.*;

public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();

    default java.util.Set<Characteristics> characteristics() { return java.util.Set.<Characteristics>of(); }

    static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner, Characteristics... hints) {
        return new Recipe<T, R, R>(supplier, accumulator, combiner, result -> result);
    }

    static <T, A, R> Collector<T, A, R> of(
            Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics... hints) {
        return new Recipe<T, A, R>(supplier, accumulator, combiner, finisher);
    }
}

/** Streams never run in parallel, so the library's own collectors have no combiner. */
record Recipe<T, A, R>(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher)
        implements Collector<T, A, R> {}
