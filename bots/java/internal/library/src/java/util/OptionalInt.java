package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class OptionalInt {
    private final boolean present;
    private final int value;

    private OptionalInt(boolean present, int value) {
        this.present = present;
        this.value = value;
    }

    static OptionalInt unboxed(Optional<Integer> boxed) { return new OptionalInt(boxed.isPresent(), boxed.orElse(0)); }

    public static OptionalInt empty() { return new OptionalInt(false, 0); }
    public static OptionalInt of(int value) { return new OptionalInt(true, value); }

    public int getAsInt() {
        if (!present) throw Optional.noValue();
        return value;
    }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public void ifPresent(IntConsumer action) { if (present) action.accept(value); }
    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) { if (present) action.accept(value); else otherwise.run(); }
    public IntStream stream() { return present ? IntStream.of(value) : IntStream.empty(); }
    public int orElse(int other) { return present ? value : other; }
    public int orElseGet(IntSupplier supplier) { return present ? value : supplier.getAsInt(); }
    public int orElseThrow() { return getAsInt(); }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        if (!present) throw failure.get();
        return value;
    }

    public boolean equals(Object other) { return other instanceof OptionalInt that && present == that.present && value == that.value; }
    public int hashCode() { return Integer.hashCode(value); }
    public String toString() { return present ? "OptionalInt[" + value + "]" : "OptionalInt.empty"; }
}
