package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
    /** The element at an index, counting from 0. */
    E get(int index);
    /** Replaces the element at an index, and returns the old one. */
    E set(int index, E element);
    /** Inserts at an index, moving later elements along. */
    void add(int index, E element);
    /** Removes by index; to remove an Integer by value, pass Integer.valueOf(n). */
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> others);
    /** The index of the first equal element, or -1. */
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    /** A live view from fromIndex up to, but not including, toIndex. */
    List<E> subList(int fromIndex, int toIndex);

    default void replaceAll(UnaryOperator<E> operator) {
        for (int i = 0; i < size(); i++) set(i, operator.apply(get(i)));
    }

    /** Sorts in place, keeping equal elements in their order; null means the natural order. */
    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        StableSort.sort(sorted, 0, sorted.length, order);
        for (int i = 0; i < sorted.length; i++) set(i, (E) sorted[i]);
    }

    static <E> List<E> of() { return ImmutableList.<E>ofNonNull(new Object[0]); }
    static <E> List<E> of(E element) { return ImmutableList.<E>ofNonNull(new Object[] {element}); }
    /** A list that cannot be changed; wrap it in new ArrayList<>(...) to change it. */
    static <E> List<E> of(E... elements) { return ImmutableList.<E>ofNonNull(elements); }
    static <E> List<E> copyOf(Collection<? extends E> elements) { return ImmutableList.<E>ofNonNull(elements.toArray()); }
}

public interface RandomAccess {}
