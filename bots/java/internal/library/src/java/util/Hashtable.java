package java.util;

/** A map that takes no nulls. It iterates in the JDK's order: the last bucket first, and in each the newest entry first. */
public class Hashtable<K, V> extends AbstractMap<K, V> implements Cloneable {
    private static final class Link<K, V> extends AbstractMap.SimpleEntry<K, V> {
        final int hash;
        Link<K, V> next;

        Link(K key, V value) {
            super(key, Objects.requireNonNull(value));
            hash = key.hashCode() & Integer.MAX_VALUE;
        }
    }

    private final float loadFactor;
    private Link<K, V>[] buckets;
    private int size, changes;

    public Hashtable() { this(11); }
    public Hashtable(int initialCapacity) { this(initialCapacity, 0.75f); }

    public Hashtable(int initialCapacity, float loadFactor) {
        if (initialCapacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + initialCapacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        buckets = new Link[Math.max(1, initialCapacity)];
    }

    public Hashtable(Map<? extends K, ? extends V> others) {
        this(Math.max(11, 2 * others.size()));
        putAll(others);
    }

    private Link<K, V> find(Object key) {
        int hash = key.hashCode() & Integer.MAX_VALUE;
        Link<K, V> link = buckets[hash % buckets.length];
        while (link != null && !(link.hash == hash && link.getKey().equals(key))) link = link.next;
        return link;
    }

    private void file(Link<K, V> link) {
        link.next = buckets[link.hash % buckets.length];
        buckets[link.hash % buckets.length] = link;
    }

    private void grow() {
        Link<K, V>[] old = buckets;
        buckets = new Link[2 * old.length + 1];
        for (int i = old.length - 1; i >= 0; i--) {
            for (Link<K, V> link = old[i], rest; link != null; link = rest) {
                rest = link.next;
                file(link);
            }
        }
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public boolean contains(Object value) { return containsValue(Objects.requireNonNull(value)); }
    public Enumeration<K> keys() { return Collections.enumeration(new ArrayList<K>(keySet())); }
    public Enumeration<V> elements() { return Collections.enumeration(new ArrayList<V>(values())); }

    public V get(Object key) {
        Link<K, V> link = find(key);
        return link == null ? null : link.getValue();
    }

    public V put(K key, V value) {
        Link<K, V> link = find(key);
        if (link != null) return link.setValue(Objects.requireNonNull(value));
        link = new Link<K, V>(key, value);
        if (size >= (int) (buckets.length * loadFactor)) grow();
        file(link);
        size++;
        changes++;
        return null;
    }

    public V remove(Object key) {
        Link<K, V> link = find(key);
        if (link == null) return null;
        Link<K, V> before = buckets[link.hash % buckets.length];
        if (before == link) {
            buckets[link.hash % buckets.length] = link.next;
        } else {
            while (before.next != link) before = before.next;
            before.next = link.next;
        }
        size--;
        changes++;
        return link.getValue();
    }

    public void clear() {
        Arrays.fill(buckets, null);
        size = 0;
        changes++;
    }

    public Object clone() {
        Hashtable<K, V> copy = System.shallowCopy(this);
        copy.buckets = new Link[buckets.length];
        ArrayList<Map.Entry<K, V>> entries = new ArrayList<Map.Entry<K, V>>(entrySet());
        Collections.reverse(entries);
        for (Map.Entry<K, V> entry : entries) copy.file(new Link<K, V>(entry.getKey(), entry.getValue()));
        return copy;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return Hashtable.this.size; }
            public Iterator<Map.Entry<K, V>> iterator() { return new Walk(); }
        };
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        int bucket = buckets.length, expected = changes;
        Link<K, V> coming, last;

        public boolean hasNext() {
            while (coming == null && bucket > 0) coming = buckets[--bucket];
            return coming != null;
        }

        public Map.Entry<K, V> next() {
            if (changes != expected) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException("Hashtable Enumerator");
            last = coming;
            coming = last.next;
            return last;
        }

        public void remove() {
            if (last == null) throw new IllegalStateException("Hashtable Enumerator");
            Hashtable.this.remove(last.getKey());
            expected++;
            last = null;
        }
    }
}
