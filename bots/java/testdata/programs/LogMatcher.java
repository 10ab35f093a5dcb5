import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import java.util.regex.*;

public class LogMatcher {
    static final Pattern HIT = Pattern.compile("(?<who>[a-z]+) hits(?: for (\\d+))?", Pattern.CASE_INSENSITIVE);

    public static void main(String[] args) {
        String log = "Ann hits for 12; bob hits; Cy misses; Di HITS for 7";
        Matcher m = HIT.matcher(log);
        while (m.find()) System.out.println(m.group("who") + " " + m.group(2) + " " + m.start() + "-" + m.end() + " " + m.start(2) + " " + m.groupCount());
        try { m.group(); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        System.out.println(m.reset().lookingAt() + " " + m.matches() + " " + m.find(20) + m.group() + " " + m.replaceAll("${who}!") + " " + m.replaceAll(r -> r.group(1).toUpperCase()));
        StringBuilder doubled = new StringBuilder();
        Matcher number = Pattern.compile("\\d+").matcher(log);
        while (number.find()) number.appendReplacement(doubled, String.valueOf(2 * Integer.parseInt(number.group())));
        System.out.println(number.appendTail(doubled) + " " + HIT.matcher(log).results().map(MatchResult::group).toList());
        System.out.println(Pattern.matches(Pattern.quote("a.b"), "a.b") + " " + Pattern.compile("^\\w", Pattern.MULTILINE).matcher("a\nb").replaceAll("#") + Pattern.compile("; ").splitAsStream(log).filter(HIT.asPredicate()).count());
    }
}
