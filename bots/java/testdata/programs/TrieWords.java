import java.util.*;
import java.util.stream.*;

public class TrieWords {
    private final SortedMap<Character, TrieWords> children = new TreeMap<>();
    private boolean word;

    void add(String s) { TrieWords t = this; for (Character c : s.toCharArray()) t = t.children.computeIfAbsent(c, k -> new TrieWords()); t.word = true; }
    Stream<String> words(String prefix) {
        return Stream.concat(word ? Stream.of(prefix) : Stream.empty(), children.entrySet().stream().flatMap(e -> e.getValue().words(prefix + e.getKey())));
    }
    static <T> List<List<T>> permutations(List<T> items) {
        if (items.isEmpty()) return Collections.singletonList(new ArrayList<>());
        List<List<T>> all = new ArrayList<>();
        for (T first : items) {
            List<T> rest = new ArrayList<>(items);
            rest.remove(first);
            for (List<T> p : permutations(rest)) { p.add(0, first); all.add(p); }
        }
        return all;
    }

    public static void main(String[] args) {
        TrieWords trie = new TrieWords();
        Arrays.asList("tag", "team", "tea", "heal", "t").forEach(trie::add);
        String[] found = trie.words("").toArray(String[]::new);
        System.out.println(String.join(" ", found) + permutations(Arrays.asList(1, 2, 3)));
    }
}
