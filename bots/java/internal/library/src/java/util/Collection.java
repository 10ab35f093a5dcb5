package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

public interface Collection<E> extends Iterable<E> {
    /** The number of elements. */
    int size();
    boolean isEmpty();
    /** Whether some element equals this one. */
    boolean contains(Object element);
    Object[] toArray();
    <T> T[] toArray(T[] array);
    /** Adds an element, and says whether that changed the collection. */
    boolean add(E element);
    /** Removes one element that equals this one, and says whether there was one. */
    boolean remove(Object element);
    boolean containsAll(Collection<?> others);
    boolean addAll(Collection<? extends E> others);
    boolean removeAll(Collection<?> others);
    /** Keeps only the elements that are also in the other collection. */
    boolean retainAll(Collection<?> others);
    void clear();

    default <T> T[] toArray(IntFunction<T[]> generator) { return toArray(generator.apply(0)); }
    /** The elements as a stream, for filter, map and collect. */
    default Stream<E> stream() { return Stream.over(this); }
    default Stream<E> parallelStream() { return stream(); }

    /** Removes every element that passes the test. */
    default boolean removeIf(Predicate<? super E> filter) {
        boolean changed = false;
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            if (filter.test(cursor.next())) {
                cursor.remove();
                changed = true;
            }
        }
        return changed;
    }
}
