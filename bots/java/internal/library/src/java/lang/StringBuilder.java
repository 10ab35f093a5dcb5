package java.lang;

public final class StringBuilder extends AbstractStringBuilder<StringBuilder> implements Comparable<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(String text) { super(text); }
    public StringBuilder(CharSequence text) { super(text.toString()); }

    public int compareTo(StringBuilder other) { return CharSequence.compare(this, other); }
}

public final class StringBuffer extends AbstractStringBuilder<StringBuffer> implements Comparable<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(String text) { super(text); }
    public StringBuffer(CharSequence text) { super(text.toString()); }

    public int compareTo(StringBuffer other) { return CharSequence.compare(this, other); }
}

/** B is the class itself, which the methods return so that calls can be chained. */
abstract class AbstractStringBuilder<B> implements CharSequence, java.io.Serializable {
    private char[] chars;
    private int count;

    AbstractStringBuilder(int capacity) { chars = new char[capacity]; }

    AbstractStringBuilder(String text) {
        this(text.length() + 16);
        append(text);
    }

    public final int length() { return count; }
    public final int capacity() { return chars.length; }
    public final String toString() { return String.valueOf(chars, 0, count); }

    public final char charAt(int index) {
        if (index < 0 || index >= count) throw badIndex(index);
        return chars[index];
    }

    public final void setCharAt(int index, char value) {
        if (index < 0 || index >= count) throw badIndex(index);
        chars[index] = value;
    }

    public final native B append(String text);
    public final native B append(char value);
    public final B append(Object value) { return append(String.valueOf(value)); }
    public final B append(CharSequence text) { return append(String.valueOf(text)); }
    public final B append(CharSequence text, int start, int end) { return append(String.valueOf(text).substring(start, end)); }
    public final B append(char[] text) { return append(String.valueOf(text)); }
    public final B append(char[] text, int offset, int length) { return append(String.valueOf(text, offset, length)); }
    public final B append(boolean value) { return append(String.valueOf(value)); }
    public final B append(int value) { return append("" + value); }
    public final B append(long value) { return append("" + value); }
    public final B append(float value) { return append("" + value); }
    public final B append(double value) { return append("" + value); }
    public final B appendCodePoint(int codePoint) { return append(Character.toString(codePoint)); }

    public final B insert(int offset, String text) {
        if (offset < 0 || offset > count) throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        return splice(offset, offset, String.valueOf(text));
    }

    public final B insert(int offset, Object value) { return insert(offset, String.valueOf(value)); }
    public final B insert(int offset, CharSequence text) { return insert(offset, String.valueOf(text)); }
    public final B insert(int offset, char[] text) { return insert(offset, String.valueOf(text)); }
    public final B insert(int offset, char[] text, int from, int length) { return insert(offset, String.valueOf(text, from, length)); }
    public final B insert(int offset, boolean value) { return insert(offset, "" + value); }
    public final B insert(int offset, char value) { return insert(offset, "" + value); }
    public final B insert(int offset, int value) { return insert(offset, "" + value); }
    public final B insert(int offset, long value) { return insert(offset, "" + value); }
    public final B insert(int offset, float value) { return insert(offset, "" + value); }
    public final B insert(int offset, double value) { return insert(offset, "" + value); }

    public final B delete(int start, int end) { return replace(start, end, ""); }

    public final B deleteCharAt(int index) {
        if (index < 0 || index >= count) throw badIndex(index);
        return splice(index, index + 1, "");
    }

    public final B replace(int start, int end, String text) {
        end = Math.min(end, count);
        checkRange(start, end);
        return splice(start, end, text);
    }

    public final native B reverse();

    public final void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        if (length > count) append("\0".repeat(length - count));
        count = length;
    }

    public final void ensureCapacity(int capacity) {
        if (capacity > chars.length) chars = System.resized(chars, Math.max(capacity, chars.length * 2 + 2));
    }

    public final void trimToSize() { chars = System.resized(chars, count); }
    public final int indexOf(String part) { return indexOf(part, 0); }
    public final native int indexOf(String part, int from);
    public final int lastIndexOf(String part) { return lastIndexOf(part, count); }
    public final native int lastIndexOf(String part, int from);
    public final int codePointAt(int index) { return Character.codePointAt(this, index); }
    public final void getChars(int start, int end, char[] to, int toIndex) { substring(start, end).getChars(0, end - start, to, toIndex); }
    public final String substring(int start) { return substring(start, count); }
    public final CharSequence subSequence(int start, int end) { return substring(start, end); }

    public final String substring(int start, int end) {
        checkRange(start, end);
        return String.valueOf(chars, start, end - start);
    }

    /** Puts text in place of a range that has been checked. */
    private native B splice(int start, int end, String text);

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + count);
        }
    }

    private RuntimeException badIndex(int index) { return new StringIndexOutOfBoundsException("index " + index + ", length " + count); }
}
