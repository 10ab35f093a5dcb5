package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

public final class OptionalLong {
    private final boolean present;
    private final long value;

    private OptionalLong(boolean present, long value) {
        this.present = present;
        this.value = value;
    }

    static OptionalLong unboxed(Optional<Long> boxed) { return new OptionalLong(boxed.isPresent(), boxed.orElse(0L)); }

    public static OptionalLong empty() { return new OptionalLong(false, 0); }
    public static OptionalLong of(long value) { return new OptionalLong(true, value); }

    public long getAsLong() {
        if (!present) throw Optional.noValue();
        return value;
    }

    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; }
    public void ifPresent(LongConsumer action) { if (present) action.accept(value); }
    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) { if (present) action.accept(value); else otherwise.run(); }
    public LongStream stream() { return present ? LongStream.of(value) : LongStream.empty(); }
    public long orElse(long other) { return present ? value : other; }
    public long orElseGet(LongSupplier supplier) { return present ? value : supplier.getAsLong(); }
    public long orElseThrow() { return getAsLong(); }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        if (!present) throw failure.get();
        return value;
    }

    public boolean equals(Object other) { return other instanceof OptionalLong that && present == that.present && value == that.value; }
    public int hashCode() { return Long.hashCode(value); }
    public String toString() { return present ? "OptionalLong[" + value + "]" : "OptionalLong.empty"; }
}
