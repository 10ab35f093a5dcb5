import java.util.*;

public class SplitAndReplace {
    static void show(String[] parts) { System.out.println(parts.length + Arrays.toString(parts)); }

    public static void main(String[] args) {
        show("a,b,,c,,".split(",")); show("a,b,,c,,".split(",", -1)); show("a,b,c".split(",", 2)); show(",a".split(",")); show("".split(",")); show(",".split(","));
        show("abc".split("")); show(" a  b ".split(" ")); show(" a \t b ".split("\\s+")); show("1.2".split(".")); show("1.2".split("\\.")); show("a|b".split("|")); show("a|b".split("[|]"));
        show("a1b22c".split("\\d")); show("x, y ;z".split("\\s*[,;]\\s*")); show("a::b".split("::")); show("a\r\nb\nc".split("\\R")); show("abc".split("", -1)); show("it's, ok!".split("\\p{Punct}"));
        System.out.println("abc".replaceAll("b*", "-") + " " + "aaa".replaceAll("^a", "x") + " " + "one two".replaceAll("\\b", "|") + " " + "John Smith".replaceAll("(\\w+) (\\w+)", "$2, $1") + " " + "a.b".replaceAll("\\.", "\\$"));
        System.out.println("Hello World".replaceAll("[^A-Z]", "") + "aXbx".replaceAll("(?i)x", "_") + "1 22 333".replaceFirst("\\d{2,}", "<$0>") + "<a><b>".replaceAll("<.+?>", "t") + "é😀z".replaceAll(".", "[$0]") + "a+b".replaceAll("\\Q+\\E", "-"));
        for (String move : "A10 b2 C -3.5 ab".split(" ")) System.out.println(move.matches("[A-J](10|[1-9])") + " " + move.matches("-?\\d+(\\.\\d+)?") + " " + move.matches("a|ab") + " " + move.matches("\\p{Alpha}+"));
        for (String broken : List.of("*", "(", "[a", "\\")) {
            try { "a".split(broken); } catch (IllegalArgumentException e) { System.out.println(e.getClass().getName()); }
        }
        try { "a".replaceAll("a", "$"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        try { "a".replaceAll("a", "$2"); } catch (IndexOutOfBoundsException e) { System.out.println(e.getMessage()); }
    }
}
