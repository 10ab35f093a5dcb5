import java.awt.*;
import java.util.*;
import java.util.List;
import java.util.function.*;
import java.util.stream.*;

/** A program may use any name that the library keeps to itself. */
public class OwnNames {
    static class Node { public String toString() { return "node"; } }
    static class Cursor { public String toString() { return "cursor"; } }
    static int head = 2, limit = 3;
    static String find(Object o) { return "mine"; }
    static String grow() { return "grown"; }
    static class Cache extends LinkedHashMap<String, Node> {
        int size = 99;
        boolean linked;
        Node find(Object key) { return new Node(); }
        void inserted() { System.out.println("not a hook"); }
        String peek(Object key) { return "peeked"; }
        Iterator<?> cursor(int part) { return null; }
        void forget() { System.out.println("forgotten"); }
        @Override protected boolean removeEldestEntry(Map.Entry<String, Node> eldest) { return size() > limit; }
    }
    static class Dice extends Random {
        long state = 5;
        Dice() { super(1); }
        @Override protected int next(int bits) { return super.next(bits) | 1; }
    }
    static class Foul extends RuntimeException {
        final String message;
        final int cause = 4;
        Foul(String message) { super("foul"); this.message = message; }
    }
    enum Side { LEFT("l"); final String name; final int ordinal = 7; Side(String name) { this.name = name; } static Side find(String s) { return LEFT; } }
    static class Ring<E> extends AbstractList<E> {
        static String badIndex(int a, int b) { return "own"; }
        public E get(int i) { return null; }
        public int size() { return 2; }
    }
    static class Spot extends Point { Spot() { super(1, 2); } }

    public static void main(String[] args) {
        int size = 3;
        String items = "i", map = "m", order = "o", heap = "h", tree = "t";
        System.out.println(new ArrayList<Object>() {{ add(size); add(items); add(new Cursor()); }});
        System.out.println(new LinkedList<Object>() {{ add(size); add(head); add(grow()); }});
        System.out.println(new HashMap<Object, Node>() {{ put(find(size), new Node()); put(limit, null); }});
        System.out.println(new HashSet<Object>() {{ add(map); }} + " " + new PriorityQueue<String>() {{ add(order); add(heap); }} + new TreeMap<String, String>() {{ put(tree, find(1)); }});
        Cache cache = new Cache();
        for (String key : "a b c d".split(" ")) cache.put(key, cache.find(key));
        System.out.println(cache + " " + cache.size + cache.entrySet().contains(Map.entry("a", 1)) + cache.clone() + cache.keySet());
        System.out.println(new Dice().nextInt(100) + " " + new Foul("x").getMessage() + new Foul("x").getCause() + Side.LEFT + Side.LEFT.name + Side.LEFT.ordinal() + Side.valueOf("LEFT"));
        System.out.println(new Ring<>() + Ring.badIndex(1, 2) + new Spot() + ((Spot) new Spot().clone()).x);
        System.out.println(new Stage().toString() + new Slice() + new SubList() + new KeyValue() + new Recipe(1));
    }
}

class Stage { public String toString() { return "stage"; } }
class Slice extends Stage {}
class SubList extends Stage {}
class KeyValue extends Stage {}
record Recipe(int n) {}
