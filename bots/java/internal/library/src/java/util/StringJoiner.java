package java.util;

public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private StringBuilder joined;
    private String emptyValue;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence element) {
        if (joined == null) joined = new StringBuilder();
        else joined.append(delimiter);
        joined.append(String.valueOf(element));
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.joined == null ? this : add(other.joined); }
    public int length() { return toString().length(); }

    public String toString() {
        if (joined != null) return prefix + joined + suffix;
        return emptyValue != null ? emptyValue : prefix + suffix;
    }
}
