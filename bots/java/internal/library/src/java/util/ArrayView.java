package java.util;

/** The fixed-size list of Arrays.asList, which writes through to its array. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess {
    private final E[] items;

    ArrayView(E[] items) {
        if (items == null) throw new NullPointerException();
        this.items = items;
    }

    public int size() { return items.length; }
    public E get(int index) { return items[index]; }
    public void sort(Comparator<? super E> order) { StableSort.sort(items, 0, items.length, order); }

    public boolean remove(Object element) { return removeNext(iterator(), element); }

    public E set(int index, E element) {
        E old = items[index];
        items[index] = element;
        return old;
    }

    public Object[] toArray() {
        Object[] array = new Object[items.length];
        System.arraycopy(items, 0, array, 0, array.length);
        return array;
    }

    public Iterator<E> iterator() { return new Cursor<E>(items); }

    static class Cursor<E> implements Iterator<E> {
        private final E[] items;
        private int index;

        Cursor(E[] items) { this.items = items; }
        public boolean hasNext() { return index < items.length; }

        public E next() {
            if (index == items.length) throw new NoSuchElementException();
            return items[index++];
        }
    }
}
