package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) { value = parseShort(text); }

    public static native Short valueOf(short value);
    public static Short valueOf(String text) { return parseShort(text, 10); }
    public static Short valueOf(String text, int radix) { return parseShort(text, radix); }
    public static short parseShort(String text) { return parseShort(text, 10); }
    public static short parseShort(String text, int radix) { return (short) Long.parseSmall(text, radix, MIN_VALUE, MAX_VALUE); }

    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public int compareTo(Short other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static String toString(short value) { return "" + value; }
    public boolean equals(Object other) { return other instanceof Short && ((Short) other).value == value; }
    public int hashCode() { return value; }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }
    public static long toUnsignedLong(short value) { return toUnsignedInt(value); }
}
