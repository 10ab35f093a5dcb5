package java.util;

import java.util.concurrent.ThreadLocalRandom;

public class Collections {
    public static final List EMPTY_LIST = new Repeated<Object>(0, null);
    public static final Set EMPTY_SET = emptySet();
    public static final Map EMPTY_MAP = emptyMap();

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) { return search(list, 0, list.size(), key, null); }
    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) { return search(list, 0, list.size(), key, order); }

    static int search(List<?> list, int low, int end, Object key, Comparator<?> orderOrNull) {
        Comparator<Object> order = StableSort.orNatural(orderOrNull);
        for (int high = end - 1; low <= high; ) {
            int middle = (low + high) >>> 1, side = order.compare(list.get(middle), key);
            if (side == 0) return middle;
            if (side < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -low - 1;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    public static void reverse(List<?> list) { for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j); }
    public static void shuffle(List<?> list) { shuffle(list, ThreadLocalRandom.current()); }
    public static void shuffle(List<?> list, Random random) { for (int n = list.size(); n > 1; n--) swap(list, n - 1, random.nextInt(n)); }
    public static <T> void fill(List<? super T> list, T value) { for (int i = 0; i < list.size(); i++) list.set(i, value); }

    public static <T> void copy(List<? super T> destination, List<? extends T> source) {
        if (source.size() > destination.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (int i = 0; i < source.size(); i++) destination.set(i, source.get(i));
    }

    public static void rotate(List<?> list, int distance) {
        Object[] before = list.toArray();
        if (before.length == 0 || distance % before.length == 0) return;
        for (int i = 0; i < before.length; i++) ((List<Object>) list).set(Math.floorMod((long) i + distance, before.length), before[i]);
    }

    public static <T> boolean replaceAll(List<T> list, T oldValue, T newValue) {
        boolean held = list.contains(oldValue);
        if (held) list.replaceAll(element -> Objects.equals(oldValue, element) ? newValue : element);
        return held;
    }

    public static int indexOfSubList(List<?> source, List<?> target) {
        for (int i = 0; i + target.size() <= source.size(); i++) {
            if (source.subList(i, i + target.size()).equals(target)) return i;
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> source, List<?> target) {
        for (int i = source.size() - target.size(); i >= 0; i--) {
            if (source.subList(i, i + target.size()).equals(target)) return i;
        }
        return -1;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> elements) { return (T) extreme(elements, null, false); }
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> elements) { return (T) extreme(elements, null, true); }
    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) { return (T) extreme(elements, order, false); }
    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) { return (T) extreme(elements, order, true); }

    private static Object extreme(Collection<?> elements, Comparator<?> orderOrNull, boolean greatest) {
        Comparator<Object> order = StableSort.orNatural(orderOrNull);
        Iterator<?> cursor = elements.iterator();
        Object best = cursor.next();
        while (cursor.hasNext()) {
            Object element = cursor.next();
            int side = order.compare(element, best);
            if (greatest ? side > 0 : side < 0) best = element;
        }
        return best;
    }

    public static int frequency(Collection<?> elements, Object sought) {
        int count = 0;
        for (Object element : elements) {
            if (sought == null ? element == null : sought.equals(element)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        if (a instanceof Set && !(b instanceof Set)) return disjoint(b, a);
        for (Object element : a) {
            if (b.contains(element)) return false;
        }
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= collection.add(element);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() { return (a, b) -> ((Comparable<Object>) b).compareTo(a); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return order == null ? Collections.<T>reverseOrder() : order.reversed(); }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> collection) { return new ReadOnlyCollection<T>(collection); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ReadOnlyList<T>(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnlySet<T>(set); }
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new ReadOnlyMap<K, V>(map); }
    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) { return new ReadOnlySortedSet<T>(set); }
    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) { return new ReadOnlySortedMap<K, V>((SortedMap<K, V>) map); }

    public static <T> Collection<T> synchronizedCollection(Collection<T> collection) { return collection; }
    public static <T> List<T> synchronizedList(List<T> list) { return list; }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return set; }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return map; }
    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) { return set; }
    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) { return map; }

    static <T> List<T> immutable(Object[] items) { return new ImmutableList<T>(items); }

    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> List<T> emptyList() { return EMPTY_LIST; }
    public static <T> Set<T> emptySet() { return new FixedSet<T>(new Repeated<T>(0, null)); }
    public static <K, V> Map<K, V> emptyMap() { return mapOver(Collections.<Map.Entry<K, V>>emptySet()); }
    public static <T> List<T> singletonList(T element) { return new Repeated<T>(1, element); }
    public static <T> Set<T> singleton(T element) { return new FixedSet<T>(new Repeated<T>(1, element)); }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return mapOver(Collections.<Map.Entry<K, V>>singleton(new AbstractMap.SimpleImmutableEntry<K, V>(key, value)));
    }

    private static <K, V> Map<K, V> mapOver(Set<Map.Entry<K, V>> entries) {
        return new AbstractMap<K, V>() {
            public Set<Map.Entry<K, V>> entrySet() { return entries; }
        };
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Repeated<T>(count, element);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> elements) {
        Iterator<T> cursor = elements.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return cursor.hasNext(); }
            public T nextElement() { return cursor.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<T>();
        while (elements.hasMoreElements()) list.add(elements.nextElement());
        return list;
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new KeyView<E>((AbstractMap<E, ?>) map) {
            public boolean add(E element) { return map.put(element, true) == null; }
        };
    }

    /** Unlike a read-only view, it allows a change that changes nothing. */
    private static final class FixedSet<E> extends AbstractSet<E> {
        private final List<E> elements;

        FixedSet(List<E> elements) { this.elements = elements; }
        public int size() { return elements.size(); }
        public Iterator<E> iterator() { return elements.iterator(); }
    }

    private static final class Repeated<E> extends AbstractList<E> implements RandomAccess {
        private final int count;
        private final E element;

        Repeated(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() { return count; }
        public void sort(Comparator<? super E> order) { if (count > 1) throw new UnsupportedOperationException(); }

        public E get(int index) {
            if (index >= 0 && index < count) return element;
            throw count == 0 ? new IndexOutOfBoundsException("Index: " + index) : badIndex(index, count);
        }
    }
}
