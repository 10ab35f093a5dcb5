package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of() { return ReadOnlySet.<E>ofDistinct(new Object[0]); }
    static <E> Set<E> of(E element) { return ReadOnlySet.<E>ofDistinct(new Object[] {element}); }
    static <E> Set<E> of(E... elements) { return ReadOnlySet.<E>ofDistinct(elements); }
    static <E> Set<E> copyOf(Collection<? extends E> elements) { return ReadOnlySet.<E>ofDistinct(new LinkedHashSet<E>(elements).toArray()); }
}

public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
}

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);
    E floor(E element);
    E ceiling(E element);
    E higher(E element);
    E pollFirst();
    E pollLast();
    NavigableSet<E> descendingSet();
    Iterator<E> descendingIterator();
    NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive);
    NavigableSet<E> headSet(E to, boolean inclusive);
    NavigableSet<E> tailSet(E from, boolean inclusive);
}
