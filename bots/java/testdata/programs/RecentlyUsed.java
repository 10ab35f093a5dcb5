import java.util.*;

public class RecentlyUsed {
    static class Cache<K, V> extends LinkedHashMap<K, V> {
        private final int capacity;
        Cache(int capacity) { super(16, 0.75f, true); this.capacity = capacity; }
        @Override protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return size() > capacity; }
    }
    static class Bag extends ArrayList<String> {
        int used, size = 100;
        @Override public boolean add(String s) { used++; return super.add(s.toUpperCase()); }
        int reserve(int n) { return n + size; }
    }
    static final Map<Integer, Long> memo = new HashMap<>();
    static long fib(int n) { return n < 2 ? n : memo.computeIfAbsent(n, k -> fib(k - 1) + fib(k - 2)); }

    public static void main(String[] args) {
        Cache<Character, Integer> cache = new Cache<>(3);
        for (char c : "abcadbeea".toCharArray()) { cache.merge(c, 1, Integer::sum); cache.get('a'); System.out.print(cache); }
        Bag bag = new Bag();
        for (int i = 0; i < 10; i++) bag.add("x");
        bag.addAll(List.of("y"));
        System.out.println("\n" + bag + bag.used + " " + bag.reserve(1));
        Set<String> order = new LinkedHashSet<>(List.of("z", "a", "m"));
        order.add("z"); order.remove("a"); order.add("a");
        System.out.println(order);
        try { System.out.println(fib(30)); } catch (ConcurrentModificationException e) { System.out.println("recursive update"); }
    }
}
