import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class ChangingWhileLooping {
    static void attempt(String name, Runnable r) {
        System.out.print(name + ":");
        try { r.run(); System.out.println(" ok"); } catch (RuntimeException e) { System.out.println(" " + e); }
    }
    static void see(Object o) { System.out.print(" " + o); }
    public static void main(String[] args) {
        List<Supplier<Collection<Integer>>> kinds = List.of(ArrayList::new, LinkedList::new, HashSet::new, LinkedHashSet::new, TreeSet::new, Stack::new);
        for (var kind : kinds) {
            for (int at = 2; at <= 4; at++) {
                int when = at;
                Supplier<Collection<Integer>> full = () -> { var c = kind.get(); c.addAll(List.of(1, 2, 3, 4)); return c; };
                String n = kind.get().getClass().getSimpleName() + at;
                attempt(n + " remove", () -> { var c = full.get(); for (int x : c) { see(x); if (x == when) c.remove(x); } see(c); });
                attempt(n + " add", () -> { var c = full.get(); for (int x : c) { see(x); if (x == when) c.add(9); } see(c); });
                attempt(n + " clear", () -> { var c = full.get(); for (int x : c) { see(x); if (x == when) c.clear(); } see(c); });
                attempt(n + " forEach", () -> { var c = full.get(); c.forEach(x -> { if (x == when) c.remove(x); }); see(c); });
                if (kind.get() instanceof List) attempt(n + " stream", () -> { var c = full.get(); c.stream().filter(x -> x != null && x == when).forEach(c::remove); see(c); });
                attempt(n + " iterator", () -> { var c = full.get(); for (var i = c.iterator(); i.hasNext(); ) if (i.next() >= when) i.remove(); see(c); });
            }
        }
        for (Supplier<Map<String, Integer>> kind : List.<Supplier<Map<String, Integer>>>of(HashMap::new, LinkedHashMap::new, TreeMap::new)) {
            for (String when : List.of("a", "c")) {
                Supplier<Map<String, Integer>> full = () -> { var m = kind.get(); m.put("a", 1); m.put("b", 2); m.put("c", 3); return m; };
                attempt("keys", () -> { var m = full.get(); for (String k : m.keySet()) if (k.equals(when)) m.remove(k); see(m); });
                attempt("put", () -> { var m = full.get(); for (var e : m.entrySet()) m.put(e.getKey(), e.getValue() * 2); see(m); });
                attempt("forEach", () -> { var m = full.get(); m.forEach((k, v) -> { see(k); if (k.equals(when)) m.remove(k); }); see(m); });
                attempt("nested", () -> { var m = full.get(); m.computeIfAbsent("x", k -> m.computeIfAbsent("y", j -> 1)); see(m); });
                attempt("views", () -> { var m = full.get(); m.values().remove(2); m.keySet().retainAll(Set.of(when, "b")); m.entrySet().removeIf(e -> e.getValue() > 2); see(m); });
            }
        }
        attempt("sublist", () -> { var l = new ArrayList<>(List.of(1, 2, 3, 4)); var s = l.subList(1, 3); Collections.reverse(s); s.sort(null); s.clear(); see(l); l.add(1); see(s); });
        attempt("sort", () -> { var l = new ArrayList<>(List.of(3, 1)); for (int x : l) Collections.sort(l); });
        attempt("sort linked", () -> { var l = new LinkedList<>(List.of(3, 1)); for (int x : l) Collections.sort(l); });
        attempt("poll", () -> { Queue<Integer> q = new ArrayDeque<>(List.of(1, 2, 3)); for (int x : q) see(q.poll()); });
        attempt("late", () -> { var l = new ArrayList<>(List.of(1)); var s = l.stream(); l.add(2); see(s.count()); s.count(); });
        attempt("uncomparable", () -> { try { new TreeSet<Object>().add(new int[0]); } catch (ClassCastException e) { see(e.getMessage()); } });
        attempt("uncomparable", () -> { try { var q = new PriorityQueue<Object>(); q.add(new ChangingWhileLooping()); } catch (ClassCastException e) { see("cce"); } });
        attempt("empty", () -> Collections.max(new ArrayList<Integer>()));
        attempt("first", () -> new TreeMap<Integer, Integer>().firstKey());
        attempt("copy", () -> Arrays.copyOfRange(new int[2], 3, 4));
        attempt("copy", () -> Arrays.copyOf(new int[2], -1));
        attempt("copy", () -> System.arraycopy(new int[2], 1, new int[5], 0, 2));
        attempt("enum", () -> java.math.RoundingMode.valueOf("up"));
        attempt("lazy", () -> see(Stream.of(3, 1, 2).peek(x -> see("a" + x)).sorted().peek(x -> see("b" + x)).flatMap(x -> Stream.of(x, -x)).peek(x -> see("c" + x)).limit(3).skip(1).toList()));
        attempt("zero", () -> see(Stream.of(1, 2).peek(x -> see(x)).filter(x -> true).limit(0).count()));
        attempt("concat", () -> see(Stream.concat(Stream.of(1), Stream.of(2)).peek(x -> see("p" + x)).count()));
        attempt("skip", () -> see(Stream.iterate(1, x -> { see("n" + x); return x + 1; }).skip(1).limit(2).toList()));
    }
}
