package java.util;

import java.util.function.*;

/** A view made by subMap or descendingMap is another TreeMap on the same tree, with limits or a direction. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable {
    private static final class Limit {
        final Object key;
        final boolean inclusive;

        Limit(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final RedBlackTree<K, V> tree;
    private Limit lowest, highest;
    private boolean limited, descending;

    public TreeMap() { tree = new RedBlackTree<K, V>(null); }
    public TreeMap(Comparator<? super K> order) { tree = new RedBlackTree<K, V>(order); }

    public TreeMap(Map<? extends K, ? extends V> others) {
        this();
        putAll(others);
    }

    public TreeMap(SortedMap<K, ? extends V> others) {
        tree = new RedBlackTree<K, V>(others.comparator());
        putAll(others);
    }

    private TreeMap(RedBlackTree<K, V> tree, Limit lowest, Limit highest, boolean descending) {
        this.tree = tree;
        this.lowest = lowest;
        this.highest = highest;
        this.descending = descending;
        limited = lowest != null || highest != null;
    }

    /** Whether a key lies past the high or the low limit. An exclusive limit's own key passes when "touching". */
    private boolean beyond(Object key, boolean high, boolean touching) {
        Limit limit = high ? highest : lowest;
        if (limit == null) return false;
        int side = tree.compare(key, limit.key);
        return side == 0 ? !limit.inclusive && !touching : (side > 0) == high;
    }

    private boolean outside(Object key) { return beyond(key, false, false) || beyond(key, true, false); }
    private RedBlackTree.Node<K, V> within(RedBlackTree.Node<K, V> node) { return limited && node != null && outside(node.key) ? null : node; }
    private RedBlackTree.Node<K, V> find(Object key) { return limited && outside(key) ? null : tree.find(key); }

    private RedBlackTree.Node<K, V> end(boolean last) {
        boolean high = last != descending;
        Limit limit = high ? highest : lowest;
        return within(limit == null ? tree.end(high) : tree.nearest(limit.key, !high, limit.inclusive));
    }

    private RedBlackTree.Node<K, V> nearest(K key, boolean later, boolean inclusive) {
        boolean high = later != descending;
        return limited && beyond(key, !high, false) ? end(!later) : within(tree.nearest(key, high, inclusive));
    }

    public int size() {
        if (!limited) return tree.size;
        int count = 0;
        for (RedBlackTree.Node<K, V> node = end(false); node != null; node = within(node.neighbour(!descending))) count++;
        return count;
    }

    public boolean isEmpty() { return limited ? end(false) == null : tree.size == 0; }
    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (limited && outside(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public V remove(Object key) {
        RedBlackTree.Node<K, V> node = deleted(find(key));
        return node == null ? null : node.value;
    }

    public void clear() {
        if (!limited) tree.clear();
        while (deleted(end(false)) != null) {}
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        for (Map.Entry<K, V> entry : entrySet()) {
            int expected = tree.modCount;
            action.accept(entry.getKey(), entry.getValue());
            if (tree.modCount != expected) throw new ConcurrentModificationException();
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V value = get(key);
        if (value != null) return value;
        int expected = tree.modCount;
        value = function.apply(key);
        if (tree.modCount != expected) throw new ConcurrentModificationException();
        if (value != null) put(key, value);
        return value;
    }

    private RedBlackTree.Node<K, V> deleted(RedBlackTree.Node<K, V> node) {
        if (node != null) tree.delete(node);
        return node;
    }

    private K keyOf(RedBlackTree.Node<K, V> node) { return node == null ? null : node.key; }
    private Map.Entry<K, V> snapshot(RedBlackTree.Node<K, V> node) { return node == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(node.key, node.value); }

    private K endKey(boolean last) {
        RedBlackTree.Node<K, V> node = end(last);
        if (node == null) throw new NoSuchElementException();
        return node.key;
    }

    public K firstKey() { return endKey(false); }
    public K lastKey() { return endKey(true); }
    public K lowerKey(K key) { return keyOf(nearest(key, false, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, true, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, true, false)); }
    public Map.Entry<K, V> firstEntry() { return snapshot(end(false)); }
    public Map.Entry<K, V> lastEntry() { return snapshot(end(true)); }
    public Map.Entry<K, V> lowerEntry(K key) { return snapshot(nearest(key, false, false)); }
    public Map.Entry<K, V> floorEntry(K key) { return snapshot(nearest(key, false, true)); }
    public Map.Entry<K, V> ceilingEntry(K key) { return snapshot(nearest(key, true, true)); }
    public Map.Entry<K, V> higherEntry(K key) { return snapshot(nearest(key, true, false)); }
    public Map.Entry<K, V> pollFirstEntry() { return snapshot(deleted(end(false))); }
    public Map.Entry<K, V> pollLastEntry() { return snapshot(deleted(end(true))); }

    K pollKey(boolean last) { return keyOf(deleted(end(last))); }

    public Comparator<? super K> comparator() { return descending ? Collections.<K>reverseOrder((Comparator<K>) tree.order) : tree.order; }

    private Limit limit(K key, boolean inclusive, String name) {
        tree.compare(key, key);
        if (beyond(key, false, !inclusive) || beyond(key, true, !inclusive)) throw new IllegalArgumentException(name + " out of range");
        return new Limit(key, inclusive);
    }

    TreeMap<K, V> range(K from, boolean fromInclusive, K to, boolean toInclusive) {
        Limit start = limit(from, fromInclusive, "fromKey"), stop = limit(to, toInclusive, "toKey");
        if ((descending ? tree.compare(to, from) : tree.compare(from, to)) > 0) throw new IllegalArgumentException("fromKey > toKey");
        return new TreeMap<K, V>(tree, descending ? stop : start, descending ? start : stop, descending);
    }

    TreeMap<K, V> half(boolean head, K key, boolean inclusive) {
        Limit limit = limit(key, inclusive, head ? "toKey" : "fromKey");
        boolean high = head != descending;
        return new TreeMap<K, V>(tree, high ? lowest : limit, high ? limit : highest, descending);
    }

    TreeMap<K, V> turned() { return new TreeMap<K, V>(tree, lowest, highest, !descending); }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) { return range(from, fromInclusive, to, toInclusive); }
    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return half(true, to, inclusive); }
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return half(false, from, inclusive); }
    public SortedMap<K, V> subMap(K from, K to) { return range(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return half(true, to, false); }
    public SortedMap<K, V> tailMap(K from) { return half(false, from, true); }
    public NavigableMap<K, V> descendingMap() { return turned(); }
    public NavigableSet<K> navigableKeySet() { return new TreeSet<K>((TreeMap<K, Object>) this, false); }
    public NavigableSet<K> descendingKeySet() { return turned().navigableKeySet(); }
    public Set<K> keySet() { return navigableKeySet(); }
    public Set<Map.Entry<K, V>> entrySet() { return new EntryView<K, V>(this); }
    public Object clone() { return new TreeMap<K, V>((SortedMap<K, V>) this); }

    Iterator<?> cursor(int part) {
        return new MapCursor() {
            private RedBlackTree.Node<K, V> upcoming = end(false), returned;
            private int expected = tree.modCount;

            public boolean hasNext() { return upcoming != null; }

            public Object next() {
                if (upcoming == null) throw new NoSuchElementException();
                if (tree.modCount != expected) throw new ConcurrentModificationException();
                returned = upcoming;
                upcoming = returned.neighbour(!descending);
                if (limited) upcoming = within(upcoming);
                if (part == KEYS) return returned.key;
                return part == VALUES ? (Object) returned.value : returned;
            }

            public void remove() {
                if (returned == null) throw new IllegalStateException();
                if (tree.modCount != expected) throw new ConcurrentModificationException();
                tree.delete(returned);
                expected = tree.modCount;
                returned = null;
            }
        };
    }
}
