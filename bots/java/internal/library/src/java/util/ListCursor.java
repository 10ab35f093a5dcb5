package java.util;

/** The fail-fast iterator of every list. */
class ListCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    int index, expected;
    int returned = -1;

    ListCursor(AbstractList<E> list, int index) {
        this.list = list;
        this.index = index;
        expected = list.modCount;
    }

    public boolean hasNext() { return index != list.size(); }
    public boolean hasPrevious() { return index > 0; }
    public int nextIndex() { return index; }
    public int previousIndex() { return index - 1; }

    public E next() {
        if (list.modCount != expected || index >= list.size()) throw failure();
        return list.get(returned = index++);
    }

    public E previous() {
        if (list.modCount != expected || index == 0) throw failure();
        return list.get(returned = --index);
    }

    public void remove() {
        list.remove(returnedIndex());
        index = returned;
        returned = -1;
        expected = list.modCount;
    }

    public void set(E element) { list.set(returnedIndex(), element); }

    public void add(E element) {
        if (list.modCount != expected) throw failure();
        list.add(index, element);
        index++;
        returned = -1;
        expected = list.modCount;
    }

    private int returnedIndex() {
        if (returned < 0) throw new IllegalStateException();
        if (list.modCount != expected) throw failure();
        return returned;
    }

    final RuntimeException failure() {
        if (list.modCount != expected) return new ConcurrentModificationException();
        return new NoSuchElementException();
    }
}
