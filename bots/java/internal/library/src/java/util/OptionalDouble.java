package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

public final class OptionalDouble {
    private final boolean present;
    private final double value;

    private OptionalDouble(boolean present, double value) {
        this.present = present;
        this.value = value;
    }

    static OptionalDouble unboxed(Optional<Double> boxed) { return new OptionalDouble(boxed.isPresent(), boxed.orElse(0.0)); }

    public static OptionalDouble empty() { return new OptionalDouble(false, 0); }
    public static OptionalDouble of(double value) { return new OptionalDouble(true, value); }

    public double getAsDouble() {
        if (!present) throw Optional.noValue();
        return value;
    }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public void ifPresent(DoubleConsumer action) { if (present) action.accept(value); }
    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) { if (present) action.accept(value); else otherwise.run(); }
    public DoubleStream stream() { return present ? DoubleStream.of(value) : DoubleStream.empty(); }
    public double orElse(double other) { return present ? value : other; }
    public double orElseGet(DoubleSupplier supplier) { return present ? value : supplier.getAsDouble(); }
    public double orElseThrow() { return getAsDouble(); }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        if (!present) throw failure.get();
        return value;
    }

    public boolean equals(Object other) { return other instanceof OptionalDouble that && present == that.present && Double.compare(value, that.value) == 0; }
    public int hashCode() { return Double.hashCode(value); }
    public String toString() { return present ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty"; }
}
