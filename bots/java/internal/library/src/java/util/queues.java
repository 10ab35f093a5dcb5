package java.util;

public interface Queue<E> extends Collection<E> {
    /** Adds an element to the queue. */
    boolean offer(E element);
    /** Removes and returns the head, or throws if there is none. */
    E remove();
    /** Removes and returns the head, or returns null. */
    E poll();
    E element();
    /** The head, left in place, or null. */
    E peek();
}

public interface Deque<E> extends Queue<E> {
    void addFirst(E element);
    void addLast(E element);
    boolean offerFirst(E element);
    boolean offerLast(E element);
    E removeFirst();
    E removeLast();
    E pollFirst();
    E pollLast();
    E getFirst();
    E getLast();
    E peekFirst();
    E peekLast();
    boolean removeFirstOccurrence(Object element);
    boolean removeLastOccurrence(Object element);
    /** Adds at the front. */
    void push(E element);
    /** Removes and returns the front element, or throws if there is none. */
    E pop();
    Iterator<E> descendingIterator();
}

/** The methods of a deque that follow from its add, push, poll, pollLast, peek and peekLast. */
interface UnboundedDeque<E> extends Deque<E> {
    default void addFirst(E element) { push(element); }
    default void addLast(E element) { add(element); }
    default boolean offer(E element) { return add(element); }
    default boolean offerLast(E element) { return add(element); }

    default boolean offerFirst(E element) {
        push(element);
        return true;
    }

    default E pollFirst() { return poll(); }
    default E peekFirst() { return peek(); }
    default E removeFirst() { return pop(); }
    default E remove() { return pop(); }
    default E element() { return getFirst(); }

    default E pop() {
        if (isEmpty()) throw new NoSuchElementException();
        return poll();
    }

    default E removeLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollLast();
    }

    default E getFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return peek();
    }

    default E getLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekLast();
    }

    default boolean removeFirstOccurrence(Object element) { return remove(element); }
    default boolean removeLastOccurrence(Object element) { return AbstractCollection.removeNext(descendingIterator(), element); }
}
