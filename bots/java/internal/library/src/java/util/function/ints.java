package java.util.function;

public interface IntFunction<R> {
    R apply(int value);
}

public interface ToIntFunction<T> {
    int applyAsInt(T value);
}

public interface ToIntBiFunction<T, U> {
    int applyAsInt(T t, U u);
}

public interface IntToLongFunction {
    long applyAsLong(int value);
}

public interface IntToDoubleFunction {
    double applyAsDouble(int value);
}

public interface IntUnaryOperator {
    int applyAsInt(int operand);
    default IntUnaryOperator compose(IntUnaryOperator before) { return v -> applyAsInt(before.applyAsInt(v)); }
    default IntUnaryOperator andThen(IntUnaryOperator after) { return v -> after.applyAsInt(applyAsInt(v)); }
    static IntUnaryOperator identity() { return v -> v; }
}

public interface IntBinaryOperator {
    int applyAsInt(int left, int right);
}

public interface IntSupplier {
    int getAsInt();
}

public interface IntConsumer {
    void accept(int value);
    default IntConsumer andThen(IntConsumer after) { return v -> { accept(v); after.accept(v); }; }
}

public interface ObjIntConsumer<T> {
    void accept(T t, int value);
}

public interface IntPredicate {
    boolean test(int value);
    default IntPredicate and(IntPredicate other) { return v -> test(v) && other.test(v); }
    default IntPredicate or(IntPredicate other) { return v -> test(v) || other.test(v); }
    default IntPredicate negate() { return v -> !test(v); }
}
