package java.util.regex;

import java.util.function.Function;
import java.util.stream.Stream;

public interface MatchResult {
    int start(int group);
    int end(int group);
    String group(int group);
    int groupCount();
    default int start() { return start(0); }
    default int end() { return end(0); }
    default String group() { return group(0); }
}

public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private String text;
    private int[] bounds;
    private int searchFrom, appended;

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
    }

    public Pattern pattern() { return pattern; }
    public Matcher reset() { return reset(text); }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        bounds = null;
        searchFrom = appended = 0;
        return this;
    }

    private boolean found(int[] match) {
        bounds = match;
        if (match != null) searchFrom = match[1] == match[0] ? match[1] + 1 : match[1];
        return match != null;
    }

    public boolean matches() { return found(Pattern.search(pattern.program, text, 0, true)); }
    public boolean find() { return found(Pattern.search(pattern.program, text, searchFrom, false)); }

    public boolean lookingAt() {
        int[] first = Pattern.search(pattern.program, text, 0, false);
        return found(first != null && first[0] == 0 ? first : null);
    }

    public boolean find(int from) {
        if (from < 0 || from > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        reset().searchFrom = from;
        return find();
    }

    private int bound(int group, int side) {
        if (bounds == null) throw new IllegalStateException("No match found");
        if (group < 0 || group >= bounds.length / 2) throw new IndexOutOfBoundsException("No group " + group);
        return bounds[2 * group + side];
    }

    private int numberOf(String name) {
        int group = Pattern.groupNamed(pattern.program, name);
        if (group < 0) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    public int groupCount() { return Pattern.groupCount(pattern.program); }
    public int start(int group) { return bound(group, 0); }
    public int end(int group) { return bound(group, 1); }
    public String group(int group) { return start(group) < 0 ? null : text.substring(start(group), end(group)); }
    public int start(String name) { return start(numberOf(name)); }
    public int end(String name) { return end(numberOf(name)); }
    public String group(String name) { return group(numberOf(name)); }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.bounds = bounds;
        return copy;
    }

    public Stream<MatchResult> results() { return Stream.<MatchResult>generate(() -> find() ? toMatchResult() : null).takeWhile(result -> result != null); }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public String replaceAll(String replacement) { return replace(match -> replacement, Integer.MAX_VALUE); }
    public String replaceFirst(String replacement) { return replace(match -> replacement, 1); }
    public String replaceAll(Function<MatchResult, String> replacer) { return replace(replacer, Integer.MAX_VALUE); }
    public String replaceFirst(Function<MatchResult, String> replacer) { return replace(replacer, 1); }

    private String replace(Function<MatchResult, String> replacer, int most) {
        StringBuilder out = new StringBuilder();
        for (reset(); most > 0 && find(); most--) appendReplacement(out, replacer.apply(this));
        return appendTail(out).toString();
    }

    public StringBuilder appendTail(StringBuilder out) { return out.append(text, appended, text.length()); }
    public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        out.append(piece.toString());
        return this;
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(text, appended, start(0));
        for (int i = 0; i < replacement.length(); ) {
            char c = replacement.charAt(i++);
            if (c == '$') i = appendGroup(out, replacement, i);
            else if (c != '\\') out.append(c);
            else if (i < replacement.length()) out.append(replacement.charAt(i++));
            else throw new IllegalArgumentException("character to be escaped is missing");
        }
        appended = end(0);
        return this;
    }

    /** Appends the group that follows a dollar sign, and returns where the replacement goes on. */
    private int appendGroup(StringBuilder out, String replacement, int i) {
        if (i == replacement.length()) throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int group = Character.digit(replacement.charAt(i), 10), close = replacement.indexOf('}', i);
        if (replacement.charAt(i) == '{' && close > 0) {
            group = numberOf(replacement.substring(i + 1, close));
            i = close + 1;
        } else {
            if (group < 0) throw new IllegalArgumentException("Illegal group reference");
            for (i++; i < replacement.length(); i++) {
                int digit = Character.digit(replacement.charAt(i), 10);
                if (digit < 0 || 10 * group + digit > groupCount()) break;
                group = 10 * group + digit;
            }
        }
        if (start(group) >= 0) out.append(group(group));
        return i;
    }
}
