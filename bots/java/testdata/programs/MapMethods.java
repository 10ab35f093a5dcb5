import java.util.*;

public class MapMethods {
    public static void main(String[] args) {
        for (Map<String, Integer> m : List.<Map<String, Integer>>of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>())) {
            System.out.println(m.put("pear", 1) + " " + m.put("pear", 2) + " " + m.putIfAbsent("fig", null) + " " + m.getOrDefault("fig", 9) + " " + m.getOrDefault("kiwi", 9) + " " + m.putIfAbsent("fig", 3));
            System.out.println(m.replace("kiwi", 1) + " " + m.replace("fig", 3, 4) + " " + m.remove("pear", 1) + " " + m.computeIfPresent("pear", (k, v) -> v * k.length()) + " " + m.computeIfAbsent("apple", String::length));
            m.merge("fig", 1, (a, b) -> null); m.compute("date", (k, v) -> v == null ? 1 : v + 1); m.replaceAll((k, v) -> v * 10);
            for (Map.Entry<String, Integer> e : m.entrySet()) e.setValue(e.getValue() + 1);
            System.out.println(m + " " + m.containsValue(11) + " " + m.hashCode() + " " + m.equals(Map.of("pear", 81, "apple", 51, "date", 11)) + m.entrySet().contains(Map.entry("date", 11)) + m.entrySet() + m.values());
            System.out.println(Collections.max(m.entrySet(), Map.Entry.comparingByValue()).getKey());
            try { for (String k : m.keySet()) m.put(k + "s", 0); } catch (ConcurrentModificationException e) { System.out.println(e); }
            m.keySet().retainAll(Set.of("pear", "date")); m.values().remove(11);
            try { m.keySet().add("x"); } catch (UnsupportedOperationException e) { System.out.println(m); }
            try { m.put(null, 0); System.out.println(m); } catch (NullPointerException e) { System.out.println("no null key"); }
        }
        Map.Entry<String, Integer> pair = new AbstractMap.SimpleEntry<>("a", 1);
        System.out.println(pair.setValue(2) + " " + pair + " " + pair.equals(new AbstractMap.SimpleImmutableEntry<>("a", 2)));
    }
}
