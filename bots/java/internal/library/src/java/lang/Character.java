package java.lang;

public final class Character implements Comparable<Character>, java.io.Serializable {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, MAX_CODE_POINT = 0x10ffff, SIZE = 16, BYTES = 2;

    private final char value;

    public Character(char value) { this.value = value; }

    public static native Character valueOf(char value);

    public char charValue() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public boolean equals(Object other) { return other instanceof Character && ((Character) other).value == value; }
    public int hashCode() { return value; }
    public String toString() { return "" + value; }
    public static int hashCode(char value) { return value; }
    public static int compare(char a, char b) { return a - b; }
    public static String toString(char value) { return "" + value; }
    public static String toString(int codePoint) { return String.valueOf(toChars(codePoint)); }

    public static native boolean isDigit(char ch);
    public static native boolean isDigit(int codePoint);
    public static native boolean isLetter(char ch);
    public static native boolean isLetter(int codePoint);
    public static native boolean isLetterOrDigit(char ch);
    public static native boolean isLetterOrDigit(int codePoint);
    public static native boolean isAlphabetic(int codePoint);
    public static native boolean isUpperCase(char ch);
    public static native boolean isUpperCase(int codePoint);
    public static native boolean isLowerCase(char ch);
    public static native boolean isLowerCase(int codePoint);
    public static native boolean isWhitespace(char ch);
    public static native boolean isWhitespace(int codePoint);
    public static native boolean isSpaceChar(char ch);
    public static native boolean isSpaceChar(int codePoint);
    public static boolean isISOControl(char ch) { return ch < 0x20 || ch >= 0x7f && ch <= 0x9f; }
    public static boolean isSpace(char ch) { return " \t\n\f\r".indexOf(ch) >= 0; }
    public static boolean isJavaIdentifierStart(char ch) { return isLetter(ch) || ch == '_' || ch == '$'; }
    public static boolean isJavaIdentifierPart(char ch) { return isJavaIdentifierStart(ch) || isDigit(ch); }
    public static native char toUpperCase(char ch);
    public static native int toUpperCase(int codePoint);
    public static native char toLowerCase(char ch);
    public static native int toLowerCase(int codePoint);
    public static char toTitleCase(char ch) { return toUpperCase(ch); }

    public static native int digit(char ch, int radix);
    public static native int digit(int codePoint, int radix);
    public static int getNumericValue(char ch) { return digit(ch, MAX_RADIX); }
    public static int getNumericValue(int codePoint) { return digit(codePoint, MAX_RADIX); }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isSurrogate(char ch) { return (ch & 0xf800) == 0xd800; }
    public static boolean isHighSurrogate(char ch) { return (ch & 0xfc00) == 0xd800; }
    public static boolean isLowSurrogate(char ch) { return (ch & 0xfc00) == 0xdc00; }
    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
    public static int toCodePoint(char high, char low) { return 0x10000 + (high - 0xd800 << 10) + (low - 0xdc00); }
    public static int charCount(int codePoint) { return codePoint > MAX_VALUE ? 2 : 1; }
    public static boolean isValidCodePoint(int codePoint) { return codePoint >= 0 && codePoint <= MAX_CODE_POINT; }
    public static boolean isBmpCodePoint(int codePoint) { return codePoint >>> 16 == 0; }
    public static boolean isSupplementaryCodePoint(int codePoint) { return codePoint > MAX_VALUE && codePoint <= MAX_CODE_POINT; }
    public static char highSurrogate(int codePoint) { return (char) (0xd800 + (codePoint - 0x10000 >> 10)); }
    public static char lowSurrogate(int codePoint) { return (char) (0xdc00 + (codePoint & 0x3ff)); }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index);
        boolean paired = index + 1 < text.length() && isSurrogatePair(first, text.charAt(index + 1));
        return paired ? toCodePoint(first, text.charAt(index + 1)) : first;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char last = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), last) ? toCodePoint(text.charAt(index - 2), last) : last;
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x" + Integer.toHexString(codePoint).toUpperCase());
        }
        if (codePoint <= MAX_VALUE) return new char[] {(char) codePoint};
        return new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
    }
}
