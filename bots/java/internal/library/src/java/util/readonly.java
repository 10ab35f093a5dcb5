package java.util;

import java.util.function.*;

/** A live view that refuses every change, even one that would have changed nothing. */
class ReadOnlyCollection<E> extends AbstractCollection<E> {
    final Collection<E> source;
    /** The collections of List.of, Set.of and Map.of throw when asked about null. */
    boolean refusesNull;

    ReadOnlyCollection(Collection<? extends E> source) { this.source = (Collection<E>) Objects.requireNonNull(source); }

    static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

    final Object sought(Object element) {
        if (element == null && refusesNull) throw new NullPointerException();
        return element;
    }

    public int size() { return source.size(); }
    public boolean contains(Object element) { return source.contains(sought(element)); }
    public Object[] toArray() { return source.toArray(); }
    public boolean remove(Object element) { throw refusal(); }
    public boolean addAll(Collection<? extends E> others) { throw refusal(); }
    public boolean removeIf(Predicate<? super E> filter) { throw refusal(); }

    public Iterator<E> iterator() {
        Iterator<E> cursor = source.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return cursor.hasNext(); }
            public E next() { return cursor.next(); }
            public void remove() { throw refusal(); }
        };
    }
}

class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    ReadOnlySet(Set<? extends E> source) { super(source); }

    static <E> Set<E> ofDistinct(Object[] elements) {
        ReadOnlySet<E> set = new ReadOnlySet<E>(new LinkedHashSet<E>());
        set.refusesNull = true;
        for (Object element : elements) {
            if (!set.source.add((E) set.sought(element))) throw new IllegalArgumentException("duplicate element: " + element);
        }
        return set;
    }

    public boolean equals(Object other) { return source.equals(other); }
    public int hashCode() { return source.hashCode(); }
}

class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E>, RandomAccess {
    private final List<E> list;

    ReadOnlyList(List<? extends E> source) {
        super(source);
        list = (List<E>) source;
    }

    public E get(int index) { return list.get(index); }
    public int indexOf(Object element) { return list.indexOf(sought(element)); }
    public int lastIndexOf(Object element) { return list.lastIndexOf(sought(element)); }
    public List<E> subList(int fromIndex, int toIndex) { return new ReadOnlyList<E>(list.subList(fromIndex, toIndex)); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public E set(int index, E element) { throw refusal(); }
    public void add(int index, E element) { throw refusal(); }
    public E remove(int index) { throw refusal(); }
    public boolean addAll(int index, Collection<? extends E> others) { throw refusal(); }
    public void replaceAll(UnaryOperator<E> operator) { throw refusal(); }
    public void sort(Comparator<? super E> order) { throw refusal(); }
    public boolean equals(Object other) { return list.equals(other); }
    public int hashCode() { return list.hashCode(); }

    public ListIterator<E> listIterator(int index) {
        return new AbstractList<E>() {
            public E get(int at) { return list.get(at); }
            public int size() { return list.size(); }
        }.listIterator(index);
    }
}

/** The list of List.of and Stream.toList, which reads its own array directly. */
final class ImmutableList<E> extends ReadOnlyList<E> {
    private final Object[] items;

    ImmutableList(Object[] items) {
        super(new ArrayView<E>((E[]) items));
        this.items = items;
    }

    static <E> List<E> ofNonNull(Object[] elements) {
        Object[] items = new Object[elements.length];
        for (int i = 0; i < items.length; i++) {
            if ((items[i] = elements[i]) == null) throw new NullPointerException();
        }
        ImmutableList<E> list = new ImmutableList<E>(items);
        list.refusesNull = true;
        return list;
    }

    public int size() { return items.length; }

    public Iterator<E> iterator() {
        return new ArrayView.Cursor<E>((E[]) items) {
            public void remove() { throw refusal(); }
        };
    }

    public E get(int index) {
        int size = items.length;
        // The JDK words the failure differently for its lists of one and two.
        if ((index < 0 || index >= size) && refusesNull && (size == 1 || size == 2)) throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
        return (E) items[index];
    }
}

class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> source;
    private boolean refusesNull;

    ReadOnlyMap(Map<? extends K, ? extends V> source) { this.source = (Map<K, V>) Objects.requireNonNull(source); }

