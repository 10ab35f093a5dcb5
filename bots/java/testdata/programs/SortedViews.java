import java.util.*;
import java.util.function.*;

public class SortedViews {
    static void attempt(Supplier<Object> s) { try { System.out.println(s.get()); } catch (RuntimeException e) { System.out.println(e); } }

    public static void main(String[] args) {
        TreeMap<Integer, String> map = new TreeMap<>();
        for (int i = 0; i < 12; i++) map.put(i * 7 % 12 * 10, "" + (char) ('a' + i));
        for (NavigableMap<Integer, String> v : List.of(map, map.descendingMap(), map.subMap(20, false, 80, true), map.headMap(50, false).descendingMap(), map.descendingMap().tailMap(70, true).headMap(20, true), map.subMap(41, true, 49, true))) {
            System.out.println(v + " " + v.size() + " " + v.firstEntry() + " " + v.lastEntry() + " " + v.descendingKeySet());
            for (int k : new int[] {-5, 20, 45, 80, 200}) System.out.print(v.lowerKey(k) + "/" + v.floorKey(k) + "/" + v.ceilingEntry(k) + "/" + v.higherKey(k) + "/" + v.get(k) + " ");
            System.out.println();
        }
        SortedMap<Integer, String> low = map.headMap(35);
        map.put(15, "new"); low.remove(0); map.tailMap(90).clear();
        System.out.println(low + " " + map.pollLastEntry() + " " + map.pollFirstEntry() + " " + map.keySet() + new TreeMap<>(map.descendingMap()).firstKey());
        attempt(() -> low.put(99, "x")); attempt(() -> map.subMap(5, 1)); attempt(() -> low.tailMap(50)); attempt(() -> new TreeMap<>().firstKey()); attempt(() -> map.firstEntry().setValue("x"));
        TreeSet<String> words = new TreeSet<>(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));
        words.addAll(List.of("pear", "fig", "apple", "kiwi", "fig", "banana"));
        System.out.println(words + words.first() + words.higher("kiwi") + words.floor("zzz") + words.headSet("pear") + words.tailSet("pear", false) + words.descendingSet() + words.subSet("a", "aaaaa") + words.pollLast() + new TreeSet<>(words) + words.descendingIterator().next());
        Random random = new Random(1); TreeSet<Integer> churn = new TreeSet<>();
        for (int i = 0; i < 3000; i++) { int n = random.nextInt(60); if (!churn.add(n)) churn.remove(n); }
        churn.removeIf(n -> n % 2 == 0);
        System.out.println(churn);
    }
}
