package java.util.concurrent.atomic;

import java.util.function.*;

public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int initial) { value = initial; }

    public final int get() { return value; }
    public final void set(int replacement) { value = replacement; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int addAndGet(int delta) { return value += delta; }
    public final int getAndAdd(int delta) { return getAndSet(value + delta); }
    public final int updateAndGet(IntUnaryOperator update) { return value = update.applyAsInt(value); }
    public final int getAndUpdate(IntUnaryOperator update) { return getAndSet(update.applyAsInt(value)); }
    public final int accumulateAndGet(int operand, IntBinaryOperator operator) { return value = operator.applyAsInt(value, operand); }
    public final int getAndAccumulate(int operand, IntBinaryOperator operator) { return getAndSet(operator.applyAsInt(value, operand)); }

    public final int getAndSet(int replacement) {
        int old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(int expected, int replacement) { return getAndSet(value == expected ? replacement : value) == expected; }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}

public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long initial) { value = initial; }

    public final long get() { return value; }
    public final void set(long replacement) { value = replacement; }
    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long addAndGet(long delta) { return value += delta; }
    public final long getAndAdd(long delta) { return getAndSet(value + delta); }
    public final long updateAndGet(LongUnaryOperator update) { return value = update.applyAsLong(value); }
    public final long getAndUpdate(LongUnaryOperator update) { return getAndSet(update.applyAsLong(value)); }
    public final long accumulateAndGet(long operand, LongBinaryOperator operator) { return value = operator.applyAsLong(value, operand); }
    public final long getAndAccumulate(long operand, LongBinaryOperator operator) { return getAndSet(operator.applyAsLong(value, operand)); }

    public final long getAndSet(long replacement) {
        long old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(long expected, long replacement) { return getAndSet(value == expected ? replacement : value) == expected; }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}

public class AtomicBoolean {
    private boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean initial) { value = initial; }

    public final boolean get() { return value; }
    public final void set(boolean replacement) { value = replacement; }

    public final boolean getAndSet(boolean replacement) {
        boolean old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean replacement) { return getAndSet(value == expected ? replacement : value) == expected; }

    public String toString() { return String.valueOf(value); }
}

public class AtomicReference<V> {
    private V value;

    public AtomicReference() {}
    public AtomicReference(V initial) { value = initial; }

    public final V get() { return value; }
    public final void set(V replacement) { value = replacement; }
    public final V updateAndGet(UnaryOperator<V> update) { return value = update.apply(value); }
    public final V getAndUpdate(UnaryOperator<V> update) { return getAndSet(update.apply(value)); }
    public final V accumulateAndGet(V operand, BinaryOperator<V> operator) { return value = operator.apply(value, operand); }

    public final V getAndSet(V replacement) {
        V old = value;
        value = replacement;
        return old;
    }

    public final boolean compareAndSet(V expected, V replacement) { return getAndSet(value == expected ? replacement : value) == expected; }

    public String toString() { return String.valueOf(value); }
}
