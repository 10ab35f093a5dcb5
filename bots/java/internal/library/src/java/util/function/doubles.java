package java.util.function;

public interface DoubleFunction<R> {
    R apply(double value);
}

public interface ToDoubleFunction<T> {
    double applyAsDouble(T value);
}

public interface ToDoubleBiFunction<T, U> {
    double applyAsDouble(T t, U u);
}

public interface DoubleToIntFunction {
    int applyAsInt(double value);
}

public interface DoubleToLongFunction {
    long applyAsLong(double value);
}

public interface DoubleUnaryOperator {
    double applyAsDouble(double operand);
    default DoubleUnaryOperator compose(DoubleUnaryOperator before) { return v -> applyAsDouble(before.applyAsDouble(v)); }
    default DoubleUnaryOperator andThen(DoubleUnaryOperator after) { return v -> after.applyAsDouble(applyAsDouble(v)); }
    static DoubleUnaryOperator identity() { return v -> v; }
}

public interface DoubleBinaryOperator {
    double applyAsDouble(double left, double right);
}

public interface DoubleSupplier {
    double getAsDouble();
}

public interface DoubleConsumer {
    void accept(double value);
    default DoubleConsumer andThen(DoubleConsumer after) { return v -> { accept(v); after.accept(v); }; }
}

public interface ObjDoubleConsumer<T> {
    void accept(T t, double value);
}

public interface DoublePredicate {
    boolean test(double value);
    default DoublePredicate and(DoublePredicate other) { return v -> test(v) && other.test(v); }
    default DoublePredicate or(DoublePredicate other) { return v -> test(v) || other.test(v); }
    default DoublePredicate negate() { return v -> !test(v); }
}
