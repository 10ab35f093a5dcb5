package java.util;

import java.util.function.Predicate;

/** A binary heap. Its layout shows in toString and in the order of ties, so it is the JDK's. */
public class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E> {
    private Object[] heap = new Object[16];
    private int size, modCount;
    private final Comparator<? super E> order;

    public PriorityQueue() { order = null; }
    public PriorityQueue(int initialCapacity) { this(initialCapacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this.order = order; }

    public PriorityQueue(int initialCapacity, Comparator<? super E> order) {
        if (initialCapacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> elements) {
        if (elements instanceof SortedSet) order = ((SortedSet<E>) elements).comparator();
        else order = elements instanceof PriorityQueue ? ((PriorityQueue<E>) elements).order : null;
        rebuild(elements.toArray());
    }

    private void rebuild(Object[] elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        size = elements.length;
        heap = Arrays.copyOf(elements, size + 1);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, (E) heap[i]);
        modCount++;
    }

    public Comparator<? super E> comparator() { return order; }
    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E peek() { return (E) heap[0]; }
    public boolean add(E element) { return offer(element); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == heap.length) heap = Arrays.copyOf(heap, 2 * size);
        modCount++;
        rise(size, element);
        size++;
        return true;
    }

    public E poll() {
        if (size == 0) return null;
        E least = (E) heap[0], last = (E) heap[--size];
        heap[size] = null;
        if (size > 0) sink(0, last);
        modCount++;
        return least;
    }

    public E remove() {
        if (size == 0) throw new NoSuchElementException();
        return poll();
    }

    public E element() {
        if (size == 0) throw new NoSuchElementException();
        return (E) heap[0];
    }

    private int rise(int slot, E element) {
        Comparable<Object> natural = order == null ? (Comparable<Object>) element : null;
        while (slot > 0) {
            int above = (slot - 1) >> 1;
            E parent = (E) heap[above];
            if ((natural != null ? natural.compareTo(parent) : order.compare(element, parent)) >= 0) break;
            heap[slot] = parent;
            slot = above;
        }
        heap[slot] = element;
        return slot;
    }

    private int sink(int slot, E element) {
        Comparable<Object> natural = order == null ? (Comparable<Object>) element : null;
        for (int below = 2 * slot + 1; below < size; below = 2 * slot + 1) {
            E child = (E) heap[below];
            if (below + 1 < size) {
                E sibling = (E) heap[below + 1];
                if ((natural != null ? ((Comparable<Object>) child).compareTo(sibling) : order.compare(child, sibling)) > 0) {
                    child = sibling;
                    below++;
                }
            }
            if ((natural != null ? natural.compareTo(child) : order.compare(element, child)) <= 0) break;
            heap[slot] = child;
            slot = below;
        }
        heap[slot] = element;
        return slot;
    }

    /** Returns the element that filled the gap if it then rose above the slot, where an iterator would miss it. */
    private E removeAt(int slot) {
        modCount++;
        E last = (E) heap[--size];
        heap[size] = null;
        return slot < size && sink(slot, last) == slot && rise(slot, last) != slot ? last : null;
    }

    public boolean remove(Object element) {
        for (int i = 0; element != null && i < size; i++) {
            if (element.equals(heap[i])) {
                removeAt(i);
                return true;
            }
        }
        return false;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        rebuild(kept.toArray());
        return true;
    }

    public void clear() { rebuild(new Object[0]); }
    public Object[] toArray() { return Arrays.copyOf(heap, size); }
    public Iterator<E> iterator() { return new Cursor(); }

    private final class Cursor implements Iterator<E> {
        private int slot, expected = modCount;
        private E returned;
        private boolean pastHeap;
        private LinkedList<E> missed;

        public boolean hasNext() { return slot < size || missed != null && !missed.isEmpty(); }

        public E next() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            pastHeap = slot >= size;
            return returned = pastHeap ? missed.poll() : (E) heap[slot++];
        }

        public void remove() {
            if (modCount != expected) throw new ConcurrentModificationException();
            if (returned == null) throw new IllegalStateException();
            if (pastHeap) {
                int i = 0;
                while (heap[i] != returned) i++;
                removeAt(i);
            } else {
                E risen = removeAt(slot - 1);
                if (risen == null) slot--;
                else (missed == null ? missed = new LinkedList<E>() : missed).add(risen);
            }
            returned = null;
            expected = modCount;
        }
    }
}
