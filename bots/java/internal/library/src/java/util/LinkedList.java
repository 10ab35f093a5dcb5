package java.util;

import java.util.function.Predicate;

/**
 * Kept as a ring, which needs no allocation for each element: element i is items[(head + i) & (items.length - 1)].
 * The host reads a rocket's path from these fields.
 */
public class LinkedList<E> extends AbstractList<E> implements List<E>, UnboundedDeque<E>, Cloneable {
    Object[] items = new Object[16];
    int head, size;

    public LinkedList() {}
    public LinkedList(Collection<? extends E> elements) { addAll(elements); }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }

    public void push(E element) {
        if (size == items.length) grow();
        head = (head - 1) & (items.length - 1);
        items[head] = element;
        size++;
        modCount++;
    }

    public boolean add(E element) {
        if (size == items.length) grow();
        items[(head + size++) & (items.length - 1)] = element;
        modCount++;
        return true;
    }

    // These do not call add, which a subclass may have overridden in order to call them.
    public void addLast(E element) { insert(size, element); }

    public boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > size) throw badIndex(index, size);
        Object[] added = others.toArray();
        for (Object element : added) insert(index++, element);
        return added.length > 0;
    }

    public E poll() {
        if (size == 0) return null;
        E first = (E) items[head];
        items[head] = null;
        head = (head + 1) & (items.length - 1);
        size--;
        modCount++;
        return first;
    }

    public E pollLast() {
        if (size == 0) return null;
        int slot = (head + --size) & (items.length - 1);
        E last = (E) items[slot];
        items[slot] = null;
        modCount++;
        return last;
    }

    public E peek() { return (E) items[head]; }
    public E peekLast() { return (E) items[(head + size - 1) & (items.length - 1)]; }

    public E get(int index) {
        if (index < 0 || index >= size) throw badIndex(index, size);
        return (E) items[(head + index) & (items.length - 1)];
    }

    public E set(int index, E element) {
        E old = get(index);
        items[(head + index) & (items.length - 1)] = element;
        return old;
    }

    public void add(int index, E element) {
        if (index < 0 || index > size) throw badIndex(index, size);
        insert(index, element);
    }

    private void insert(int index, Object element) {
        if (size == items.length) grow();
        if (index < size - index) {
            head = (head - 1) & (items.length - 1);
            slideGap(0, index);
        } else if (index < size) {
            slideGap(size, index);
        }
        items[(head + index) & (items.length - 1)] = element;
        size++;
        modCount++;
    }

    public E remove(int index) {
        E removed = get(index);
        if (index < size - index) {
            slideGap(index, 0);
            items[head] = null;
            head = (head + 1) & (items.length - 1);
        } else {
            slideGap(index, size - 1);
            items[(head + size - 1) & (items.length - 1)] = null;
        }
        size--;
        modCount++;
        return removed;
    }

    /** Moves the elements between two positions by one, so that the free position is "to" instead of "from". */
    private void slideGap(int from, int to) {
        int mask = items.length - 1, step = from < to ? 1 : -1;
        for (int i = from; i != to; i += step) items[(head + i) & mask] = items[(head + i + step) & mask];
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        addAll(kept);
        return true;
    }

    public void clear() {
        items = new Object[16];
        head = size = 0;
        modCount++;
    }

    private void grow() {
        items = unrolled(2 * size);
        head = 0;
    }

    private Object[] unrolled(int length) {
        Object[] array = new Object[length];
        int beforeWrap = Math.min(size, items.length - head);
        System.arraycopy(items, head, array, 0, beforeWrap);
        System.arraycopy(items, 0, array, beforeWrap, size - beforeWrap);
        return array;
    }

    public Object[] toArray() { return unrolled(size); }

    public Object clone() {
        LinkedList<E> copy = System.shallowCopy(this);
        copy.items = items.clone();
        return copy;
    }

    public Iterator<E> iterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int start) {
        if (start < 0 || start > size) throw badIndex(start, size);
        return new ListCursor<E>(this, start) {
            public boolean hasNext() { return index < size; }

            public E next() {
                if (modCount != expected || index >= size) throw failure();
                return (E) items[(head + (returned = index++)) & (items.length - 1)];
            }
        };
    }

    public Iterator<E> descendingIterator() {
        return new ListCursor<E>(this, size) {
            public boolean hasNext() { return index > 0; }
            public E next() { return previous(); }
        };
    }
}
