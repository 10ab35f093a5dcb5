package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { value = parseInt(text); }

    public static native Integer valueOf(int value);
    public static Integer valueOf(String text) { return parseInt(text, 10); }
    public static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static native int parseInt(String text, int radix);
    public static int parseInt(CharSequence text, int start, int end, int radix) { return parseInt(text.subSequence(start, end).toString(), radix); }
    public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }
    public static int parseUnsignedInt(String text, int radix) { return (int) Long.parseUnsigned(text, radix, 0xffffffffL); }
    public static Integer decode(String text) { return (int) Long.decodeWithin(text, MIN_VALUE, MAX_VALUE); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static String toString(int value) { return "" + value; }
    public boolean equals(Object other) { return other instanceof Integer && ((Integer) other).value == value; }
    public int hashCode() { return value; }
    public static int hashCode(int value) { return value; }

    public static String toString(int value, int radix) { return Long.toString(value, radix); }
    public static String toBinaryString(int value) { return Long.toString(toUnsignedLong(value), 2); }
    public static String toOctalString(int value) { return Long.toString(toUnsignedLong(value), 8); }
    public static String toHexString(int value) { return Long.toString(toUnsignedLong(value), 16); }
    public static String toUnsignedString(int value) { return "" + toUnsignedLong(value); }
    public static String toUnsignedString(int value, int radix) { return Long.toString(toUnsignedLong(value), radix); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }

    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(int a, int b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }
    public static int signum(int value) { return compare(value, 0); }
    public static int sum(int a, int b) { return a + b; }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }

    public static int bitCount(int value) { return Long.bitCount(value & 0xffffffffL); }
    public static int highestOneBit(int value) { return (int) Long.highestOneBit(value & 0xffffffffL); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(value & 0xffffffffL) - 32; }
    public static int numberOfTrailingZeros(int value) { return Long.numberOfTrailingZeros(value | 1L << 32); }
    public static int reverse(int value) { return (int) (Long.reverse(value) >> 32); }
    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >> 32); }
    public static int rotateLeft(int value, int distance) { return value << distance | value >>> -distance; }
    public static int rotateRight(int value, int distance) { return rotateLeft(value, -distance); }
}
