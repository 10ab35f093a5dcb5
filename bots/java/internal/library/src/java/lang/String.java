package java.lang;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public final class String implements CharSequence, Comparable<String>, java.io.Serializable {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = (a, b) -> a.compareToIgnoreCase(b);

    public native String();
    public native String(String original);
    public native String(char[] chars);
    public native String(char[] chars, int offset, int count);
    public native String(int[] codePoints, int offset, int count);
    public native String(byte[] utf8);
    public native String(StringBuilder builder);
    public native String(StringBuffer buffer);

    public native int length();
    public boolean isEmpty() { return length() == 0; }
    public boolean isBlank() { return stripLeading().length() == 0; }
    public native char charAt(int index);
    public native char[] toCharArray();
    public native byte[] getBytes();
    public void getChars(int start, int end, char[] to, int toIndex) { System.arraycopy(substring(start, end).toCharArray(), 0, to, toIndex, end - start); }
    public int codePointCount(int start, int end) { return (int) substring(start, end).codePoints().count(); }

    public int codePointAt(int index) {
        if (index < 0 || index >= length()) throw new StringIndexOutOfBoundsException("index " + index + ", length " + length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) { return Character.codePointBefore(this, index); }

    public int offsetByCodePoints(int index, int offset) {
        for (; offset > 0; offset--) index += Character.charCount(codePointAt(index));
        for (; offset < 0; offset++) index -= Character.charCount(codePointBefore(index));
        return index;
    }

    public native boolean equals(Object other);
    public native int hashCode();
    public native int compareTo(String other);
    public native int compareToIgnoreCase(String other);
    public boolean equalsIgnoreCase(String other) { return other != null && length() == other.length() && compareToIgnoreCase(other) == 0; }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean regionMatches(int offset, String other, int otherOffset, int length) { return regionMatches(false, offset, other, otherOffset, length); }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length) {
        if (offset < 0 || otherOffset < 0 || offset > (long) length() - length || otherOffset > (long) other.length() - length) return false;
        if (length <= 0) return true;
        String a = substring(offset, offset + length), b = other.substring(otherOffset, otherOffset + length);
        return ignoreCase ? a.equalsIgnoreCase(b) : a.equals(b);
    }

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public native boolean startsWith(String prefix, int offset);
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString(), 0) >= 0; }
    public int indexOf(int ch) { return indexOf(ch, 0); }
    public native int indexOf(int ch, int from);
    public int indexOf(String part) { return indexOf(part, 0); }
    public native int indexOf(String part, int from);
    public int lastIndexOf(int ch) { return lastIndexOf(ch, length()); }
    public native int lastIndexOf(int ch, int from);
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public native int lastIndexOf(String part, int from);

    public String substring(int start) { return substring(start, length()); }
    public native String substring(int start, int end);
    public CharSequence subSequence(int start, int end) { return substring(start, end); }
    public String concat(String other) { return other.length() == 0 ? this : this + other; }
    public native String repeat(int count);
    public native String replace(char from, char to);
    public String replace(CharSequence target, CharSequence replacement) { return replaceText(target.toString(), replacement.toString()); }
    public native String toLowerCase();
    public native String toUpperCase();
    public String toLowerCase(Locale locale) { return toLowerCase(); }
    public String toUpperCase(Locale locale) { return toUpperCase(); }
    public native String trim();
    public String strip() { return stripLeading().stripTrailing(); }
    public native String stripLeading();
    public native String stripTrailing();
    public native String intern();
    public String toString() { return this; }
    public <R> R transform(Function<? super String, ? extends R> function) { return function.apply(this); }

    public boolean matches(String regex) { return Pattern.matches(regex, this); }
    public String replaceAll(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceAll(replacement); }
    public String replaceFirst(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceFirst(replacement); }
    public String[] split(String regex) { return split(regex, 0); }
    public String[] split(String regex, int limit) { return Pattern.compile(regex).split(this, limit); }

    public Stream<String> lines() {
        String[] lines = split("\r\n|\r|\n", -1);
        return Arrays.stream(lines, 0, lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
    }

    public String indent(int spaces) {
        StringBuilder text = new StringBuilder();
        lines().forEach(line -> {
            if (spaces >= 0) text.append(" ".repeat(spaces)).append(line);
            else text.append(line.substring((int) Math.min(-(long) spaces, line.length() - line.stripLeading().length())));
            text.append('\n');
        });
        return text.toString();
    }

    public String stripIndent() {
        String[] lines = split("\r\n|\r|\n", -1);
        int margin = Integer.MAX_VALUE;
        for (int i = 0; i < lines.length; i++) {
            // The last line sets the margin even when blank, as the closing quotes of a text block do.
            if (!lines[i].isBlank() || i == lines.length - 1) margin = Math.min(margin, lines[i].length() - lines[i].stripLeading().length());
        }
        for (int i = 0; i < lines.length; i++) lines[i] = lines[i].isBlank() ? "" : lines[i].substring(margin).stripTrailing();
        return join("\n", lines);
    }

    public String formatted(Object... args) { return Formatter.render(null, this, args); }
    public static String format(String format, Object... args) { return Formatter.render(null, format, args); }
    public static String format(Locale locale, String format, Object... args) { return Formatter.render(locale, format, args); }
    public static String join(CharSequence delimiter, CharSequence... parts) { return join(delimiter, Arrays.asList(parts)); }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        StringBuilder text = new StringBuilder();
        String between = "", separator = delimiter.toString();
        for (CharSequence part : parts) {
            text.append(between).append(part);
            between = separator;
        }
        return text.toString();
    }

    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char value) { return "" + value; }
    public static String valueOf(int value) { return "" + value; }
    public static String valueOf(long value) { return "" + value; }
    public static String valueOf(float value) { return "" + value; }
    public static String valueOf(double value) { return "" + value; }
    public static String valueOf(char[] chars) { return valueOf(chars, 0, chars.length); }
    public static native String valueOf(char[] chars, int offset, int count);
    public static String copyValueOf(char[] chars) { return valueOf(chars); }
    public static String copyValueOf(char[] chars, int offset, int count) { return valueOf(chars, offset, count); }

    private native String replaceText(String target, String replacement);
}
