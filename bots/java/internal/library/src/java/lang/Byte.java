package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { value = parseByte(text); }

    public static native Byte valueOf(byte value);
    public static Byte valueOf(String text) { return parseByte(text, 10); }
    public static Byte valueOf(String text, int radix) { return parseByte(text, radix); }
    public static byte parseByte(String text) { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Long.parseSmall(text, radix, MIN_VALUE, MAX_VALUE); }

    public byte byteValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public int compareTo(Byte other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static String toString(byte value) { return "" + value; }
    public boolean equals(Object other) { return other instanceof Byte && ((Byte) other).value == value; }
    public int hashCode() { return value; }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
    public static long toUnsignedLong(byte value) { return toUnsignedInt(value); }
}
