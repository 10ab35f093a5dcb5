import java.util.*;

public class CaesarAndRuns {
    static String shift(String text, int by) {
        String out = "";
        for (char c : text.toCharArray()) {
            char base = Character.isUpperCase(c) ? 'A' : 'a';
            out += Character.isLetter(c) ? (char) (base + Math.floorMod(c - base + by, 26)) : c;
        }
        return out;
    }
    static String runs(CharSequence text) {
        StringBuffer b = new StringBuffer();
        for (int i = 0, j; i < text.length(); i = j) {
            for (j = i; j < text.length() && text.charAt(j) == text.charAt(i); j++) ;
            b.append(j - i > 1 ? j - i : "").append(text.charAt(i));
        }
        return b.toString();
    }

    public static void main(String[] args) {
        System.out.println(shift("Hello, World!", -29) + " " + runs(new StringBuilder("aaabccdddd")));
        int[] freq = new int['z' + 1];
        for (char c : "mississippi".toCharArray()) freq[c]++;
        for (char c = 'a'; c <= 'z'; c++) if (freq[c] > 0) System.out.print(c + freq[c] + " " + c + freq[c] + " ");
        Map<Character, List<Integer>> where = new HashMap<>();
        for (int i = 0; i < 6; i++) { where.putIfAbsent("banana".charAt(i), new LinkedList<>()); where.get("banana".charAt(i)).add(i); }
        System.out.println(where + " " + where.get(97) + ('7' - '0') + (char) ('0' + 7) + "\\\'\"\0101\b".length());
    }
}
