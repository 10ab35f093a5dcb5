package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads words, numbers and lines from a String. A bot has no keyboard or files to read. */
public final class Scanner implements Iterator<String>, AutoCloseable {
    private static final String LINE_ENDS = "\n\r\u2028\u2029\u0085";

    private final String text;
    private Matcher delimiter; // null for white space
    private Locale locale = Locale.getDefault();
    private int position, tokenEnd;
    private boolean closed;

    public Scanner(String source) { text = Objects.requireNonNull(source); }

    public Scanner useDelimiter(String pattern) { return useDelimiter(Pattern.compile(pattern)); }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern.matcher(text);
        return this;
    }

    public Scanner useLocale(Locale locale) {
        this.locale = locale;
        return this;
    }

    public void close() { closed = true; }

    private void checkOpen() {
        if (closed) throw new IllegalStateException("Scanner closed");
    }

    /** The next token, which ends at tokenEnd, or null. */
    private String peek() {
        checkOpen();
        int start = position, length = text.length();
        if (delimiter == null) {
            while (start < length && Character.isWhitespace(text.charAt(start))) start++;
            for (tokenEnd = start; tokenEnd < length && !Character.isWhitespace(text.charAt(tokenEnd)); ) tokenEnd++;
        } else {
            if (delimiter.find(start) && delimiter.start() == start) start = delimiter.end();
            boolean ends = delimiter.find(start) && (delimiter.end() > start || delimiter.find());
            tokenEnd = ends ? delimiter.start() : length;
        }
        return start == length ? null : text.substring(start, tokenEnd);
    }

    /** The next token as a value, or null if there is none or it has another form. */
    private <T> T peek(Function<String, T> parse) {
        String token = peek();
        try {
            return token == null ? null : parse.apply(token);
        } catch (NumberFormatException mismatch) {
            return null;
        }
    }

    private <T> T take(T value) {
        if (value == null) {
            while (delimiter == null && position < tokenEnd && Character.isWhitespace(text.charAt(position))) position++;
            throw hasNext() ? new InputMismatchException() : new NoSuchElementException();
        }
        position = tokenEnd;
        return value;
    }

    /** A number without the locale's marks. */
    private String plain(String token) {
        if (token.indexOf(locale.grouping) >= 0) {
            if (!token.matches("[-+]?[1-9]\\d{0,2}(\\" + locale.grouping + "\\d{3})+(\\" + locale.point + "\\d*)?")) throw new NumberFormatException();
            token = token.replace(String.valueOf(locale.grouping), "");
        }
        return token.replace(locale.point, '.');
    }

    private String real(String token) {
        if (token.isEmpty() || "dDfF".indexOf(token.charAt(token.length() - 1)) >= 0 || !token.equals(token.trim())) throw new NumberFormatException();
        return plain(token);
    }

    private Integer peekInt(int radix) { return peek(token -> Integer.parseInt(plain(token), radix)); }
    private Long peekLong() { return peek(token -> Long.parseLong(plain(token))); }
    private Double peekDouble() { return peek(token -> Double.parseDouble(real(token))); }
    private Float peekFloat() { return peek(token -> Float.parseFloat(real(token))); }
    private BigInteger peekBigInteger() { return peek(token -> new BigInteger(plain(token))); }
    private BigDecimal peekBigDecimal() { return peek(token -> new BigDecimal(plain(token))); }
    private String peekMatch(String pattern) { return peek(token -> token.matches(pattern) ? token : null); }

    public boolean hasNext() { return peek() != null; }
    public boolean hasNext(String pattern) { return peekMatch(pattern) != null; }
    public boolean hasNextInt() { return hasNextInt(10); }
    public boolean hasNextInt(int radix) { return peekInt(radix) != null; }
    public boolean hasNextLong() { return peekLong() != null; }
    public boolean hasNextDouble() { return peekDouble() != null; }
    public boolean hasNextFloat() { return peekFloat() != null; }
    public boolean hasNextBigInteger() { return peekBigInteger() != null; }
    public boolean hasNextBigDecimal() { return peekBigDecimal() != null; }
    public boolean hasNextBoolean() { return hasNext("(?i)true|false"); }

    public String next() { return take(peek()); }
    public String next(String pattern) { return take(peekMatch(pattern)); }
    public int nextInt() { return nextInt(10); }
    public int nextInt(int radix) { return take(peekInt(radix)); }
    public long nextLong() { return take(peekLong()); }
    public double nextDouble() { return take(peekDouble()); }
    public float nextFloat() { return take(peekFloat()); }
    public BigInteger nextBigInteger() { return take(peekBigInteger()); }
    public BigDecimal nextBigDecimal() { return take(peekBigDecimal()); }
    public boolean nextBoolean() { return Boolean.parseBoolean(next("(?i)true|false")); }
    public Stream<String> tokens() { return Stream.<String>generate(() -> hasNext() ? next() : null).takeWhile(token -> token != null); }

    public boolean hasNextLine() {
        checkOpen();
        return position < text.length();
    }

    /** The rest of the current line, which just after nextInt() is often empty. */
    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int start = position, end = start;
        while (end < text.length() && LINE_ENDS.indexOf(text.charAt(end)) < 0) end++;
        position = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        return text.substring(start, end);
    }
}