    static <K, V> Map<K, V> ofPairs(Object... keysAndValues) {
        ReadOnlyMap<K, V> map = new ReadOnlyMap<K, V>(new LinkedHashMap<K, V>());
        map.refusesNull = true;
        for (int i = 0; i < keysAndValues.length; i += 2) map.hold((K) keysAndValues[i], (V) keysAndValues[i + 1]);
        return map;
    }

    static <K, V> Map<K, V> ofEntries(Object[] entries) {
        ReadOnlyMap<K, V> map = (ReadOnlyMap<K, V>) ReadOnlyMap.<K, V>ofPairs();
        for (Object entry : entries) map.hold(((Map.Entry<K, V>) entry).getKey(), ((Map.Entry<K, V>) entry).getValue());
        return map;
    }

    private void hold(K key, V value) {
        if (key == null || value == null) throw new NullPointerException();
        if (source.put(key, value) != null) throw new IllegalArgumentException("duplicate key: " + key);
    }

    public int size() { return source.size(); }
    public V get(Object key) { return source.get(refusesNull ? Objects.requireNonNull(key) : key); }
    public boolean containsKey(Object key) { return source.containsKey(refusesNull ? Objects.requireNonNull(key) : key); }
    public Set<K> keySet() { return new ReadOnlySet<K>(source.keySet()); }
    public Collection<V> values() { return new ReadOnlyCollection<V>(source.values()); }
    public V remove(Object key) { throw ReadOnlyCollection.refusal(); }
    public void putAll(Map<? extends K, ? extends V> others) { throw ReadOnlyCollection.refusal(); }
    public V putIfAbsent(K key, V value) { throw ReadOnlyCollection.refusal(); }
    public V replace(K key, V value) { throw ReadOnlyCollection.refusal(); }
    public boolean remove(Object key, Object value) { throw ReadOnlyCollection.refusal(); }
    public boolean replace(K key, V oldValue, V newValue) { throw ReadOnlyCollection.refusal(); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { throw ReadOnlyCollection.refusal(); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw ReadOnlyCollection.refusal(); }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) { throw ReadOnlyCollection.refusal(); }

    public Set<Map.Entry<K, V>> entrySet() {
        return new ReadOnlySet<Map.Entry<K, V>>(source.entrySet()) {
            public Object[] toArray() { return stream().toArray(); }

            public Iterator<Map.Entry<K, V>> iterator() {
                Iterator<Map.Entry<K, V>> entries = super.iterator();
                return new Iterator<Map.Entry<K, V>>() {
                    public boolean hasNext() { return entries.hasNext(); }
                    public Map.Entry<K, V> next() { return new AbstractMap.SimpleImmutableEntry<K, V>(entries.next()); }
                    public void remove() { entries.remove(); }
                };
            }
        };
    }
}

final class ReadOnlySortedSet<E> extends ReadOnlySet<E> implements SortedSet<E> {
    private final SortedSet<E> sorted;

    ReadOnlySortedSet(SortedSet<E> source) {
        super(source);
        sorted = source;
    }

    public Comparator<? super E> comparator() { return sorted.comparator(); }
    public E first() { return sorted.first(); }
    public E last() { return sorted.last(); }
    public SortedSet<E> subSet(E from, E to) { return new ReadOnlySortedSet<E>(sorted.subSet(from, to)); }
    public SortedSet<E> headSet(E to) { return new ReadOnlySortedSet<E>(sorted.headSet(to)); }
    public SortedSet<E> tailSet(E from) { return new ReadOnlySortedSet<E>(sorted.tailSet(from)); }
}

final class ReadOnlySortedMap<K, V> extends ReadOnlyMap<K, V> implements SortedMap<K, V> {
    private final SortedMap<K, V> sorted;

    ReadOnlySortedMap(SortedMap<K, V> source) {
        super(source);
        sorted = source;
    }

    public Comparator<? super K> comparator() { return sorted.comparator(); }
    public K firstKey() { return sorted.firstKey(); }
    public K lastKey() { return sorted.lastKey(); }
    public SortedMap<K, V> subMap(K from, K to) { return new ReadOnlySortedMap<K, V>(sorted.subMap(from, to)); }
    public SortedMap<K, V> headMap(K to) { return new ReadOnlySortedMap<K, V>(sorted.headMap(to)); }
    public SortedMap<K, V> tailMap(K from) { return new ReadOnlySortedMap<K, V>(sorted.tailMap(from)); }
}
