package java.util;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The 48-bit linear congruential generator that Java specifies, so a seed gives the JDK's numbers. */
public class Random {
    private static final long MULTIPLIER = 0x5DEECE66DL, INCREMENT = 11, MASK = (1L << 48) - 1;

    private long state;
    private double spareGaussian;
    private boolean hasSpareGaussian;

    /** Seeded from the match's seed, so the match can be repeated. */
    public Random() { this(Math.randomSeed()); }
    public Random(long seed) { state = (seed ^ MULTIPLIER) & MASK; }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        hasSpareGaussian = false;
    }

    protected int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & MASK;
        return (int) (state >>> (48 - bits));
    }

    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) / (float) (1 << 24); }
    /** A number from 0 up to, but not including, 1. */
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }

    /** A whole number from 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & (bound - 1)) == 0) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            int bits = next(31), value = bits % bound;
            // The sum overflows only in the last, incomplete run of "bound" numbers.
            if (bits - value + (bound - 1) >= 0) return value;
        }
    }

    /** A whole number from the origin up to, but not including, the bound. */
    public int nextInt(int origin, int bound) {
        checkRange(origin < bound);
        int width = bound - origin;
        while (true) {
            int bits = nextInt();
            if ((width & (width - 1)) == 0) return origin + (bits & (width - 1));
            if (width < 0) {
                if (bits >= origin && bits < bound) return bits;
            } else if ((bits >>> 1) / width < Integer.MAX_VALUE / width) {
                return origin + (bits >>> 1) % width;
            }
        }
    }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        checkRange(origin < bound);
        long span = bound - origin;
        while (true) {
            long draw = nextLong();
            if ((span & (span - 1)) == 0) return origin + (draw & (span - 1));
            if (span < 0) {
                if (draw >= origin && draw < bound) return draw;
            } else if ((draw >>> 1) / span < Long.MAX_VALUE / span) {
                return origin + (draw >>> 1) % span;
            }
        }
    }

    public double nextDouble(double bound) {
        checkBound(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        checkRange(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        double value = nextDouble() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    public float nextFloat(float bound) {
        checkBound(bound);
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        checkRange(origin < bound && bound - origin < Float.POSITIVE_INFINITY);
        float value = nextFloat() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    private static void checkRange(boolean valid) {
        if (!valid) throw new IllegalArgumentException("bound must be greater than origin");
    }

    private static void checkBound(double bound) {
        if (!(bound > 0 && bound < Double.POSITIVE_INFINITY)) throw new IllegalArgumentException("bound must be finite and positive");
    }

    /** Marsaglia's polar method, which yields two numbers at a time. */
    public double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        if (!hasSpareGaussian) return spareGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double stretch = Math.sqrt(-2 * StrictLog.of(square) / square);
            spareGaussian = y * stretch;
            return x * stretch;
        }
    }

    /** Has the right distribution but not the JDK's sequence, which comes from unspecified tables. */
    public double nextGaussian(double mean, double deviation) { return mean + deviation * nextGaussian(); }

    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % 4 == 0 ? nextInt() : bits >> 8;
            bytes[i] = (byte) bits;
        }
    }

    private static long checkSize(long size) {
        if (size < 0) throw new IllegalArgumentException("size must be non-negative");
        return size;
    }

    public IntStream ints() { return IntStream.generate(() -> nextInt()); }
    public IntStream ints(long size) { return ints().limit(checkSize(size)); }
    public IntStream ints(long size, int origin, int bound) { return ints(origin, bound).limit(checkSize(size)); }

    public IntStream ints(int origin, int bound) {
        checkRange(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    public LongStream longs() { return LongStream.generate(() -> nextLong()); }
    public LongStream longs(long size) { return longs().limit(checkSize(size)); }
    public LongStream longs(long size, long origin, long bound) { return longs(origin, bound).limit(checkSize(size)); }

    public LongStream longs(long origin, long bound) {
        checkRange(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }
    public DoubleStream doubles(long size) { return doubles().limit(checkSize(size)); }
    public DoubleStream doubles(long size, double origin, double bound) { return doubles(origin, bound).limit(checkSize(size)); }

    public DoubleStream doubles(double origin, double bound) {
        checkRange(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }
}
