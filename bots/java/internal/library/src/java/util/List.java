package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> others);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int fromIndex, int toIndex);

    default void replaceAll(UnaryOperator<E> operator) {
        for (int i = 0; i < size(); i++) set(i, operator.apply(get(i)));
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        StableSort.sort(sorted, 0, sorted.length, order);
        for (int i = 0; i < sorted.length; i++) set(i, (E) sorted[i]);
    }

    static <E> List<E> of() { return ImmutableList.<E>ofNonNull(new Object[0]); }
    static <E> List<E> of(E element) { return ImmutableList.<E>ofNonNull(new Object[] {element}); }
    static <E> List<E> of(E... elements) { return ImmutableList.<E>ofNonNull(elements); }
    static <E> List<E> copyOf(Collection<? extends E> elements) { return ImmutableList.<E>ofNonNull(elements.toArray()); }
}

public interface RandomAccess {}
