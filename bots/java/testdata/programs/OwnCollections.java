import java.util.*;
import java.util.stream.*;

public class OwnCollections {
    static class Range implements Iterable<Integer> {
        final int from, to;
        Range(int from, int to) { this.from = from; this.to = to; }
        public Iterator<Integer> iterator() { return IntStream.range(from, to).iterator(); }
    }
    static class Evens extends AbstractSet<Integer> {
        public int size() { return 3; }
        public Iterator<Integer> iterator() { return Arrays.asList(0, 2, 4).iterator(); }
    }
    static class Counter<K> extends HashMap<K, Integer> {
        @Override public Integer get(Object key) { return super.getOrDefault(key, 0); }
        void bump(K key) { put(key, get(key) + 1); }
        int size;
        String find(Object key) { return "found " + key; }
    }
    static class Route extends LinkedList<Integer> {
        int head = -1;
        Route then(int direction, int times) { while (times-- > 0) push(direction); return this; }
    }

    public static void main(String[] args) {
        Counter<Integer> counter = new Counter<>();
        for (int n : new Range(0, 10)) counter.bump(n * n % 5);
        Iterable<String> once = Stream.of("x", "y")::iterator;
        for (String s : once) System.out.print(s);
        System.out.println(counter + " " + counter.get(3) + counter.size + counter.size() + counter.find(1) + new Evens() + new Evens().equals(Set.of(4, 2, 0)) + new Evens().hashCode() + new Route().then(0, 2).then(7, 1));
        int[] mutable = {1};
        List<int[]> holder = List.of(mutable); List<Integer> key = new ArrayList<>(List.of(1)); Set<List<Integer>> set = new HashSet<>(Set.of(key));
        key.add(2);
        System.out.println(set.contains(key) + " " + holder.contains(new int[] {1}) + " " + ((ArrayList<Integer>) ((ArrayList<Integer>) key).clone()).size());
    }
}
