package java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable {
    Object[] items;
    int size;

    public ArrayList() { items = new Object[8]; }

    public ArrayList(int initialCapacity) {
        if (initialCapacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + initialCapacity);
        items = new Object[initialCapacity];
    }

    public ArrayList(Collection<? extends E> elements) {
        items = elements.toArray();
        size = items.length;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }

    public E get(int index) {
        if (index < 0 || index >= size) throw Objects.outOfBounds(index, size);
        return (E) items[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) throw Objects.outOfBounds(index, size);
        E old = (E) items[index];
        items[index] = element;
        return old;
    }

    public boolean add(E element) {
        if (size == items.length) reserve(size + 1);
        items[size++] = element;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        items[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) { return insert(size, others.toArray()); }
    public boolean addAll(int index, Collection<? extends E> others) { return insert(index, others.toArray()); }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, items, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int width) {
        if (index < 0 || index > size) throw badIndex(index, size);
        if (size + width > items.length) reserve(size + width);
        System.arraycopy(items, index, items, index + width, size - index);
        size += width;
        modCount++;
    }

    private void reserve(int capacity) {
        Object[] larger = new Object[capacity > 2 * size ? capacity : 2 * size];
        System.arraycopy(items, 0, larger, 0, size);
        items = larger;
    }

    public void ensureCapacity(int capacity) { if (capacity > items.length) reserve(capacity); }
    public void trimToSize() { items = toArray(); }

    public E remove(int index) {
        if (index < 0 || index >= size) throw Objects.outOfBounds(index, size);
        E removed = (E) items[index];
        if (index < --size) System.arraycopy(items, index + 1, items, index, size - index);
        items[size] = null;
        modCount++;
        return removed;
    }

    protected void removeRange(int fromIndex, int toIndex) {
        System.arraycopy(items, toIndex, items, fromIndex, size - toIndex);
        Arrays.fill(items, size - (toIndex - fromIndex), size, null);
        size -= toIndex - fromIndex;
        modCount++;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        // The filter sees the list whole, and one that throws leaves it so.
        Object[] kept = new Object[size];
        int count = 0, expected = modCount;
        for (int i = 0; i < kept.length; i++) {
            if (!filter.test((E) items[i])) kept[count++] = items[i];
        }
        if (modCount != expected) throw new ConcurrentModificationException();
        if (count == size) return false;
        items = kept;
        size = count;
        modCount++;
        return true;
    }

    public int indexOf(Object element) {
        if (element == null) return super.indexOf(null);
        for (int i = 0; i < size; i++) {
            if (element.equals(items[i])) return i;
        }
        return -1;
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < size; i++) {
            action.accept((E) items[i]);
            if (modCount != expected) throw new ConcurrentModificationException();
        }
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        StableSort.sort(items, 0, size, order);
        if (modCount++ != expected) throw new ConcurrentModificationException();
    }

    public Object[] toArray() {
        Object[] array = new Object[size];
        System.arraycopy(items, 0, array, 0, size);
        return array;
    }

    public Object clone() {
        ArrayList<E> copy = System.shallowCopy(this);
        copy.items = System.resized(items, size);
        return copy;
    }

    public Iterator<E> iterator() { return new Cursor<E>(this); }

    /** The hottest iterator of all, so it makes no calls of its own. */
    private static final class Cursor<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int index, expected, removedUpTo;

        Cursor(ArrayList<E> list) {
            this.list = list;
            expected = list.modCount;
        }

        public boolean hasNext() { return index != list.size; }

        public E next() {
            if (list.modCount != expected) throw new ConcurrentModificationException();
            if (index >= list.size) throw new NoSuchElementException();
            return (E) list.items[index++];
        }

        public void remove() {
            if (index == removedUpTo) throw new IllegalStateException();
            if (list.modCount != expected) throw new ConcurrentModificationException();
            list.remove(--index);
            removedUpTo = index;
            expected = list.modCount;
        }
    }
}
