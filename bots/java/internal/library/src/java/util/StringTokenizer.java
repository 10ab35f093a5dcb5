package java.util;

/** Cuts a text into words at any of the given characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean keepsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        keepsDelimiters = returnDelimiters;
    }

    private boolean delimits(int at) { return delimiters.indexOf(text.charAt(at)) >= 0; }

    private int startFrom(int at) {
        while (!keepsDelimiters && at < text.length() && delimits(at)) at++;
        return at;
    }

    private int endFrom(int at) {
        if (delimits(at)) return at + 1;
        while (at < text.length() && !delimits(at)) at++;
        return at;
    }

    public boolean hasMoreTokens() { return startFrom(position) < text.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }

    public String nextToken() {
        int start = position = startFrom(position);
        if (start == text.length()) throw new NoSuchElementException();
        return text.substring(start, position = endFrom(start));
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = startFrom(position); at < text.length(); at = startFrom(endFrom(at))) count++;
        return count;
    }
}
