package java.util;

import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

public class BitSet implements Cloneable {
    private long[] words;

    public BitSet() { this(64); }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits + 63) >>> 6];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words.clone();
        return set;
    }

    private static int wordOf(int bit) {
        if (bit < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + bit);
        return bit >> 6;
    }

    private static void checkRange(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex < 0: " + from);
        if (to < 0) throw new IndexOutOfBoundsException("toIndex < 0: " + to);
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }

    public boolean get(int bit) {
        int word = wordOf(bit);
        return word < words.length && (words[word] >>> bit & 1) != 0;
    }

    public void set(int bit) {
        int word = wordOf(bit);
        if (word >= words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, word + 1));
        words[word] |= 1L << bit;
    }

    public void clear(int bit) { if (get(bit)) words[bit >> 6] ^= 1L << bit; }
    public void set(int bit, boolean value) { if (value) set(bit); else clear(bit); }
    public void flip(int bit) { set(bit, !get(bit)); }
    public void set(int from, int to) { set(from, to, true); }
    public void clear(int from, int to) { set(from, to, false); }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        for (int bit = from; bit < to; bit++) set(bit, value);
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        for (int bit = from; bit < to; bit++) flip(bit);
    }

    public void clear() { Arrays.fill(words, 0); }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet();
        for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) part.set(bit - from);
        return part;
    }

    public int nextSetBit(int from) { return scanUp(from, 0); }

    public int nextClearBit(int from) {
        int bit = scanUp(from, -1);
        return bit >= 0 ? bit : Math.max(from, size());
    }

    private int scanUp(int from, long inverter) {
        long mask = -1L << from;
        for (int word = wordOf(from); word < words.length; word++, mask = -1) {
            long found = (words[word] ^ inverter) & mask;
            if (found != 0) return 64 * word + Long.numberOfTrailingZeros(found);
        }
        return -1;
    }

    public int previousSetBit(int from) {
        int bit = Math.min(from, length() - 1);
        while (bit != -1 && !get(bit)) bit--;
        return bit;
    }

    public int previousClearBit(int from) {
        while (from != -1 && get(from)) from--;
        return from;
    }

    public int length() {
        int used = words.length;
        while (used > 0 && words[used - 1] == 0) used--;
        return used == 0 ? 0 : 64 * used - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    private void combine(BitSet other, LongBinaryOperator operator) {
        if (words.length < other.words.length) words = Arrays.copyOf(words, other.words.length);
        for (int i = 0; i < words.length; i++) words[i] = operator.applyAsLong(words[i], i < other.words.length ? other.words[i] : 0);
    }

    public void and(BitSet other) { combine(other, (a, b) -> a & b); }
    public void or(BitSet other) { combine(other, (a, b) -> a | b); }
    public void xor(BitSet other) { combine(other, (a, b) -> a ^ b); }
    public void andNot(BitSet other) { combine(other, (a, b) -> a & ~b); }
    public boolean intersects(BitSet other) { return stream().anyMatch(bit -> other.get(bit)); }
    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return length() == 0; }
    public long[] toLongArray() { return Arrays.copyOf(words, (length() + 63) >>> 6); }
    public IntStream stream() { return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1)); }
    public Object clone() { return valueOf(words); }
    public boolean equals(Object other) { return other instanceof BitSet that && Arrays.equals(toLongArray(), that.toLongArray()); }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        stream().forEach(bit -> text.add(String.valueOf(bit)));
        return text.toString();
    }
}
