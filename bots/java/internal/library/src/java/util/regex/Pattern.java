package java.util.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs on Go's regexp, in time linear in the input, and so without lookaround or back references. */
public final class Pattern {
    public static final int CASE_INSENSITIVE = 2, MULTILINE = 8, LITERAL = 16, DOTALL = 32;

    private static final int REMEMBERED = 32;
    private static HashMap<String, Pattern> recent;

    private final String regex;
    private final int flags;
    final Object program;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
        String modes = (has(CASE_INSENSITIVE) ? "i" : "") + (has(MULTILINE) ? "m" : "") + (has(DOTALL) ? "s" : "");
        program = translate(has(LITERAL) ? quote(regex) : regex, modes);
        if (program instanceof String problem) throw new PatternSyntaxException(problem, regex, -1);
    }

    private boolean has(int flag) { return (flags & flag) != 0; }

    /** Returns the compiled program, or a String that says what is wrong. */
    private static native Object translate(String regex, String modes);

    /** Returns the start and end of every group of the first match at or after "from", or null. */
    static native int[] search(Object program, String text, int from, boolean whole);

    static native int groupCount(Object program);
    static native int groupNamed(Object program, String name);

    public static Pattern compile(String regex) {
        if (recent == null || recent.size() == REMEMBERED) recent = new HashMap<String, Pattern>();
        Pattern pattern = recent.get(regex);
        if (pattern == null) recent.put(regex, pattern = new Pattern(regex, 0));
        return pattern;
    }

    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
    public static boolean matches(String regex, CharSequence input) { return search(compile(regex).program, input.toString(), 0, true) != null; }
    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public String pattern() { return regex; }
    public int flags() { return flags; }
    public String toString() { return regex; }
    public Matcher matcher(CharSequence input) { return new Matcher(this, input.toString()); }
    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
    public Stream<String> splitAsStream(CharSequence input) { return Arrays.stream(split(input, 0)); }
    public String[] split(CharSequence input) { return split(input, 0); }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        ArrayList<String> parts = new ArrayList<String>();
        int rest = 0;
        for (Matcher separator = matcher(text); (limit <= 0 || parts.size() < limit - 1) && separator.find(); ) {
            if (separator.end() == 0) continue;
            parts.add(text.substring(rest, separator.start()));
            rest = separator.end();
        }
        if (rest == 0) return new String[] {text};
        parts.add(text.substring(rest));
        while (limit == 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }
}

public class PatternSyntaxException extends IllegalArgumentException {
    private final String description, regex;
    private final int index;

    public PatternSyntaxException(String description, String regex, int index) {
        super(description + (index < 0 ? "" : " near index " + index) + "\n" + regex);
        this.description = description;
        this.regex = regex;
        this.index = index;
    }

    public String getDescription() { return description; }
    public String getPattern() { return regex; }
    public int getIndex() { return index; }
}
