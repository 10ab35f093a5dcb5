import java.util.*;

public class StringMethods {
    static void show(Object... parts) { System.out.println(Arrays.toString(parts)); }

    public static void main(String[] args) {
        String s = "  Rocket Bots, rocket fuel ";
        show(s.trim(), s.strip().length(), s.stripLeading(), s.stripTrailing(), s.isBlank(), s.toUpperCase(), s.toLowerCase(Locale.ROOT), s.hashCode());
        show(s.indexOf("ocket"), s.indexOf("ocket", 4), s.lastIndexOf('o'), s.lastIndexOf("o", 10), s.indexOf('z'), s.indexOf(""), s.indexOf('R', -5), s.lastIndexOf(""));
        show(s.contains("Bots"), s.startsWith("Rock", 2), s.endsWith(" "), s.substring(9), s.subSequence(2, 4), s.replace("ocket", "ide"), s.replace(' ', '.'), "abc".replace("", "-"));
        show("a".compareTo("B"), "a".compareToIgnoreCase("B"), "app".compareTo("apple"), "Ab".equalsIgnoreCase("aB"), "ab".contentEquals(new StringBuilder("ab")), s.regionMatches(true, 2, "ROCK", 0, 4));
        show(String.join("-", "a", "b"), String.join("+", new TreeSet<>(List.of("z", "y"))), "ab".repeat(3), "a".concat("b"), String.valueOf(new char[] {'a', 'b', 'c'}, 1, 2), String.valueOf((Object) null), String.valueOf(1.0f));
        show("hello".chars().filter(c -> c == 'l').count(), "héllo".toUpperCase(), "ab".toCharArray().length, Arrays.toString("aé".getBytes().length > 0 ? "az".getBytes() : null), new String(new char[3]).replace('\0', 'x'));
        char[] into = new char[4]; "wxyz".getChars(1, 3, into, 0);
        show(String.copyValueOf(into, 0, 2), "x".transform(t -> t + t), "a😀".codePoints().count(), "a😀".codePointCount(0, 3), new String(new int[] {72, 105}, 0, 2), new String(new byte[] {72, 105}));
    }
}
