package java.util;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The SplitMix64 generator, so a seed gives the JDK's numbers. */
public final class SplittableRandom {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private long state;
    private final long stride;

    // Random already knows how to fit raw numbers into a range.
    private final Random ranged = new Random(0) {
        public int nextInt() { return SplittableRandom.this.nextInt(); }
        public long nextLong() { return SplittableRandom.this.nextLong(); }
        public double nextDouble() { return SplittableRandom.this.nextDouble(); }
        public float nextFloat() { return SplittableRandom.this.nextFloat(); }
    };

    /** Seeded from the match's seed, so the match can be repeated. */
    public SplittableRandom() { this(Math.randomSeed()); }
    public SplittableRandom(long seed) { this(seed, GOLDEN_RATIO); }

    private SplittableRandom(long seed, long stride) {
        state = seed;
        this.stride = stride;
    }

    private static long stir(long bits, int shift, long factor) { return (bits ^ bits >>> shift) * factor; }

    public long nextLong() { return stir(stir(stir(state += stride, 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL), 31, 1); }
    public int nextInt() { return (int) (stir(stir(state += stride, 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32); }

    /** A second generator, independent of this one. */
    public SplittableRandom split() {
        long seed = nextLong();
        long odd = stir(stir(stir(state += stride, 33, 0xff51afd7ed558ccdL), 33, 0xc4ceb9fe1a85ec53L), 33, 1) | 1;
        boolean tooRegular = Long.bitCount(odd ^ odd >>> 1) < 24;
        return new SplittableRandom(seed, tooRegular ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
    }

    public boolean nextBoolean() { return nextInt() < 0; }
    public float nextFloat() { return (nextInt() >>> 8) / (float) (1 << 24); }
    /** A number from 0 up to, but not including, 1. */
    public double nextDouble() { return (nextLong() >>> 11) / (double) (1L << 53); }

    /** A whole number from 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return ranged.nextInt(0, bound);
    }

    public int nextInt(int origin, int bound) { return ranged.nextInt(origin, bound); }
    public long nextLong(long bound) { return ranged.nextLong(bound); }
    public long nextLong(long origin, long bound) { return ranged.nextLong(origin, bound); }
    public double nextDouble(double bound) { return ranged.nextDouble(bound); }
    public double nextDouble(double origin, double bound) { return ranged.nextDouble(origin, bound); }
    /** Has the right distribution but not the JDK's sequence. */
    public double nextGaussian() { return ranged.nextGaussian(); }

    public IntStream ints() { return ranged.ints(); }
    public IntStream ints(long size) { return ranged.ints(size); }
    public IntStream ints(int origin, int bound) { return ranged.ints(origin, bound); }
    public IntStream ints(long size, int origin, int bound) { return ranged.ints(size, origin, bound); }
    public LongStream longs() { return ranged.longs(); }
    public LongStream longs(long size) { return ranged.longs(size); }
    public LongStream longs(long origin, long bound) { return ranged.longs(origin, bound); }
    public LongStream longs(long size, long origin, long bound) { return ranged.longs(size, origin, bound); }
    public DoubleStream doubles() { return ranged.doubles(); }
    public DoubleStream doubles(long size) { return ranged.doubles(size); }
    public DoubleStream doubles(double origin, double bound) { return ranged.doubles(origin, bound); }
    public DoubleStream doubles(long size, double origin, double bound) { return ranged.doubles(size, origin, bound); }
}
