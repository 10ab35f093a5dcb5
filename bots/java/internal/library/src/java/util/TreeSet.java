package java.util;

/** Also serves as a TreeMap's set of keys, to which nothing can be added. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable {
    private final TreeMap<E, Object> map;
    private final boolean addable;

    TreeSet(TreeMap<E, Object> map, boolean addable) {
        this.map = map;
        this.addable = addable;
    }

    public TreeSet() { this(new TreeMap<E, Object>(), true); }
    public TreeSet(Comparator<? super E> order) { this(new TreeMap<E, Object>(order), true); }

    public TreeSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    public TreeSet(SortedSet<E> elements) {
        this(elements.comparator());
        addAll(elements);
    }

    public boolean add(E element) {
        if (!addable) throw new UnsupportedOperationException();
        return map.put(element, "") == null;
    }

    public boolean remove(Object element) {
        if (addable) return map.remove(element) != null;
        boolean held = map.containsKey(element);
        map.remove(element);
        return held;
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public void clear() { map.clear(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return map.pollKey(false); }
    public E pollLast() { return map.pollKey(true); }
    public Iterator<E> iterator() { return map.keyIterator(); }
    public Iterator<E> descendingIterator() { return map.turned().keyIterator(); }
    public NavigableSet<E> descendingSet() { return new TreeSet<E>(map.turned(), addable); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return new TreeSet<E>(map.half(true, to, inclusive), addable); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return new TreeSet<E>(map.half(false, from, inclusive), addable); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new TreeSet<E>(map.range(from, fromInclusive, to, toInclusive), addable);
    }

    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public Object clone() { return new TreeSet<E>((SortedSet<E>) this); }
}
