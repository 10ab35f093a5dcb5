package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Chains in a table of bins. Programs print their maps, so all that decides the order of iteration is as in the
 * JDK: the spread of the hash, the moment of each doubling, and the end of its chain at which a key goes in.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable {
    private static final int LONG_CHAIN = 8, SMALL_TABLE = 64;

    static class Node<K, V> extends KeyValue<K, V> {
        int hash;
        Node<K, V> next;
    }

    Node<K, V>[] bins;
    private CrowdedBin<K, V>[] crowded;
    int size, modCount;
    private int limit, firstCapacity;
    private float loadFactor = 0.75f;
    /** Whether the hooks for LinkedHashMap are worth calling. */
    boolean linked;

    public HashMap() {}
    public HashMap(int initialCapacity) { this(initialCapacity, 0.75f); }
    public HashMap(Map<? extends K, ? extends V> others) { copyIn(others); }

    public HashMap(int initialCapacity, float loadFactor) {
        if (initialCapacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + initialCapacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        planFor(initialCapacity);
    }

    private void planFor(int capacity) {
        if (firstCapacity == 0) firstCapacity = 1;
        while (firstCapacity < capacity && firstCapacity < 1 << 30) firstCapacity *= 2;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(key) != null; }

    final Node<K, V> find(Object key) {
        if (size == 0) return null;
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        for (Node<K, V> node = bins[hash & (bins.length - 1)]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
        }
        return null;
    }

    public V get(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        if (linked) used(node);
        return node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = find(key);
        if (node == null) return fallback;
        if (linked) used(node);
        return node.value;
    }

    V peek(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) { return store(key, value, true); }
    public V putIfAbsent(K key, V value) { return store(key, value, false); }

    final V store(K key, V value, boolean overwrite) {
        if (bins == null) grow();
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        int bin = hash & (bins.length - 1), length = 0;
        Node<K, V> last = null;
        for (Node<K, V> node = bins[bin]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
                V old = node.value;
                if (overwrite || old == null) node.value = value;
                if (linked) used(node);
                return old;
            }
            last = node;
            length++;
        }
        Node<K, V> added = linked ? newLinkedNode() : new Node<K, V>();
        added.hash = hash;
        added.key = key;
        added.value = value;
        if (crowded != null && crowded[bin] != null) {
            crowded[bin].add(added);
        } else {
            if (last == null) bins[bin] = added;
            else last.next = added;
            if (length >= LONG_CHAIN) relieve(bin);
        }
        modCount++;
        if (++size > limit) grow();
        if (linked) inserted();
        return null;
    }

    /** The methods that take a function grow the table beforehand, and put a new key first in its chain. */
    private Node<K, V> findForUpdate(K key) {
        if (bins == null || size > limit) grow();
        return find(key);
    }

    private V update(Node<K, V> node, K key, V value, int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
        if (node == null) {
            if (value != null) prepend(key, value);
        } else if (value == null) {
            unlink(node, true);
        } else {
            node.value = value;
            if (linked) used(node);
        }
        return value;
    }

    private void prepend(K key, V value) {
        Node<K, V> added = linked ? newLinkedNode() : new Node<K, V>();
        int hash = key == null ? 0 : key.hashCode();
        added.hash = hash ^ hash >>> 16;
        added.key = key;
        added.value = value;
        int bin = added.hash & (bins.length - 1), length = 0;
        if (crowded != null && crowded[bin] != null) {
            crowded[bin].add(added);
        } else {
            added.next = bins[bin];
            bins[bin] = added;
            for (Node<K, V> node = added; node != null; node = node.next) length++;
            if (length >= LONG_CHAIN) relieve(bin);
        }
        modCount++;
        size++;
        if (linked) inserted();
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Node<K, V> node = findForUpdate(key);
        if (node != null && node.value != null) {
            if (linked) used(node);
            return node.value;
        }
        int expected = modCount;
        V value = function.apply(key);
        return update(value == null ? null : node, key, value, expected);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = find(key);
        if (node == null || node.value == null) return null;
        int expected = modCount;
        return update(node, key, function.apply(key, node.value), expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = findForUpdate(key);
        int expected = modCount;
        return update(node, key, function.apply(key, node == null ? null : node.value), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        Node<K, V> node = findForUpdate(key);
        int expected = modCount;
        if (node != null && node.value != null) value = function.apply(node.value, value);
        return update(node, key, value, expected);
    }

    public void putAll(Map<? extends K, ? extends V> others) { copyIn(others); }

    final void copyIn(Map<? extends K, ? extends V> others) {
        int count = others.size();
        if (count == 0) return;
        if (bins == null) planFor((int) (count / loadFactor + 1));
        while (bins != null && count > limit) grow();
        for (Map.Entry<K, V> entry : ((Map<K, V>) others).entrySet()) store(entry.getKey(), entry.getValue(), true);
    }

    public V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        unlink(node, true);
        return node.value;
    }

    final void unlink(Node<K, V> node, boolean mayReorder) {
        int bin = node.hash & (bins.length - 1);
        detach(bins, bin, node);
        if (crowded != null && crowded[bin] != null && !crowded[bin].remove(node, mayReorder)) crowded[bin] = null;
        modCount++;
        size--;
        if (linked) removed(node);
    }

    static <K, V> void detach(Node<K, V>[] bins, int bin, Node<K, V> node) {
        Node<K, V> before = bins[bin];
        if (before == node) {
            bins[bin] = node.next;
            return;
        }
        while (before.next != node) before = before.next;
        before.next = node.next;
    }

    public void clear() {
        modCount++;
        if (size > 0) Arrays.fill(bins, null);
        crowded = null;
        size = 0;
    }

    /** Empties a copy without touching the nodes that it shares with its original. */
    void forget() {
        bins = null;
        crowded = null;
        size = limit = firstCapacity = 0;
    }

    private void relieve(int bin) {
        if (bins.length < SMALL_TABLE) {
            grow();
            return;
        }
        if (crowded == null) crowded = new CrowdedBin[bins.length];
        crowded[bin] = new CrowdedBin<K, V>(bins, bin);
    }

    private void grow() {
        Node<K, V>[] old = bins;
        int capacity = old != null ? 2 * old.length : firstCapacity > 0 ? firstCapacity : 16;
        bins = new Node[capacity];
        limit = old != null && old.length >= 16 && limit > 0 ? 2 * limit : (int) (capacity * loadFactor);
        if (old == null) return;
        Node<K, V>[] tails = new Node[capacity];
        for (Node<K, V> node : old) {
            while (node != null) {
                int bin = node.hash & (capacity - 1);
                if (tails[bin] == null) bins[bin] = node;
                else tails[bin].next = node;
                tails[bin] = node;
                node = node.next;
                tails[bin].next = null;
            }
        }
        if (crowded != null) crowded = CrowdedBin.split(crowded, bins);
    }

    Node<K, V> newLinkedNode() { return null; }
    void used(Node<K, V> node) {}
    void inserted() {}
    void removed(Node<K, V> node) {}

    /** The node that iteration reaches after this one, or the first of all after null. */
    Node<K, V> following(Node<K, V> node) {
        if (size == 0) return null;
        if (node != null && node.next != null) return node.next;
        Node<K, V>[] table = bins;
        for (int bin = node == null ? 0 : (node.hash & (table.length - 1)) + 1; bin < table.length; bin++) {
            if (table[bin] != null) return table[bin];
        }
        return null;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        int left = size;
        for (Node<K, V> node = following(null); node != null && left-- > 0; node = following(node)) action.accept(node.key, node.value);
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    public Set<Map.Entry<K, V>> entrySet() { return new EntryView<K, V>(this); }

    public Object clone() {
        HashMap<K, V> copy = System.shallowCopy(this);
        copy.forget();
        copy.copyIn(this);
        return copy;
    }

    Iterator<?> cursor(int part) { return new Cursor(part); }

    private final class Cursor implements MapCursor {
        private final int part;
        private int expected = modCount;
        private Node<K, V> returned, upcoming = following(null);

        Cursor(int part) { this.part = part; }

        public boolean hasNext() { return upcoming != null; }

        public Object next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            Node<K, V> node = returned = upcoming;
            if (node == null) throw new NoSuchElementException();
            upcoming = following(node);
            if (part == KEYS) return node.key;
            return part == VALUES ? (Object) node.value : node;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            if (modCount != expected) throw new ConcurrentModificationException();
            unlink(returned, false);
            returned = null;
            expected = modCount;
        }
    }
}
