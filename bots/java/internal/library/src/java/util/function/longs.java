package java.util.function;

public interface LongFunction<R> {
    R apply(long value);
}

public interface ToLongFunction<T> {
    long applyAsLong(T value);
}

public interface ToLongBiFunction<T, U> {
    long applyAsLong(T t, U u);
}

public interface LongToIntFunction {
    int applyAsInt(long value);
}

public interface LongToDoubleFunction {
    double applyAsDouble(long value);
}

public interface LongUnaryOperator {
    long applyAsLong(long operand);
    default LongUnaryOperator compose(LongUnaryOperator before) { return v -> applyAsLong(before.applyAsLong(v)); }
    default LongUnaryOperator andThen(LongUnaryOperator after) { return v -> after.applyAsLong(applyAsLong(v)); }
    static LongUnaryOperator identity() { return v -> v; }
}

public interface LongBinaryOperator {
    long applyAsLong(long left, long right);
}

public interface LongSupplier {
    long getAsLong();
}

public interface LongConsumer {
    void accept(long value);
    default LongConsumer andThen(LongConsumer after) { return v -> { accept(v); after.accept(v); }; }
}

public interface ObjLongConsumer<T> {
    void accept(T t, long value);
}

public interface LongPredicate {
    boolean test(long value);
    default LongPredicate and(LongPredicate other) { return v -> test(v) && other.test(v); }
    default LongPredicate or(LongPredicate other) { return v -> test(v) || other.test(v); }
    default LongPredicate negate() { return v -> !test(v); }
}
