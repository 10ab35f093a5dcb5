package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1f / 0f, NEGATIVE_INFINITY = -1f / 0f, NaN = 0f / 0f;
    public static final float MAX_VALUE = 3.4028235e38f, MIN_VALUE = 1.4e-45f, MIN_NORMAL = 1.17549435e-38f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = -126, SIZE = 32, BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this.value = (float) value; }
    public Float(String text) { value = parseFloat(text); }

    public static native Float valueOf(float value);
    public static Float valueOf(String text) { return parseFloat(text); }
    public static native float parseFloat(String text);

    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public int compareTo(Float other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static String toString(float value) { return "" + value; }
    public boolean equals(Object other) { return other instanceof Float && compare(((Float) other).value, value) == 0; }
    public int hashCode() { return floatToIntBits(value); }
    public static int hashCode(float value) { return floatToIntBits(value); }

    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return Double.isInfinite(value); }
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return Double.isInfinite(value); }
    public static boolean isFinite(float value) { return Double.isFinite(value); }

    public static int compare(float a, float b) { return Double.compare(a, b); }
    public static float sum(float a, float b) { return a + b; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }

    public static native int floatToIntBits(float value);
    public static int floatToRawIntBits(float value) { return floatToIntBits(value); }
    public static native float intBitsToFloat(int bits);
}
