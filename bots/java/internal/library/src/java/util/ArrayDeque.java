package java.util;

import java.util.function.Predicate;

public class ArrayDeque<E> extends AbstractCollection<E> implements UnboundedDeque<E>, Cloneable {
    private Object[] items = new Object[16];
    // Positions count on without wrapping, so an iterator's position survives growth.
    private int head, tail, mask = 15;

    public ArrayDeque() {}
    public ArrayDeque(int expectedSize) {}
    public ArrayDeque(Collection<? extends E> elements) { addAll(elements); }

    public int size() { return tail - head; }
    public boolean isEmpty() { return head == tail; }
    public E peek() { return (E) items[head & mask]; }
    public E peekLast() { return (E) items[(tail - 1) & mask]; }

    public boolean add(E element) {
        if (element == null) throw new NullPointerException();
        if (tail - head > mask) grow();
        items[tail++ & mask] = element;
        return true;
    }

    public void push(E element) {
        if (element == null) throw new NullPointerException();
        if (tail - head > mask) grow();
        items[--head & mask] = element;
    }

    public E poll() {
        E first = (E) items[head & mask];
        if (first != null) items[head++ & mask] = null;
        return first;
    }

    public E pollLast() {
        E last = (E) items[(tail - 1) & mask];
        if (last != null) items[--tail & mask] = null;
        return last;
    }

    private void grow() {
        Object[] larger = new Object[2 * items.length];
        int start = head & mask, beforeWrap = items.length - start, largerMask = larger.length - 1;
        System.arraycopy(items, start, larger, head & largerMask, beforeWrap);
        System.arraycopy(items, 0, larger, (head + beforeWrap) & largerMask, start);
        items = larger;
        mask = largerMask;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        addAll(kept);
        return true;
    }

    public void clear() { while (head != tail) items[head++ & mask] = null; }
    public ArrayDeque<E> clone() { return new ArrayDeque<E>(this); }
    public Iterator<E> iterator() { return new Cursor(head, tail, 1); }
    public Iterator<E> descendingIterator() { return new Cursor(tail - 1, head - 1, -1); }

    /** As in the JDK, it visits the elements present at the start, and fails only on finding one gone. */
    private final class Cursor implements Iterator<E> {
        private final int end, step;
        private int position;
        private boolean removable;

        Cursor(int position, int end, int step) {
            this.position = position;
            this.end = end;
            this.step = step;
        }

        public boolean hasNext() { return position != end; }

        public E next() {
            if (position == end) throw new NoSuchElementException();
            E element = (E) items[position & mask];
            if (element == null) throw new ConcurrentModificationException();
            position += step;
            removable = true;
            return element;
        }

        public void remove() {
            if (!removable) throw new IllegalStateException();
            removable = false;
            // Closing the gap from the side already visited leaves the rest in place.
            int edge = step > 0 ? head : tail - 1;
            for (int i = position - step; i != edge; i -= step) items[i & mask] = items[(i - step) & mask];
            if (step > 0) poll();
            else pollLast();
        }
    }
}
