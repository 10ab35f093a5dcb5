package java.util;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable {
    /** Every element maps to this set. */
    HashMap<E, Object> map;

    public HashSet() { map = new HashMap<E, Object>(); }
    public HashSet(int initialCapacity) { this(initialCapacity, 0.75f); }
    public HashSet(int initialCapacity, float loadFactor) { map = new HashMap<E, Object>(initialCapacity, loadFactor); }

    public HashSet(Collection<? extends E> elements) {
        this(Math.max((int) (elements.size() / 0.75f) + 1, 16));
        addAll(elements);
    }

    public int size() { return map.size; }
    public boolean isEmpty() { return map.size == 0; }
    public boolean contains(Object element) { return map.find(element) != null; }
    public boolean add(E element) { return map.store(element, this, false) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return (Iterator<E>) map.cursor(MapCursor.KEYS); }

    public Object clone() {
        HashSet<E> copy = System.shallowCopy(this);
        copy.map = (HashMap<E, Object>) map.clone();
        return copy;
    }
}
