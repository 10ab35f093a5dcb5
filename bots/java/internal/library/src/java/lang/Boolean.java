package java.lang;

public final class Boolean implements Comparable<Boolean>, java.io.Serializable {
    public static final Boolean TRUE = valueOf(true), FALSE = valueOf(false);

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { value = parseBoolean(text); }

    public static native Boolean valueOf(boolean value);
    public static Boolean valueOf(String text) { return parseBoolean(text); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }

    public boolean booleanValue() { return value; }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public boolean equals(Object other) { return other instanceof Boolean && ((Boolean) other).value == value; }
    public int hashCode() { return hashCode(value); }
    public String toString() { return String.valueOf(value); }

    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static String toString(boolean value) { return String.valueOf(value); }
    public static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    public static boolean logicalOr(boolean a, boolean b) { return a || b; }
    public static boolean logicalXor(boolean a, boolean b) { return a ^ b; }
}
