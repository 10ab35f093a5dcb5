package java.util;

/** A live window on part of a list. */
final class SubList<E> extends AbstractList<E> implements RandomAccess {
    private final AbstractList<E> whole;
    private final int offset;
    private int size;

    SubList(AbstractList<E> whole, int offset, int size) {
        this.whole = whole;
        this.offset = offset;
        this.size = size;
        modCount = whole.modCount;
    }

    public int size() {
        if (whole.modCount != modCount) throw new ConcurrentModificationException();
        return size;
    }

    public E get(int index) { return whole.get(offset + Objects.checkIndex(index, size())); }
    public E set(int index, E element) { return whole.set(offset + Objects.checkIndex(index, size()), element); }

    public void add(int index, E element) {
        if (index < 0 || index > size()) throw badIndex(index, size);
        whole.add(offset + index, element);
        resized(1);
    }

    public E remove(int index) {
        E removed = whole.remove(offset + Objects.checkIndex(index, size()));
        resized(-1);
        return removed;
    }

    protected void removeRange(int fromIndex, int toIndex) {
        whole.removeRange(offset + fromIndex, offset + toIndex);
        resized(fromIndex - toIndex);
    }

    private void resized(int change) {
        size += change;
        modCount = whole.modCount;
    }
}
