package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64, BYTES = 8;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { value = parseLong(text); }

    public static native Long valueOf(long value);
    public static Long valueOf(String text) { return parseLong(text, 10); }
    public static Long valueOf(String text, int radix) { return parseLong(text, radix); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static long parseLong(String text, int radix) { return parseWithin(text, radix, MIN_VALUE, MAX_VALUE); }
    public static long parseUnsignedLong(String text) { return parseUnsignedLong(text, 10); }
    public static long parseUnsignedLong(String text, int radix) { return parseUnsigned(text, radix, -1); }
    public static Long decode(String text) { return decodeWithin(text, MIN_VALUE, MAX_VALUE); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static String toString(long value) { return "" + value; }
    public boolean equals(Object other) { return other instanceof Long && ((Long) other).value == value; }
    public int hashCode() { return (int) (value ^ value >>> 32); }
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }

    public static native String toString(long value, int radix);
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
    public static native String toUnsignedString(long value, int radix);

    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int compareUnsigned(long a, long b) { return compare(a + MIN_VALUE, b + MIN_VALUE); }
    public static native long divideUnsigned(long a, long b);
    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }
    public static int signum(long value) { return compare(value, 0); }
    public static long sum(long a, long b) { return a + b; }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }

    public static native int bitCount(long value);
    public static long highestOneBit(long value) { return value == 0 ? 0 : 1L << 63 - numberOfLeadingZeros(value); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static native int numberOfLeadingZeros(long value);
    public static native int numberOfTrailingZeros(long value);
    public static native long reverse(long value);
    public static native long reverseBytes(long value);
    public static long rotateLeft(long value, int distance) { return value << distance | value >>> -distance; }
    public static long rotateRight(long value, int distance) { return rotateLeft(value, -distance); }

    static native long parseWithin(String text, int radix, long least, long most);

    static long parseUnsigned(String text, int radix, long most) {
        if (text != null && text.startsWith("-")) throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        return parseWithin(text, radix, 0, most);
    }

    static long decodeWithin(String text, long least, long most) {
        String sign = text.startsWith("-") || text.startsWith("+") ? text.substring(0, 1) : "";
        String digits = text.substring(sign.length());
        int prefix = digits.startsWith("0x") || digits.startsWith("0X") ? 2 : digits.startsWith("#") ? 1 : 0;
        int radix = prefix > 0 ? 16 : digits.startsWith("0") ? 8 : 10;
        return parseWithin(sign + digits.substring(prefix), radix, least, most);
    }

    /** For the types narrower than int, which have a message of their own. */
    static int parseSmall(String text, int radix, int least, int most) {
        int value = Integer.parseInt(text, radix);
        if (value < least || value > most) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        return value;
    }
}
