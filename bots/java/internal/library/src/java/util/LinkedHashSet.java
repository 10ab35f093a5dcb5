package java.util;

public class LinkedHashSet<E> extends HashSet<E> implements Set<E> {
    public LinkedHashSet() { this(16, 0.75f); }
    public LinkedHashSet(int initialCapacity) { this(initialCapacity, 0.75f); }
    public LinkedHashSet(int initialCapacity, float loadFactor) { map = new LinkedHashMap<E, Object>(initialCapacity, loadFactor); }

    public LinkedHashSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }
}
