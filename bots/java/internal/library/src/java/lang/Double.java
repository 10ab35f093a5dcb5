package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0.0, NEGATIVE_INFINITY = -1.0 / 0.0, NaN = 0.0 / 0.0;
    public static final double MAX_VALUE = 1.7976931348623157e308, MIN_VALUE = 4.9e-324, MIN_NORMAL = 2.2250738585072014e-308;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = -1022, SIZE = 64, BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { value = parseDouble(text); }

    public static native Double valueOf(double value);
    public static Double valueOf(String text) { return parseDouble(text); }
    public static native double parseDouble(String text);

    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static String toString(double value) { return "" + value; }
    public boolean equals(Object other) { return other instanceof Double && compare(((Double) other).value, value) == 0; }
    public int hashCode() { return hashCode(value); }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return Math.abs(value) == POSITIVE_INFINITY; }
    public static boolean isFinite(double value) { return Math.abs(value) < POSITIVE_INFINITY; }

    // Where < and > cannot tell, the bits put -0.0 before 0.0 and NaN last.
    public static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b)); }
    public static double sum(double a, double b) { return a + b; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }

    public static native long doubleToLongBits(double value);
    // Processors differ in the bits of the NaN they make, so these are never shown.
    public static long doubleToRawLongBits(double value) { return doubleToLongBits(value); }
    public static native double longBitsToDouble(long bits);
}
