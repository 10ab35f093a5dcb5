package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected int modCount;

    protected AbstractList() {}

    static IndexOutOfBoundsException badIndex(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    public abstract E get(int index);

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > size()) throw badIndex(index, size());
        Object[] added = others.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    public boolean addAll(Collection<? extends E> others) { return addAll(size(), others); }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) remove(index);
        return index >= 0;
    }

    protected void removeRange(int fromIndex, int toIndex) {
        while (toIndex > fromIndex) remove(--toIndex);
    }

    public void clear() { removeRange(0, size()); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }

    public int indexOf(Object element) {
        for (int i = 0, size = size(); i < size; i++) {
            if (element == null ? get(i) == null : element.equals(get(i))) return i;
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        int i = size() - 1;
        while (i >= 0 && !Objects.equals(element, get(i))) i--;
        return i;
    }

    public Iterator<E> iterator() { return new ListCursor<E>(this, 0); }
    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > size()) throw badIndex(index, size());
        return new ListCursor<E>(this, index);
    }

    public List<E> subList(int fromIndex, int toIndex) {
        if (fromIndex < 0) throw new IndexOutOfBoundsException("fromIndex = " + fromIndex);
        if (toIndex > size()) throw new IndexOutOfBoundsException("toIndex = " + toIndex);
        if (fromIndex > toIndex) throw new IllegalArgumentException("fromIndex(" + fromIndex + ") > toIndex(" + toIndex + ")");
        return new SubList<E>(this, fromIndex, toIndex - fromIndex);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List) || ((List<?>) other).size() != size()) return false;
        int i = 0;
        for (Object element : (List<?>) other) {
            if (!Objects.equals(get(i++), element)) return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (int i = 0, size = size(); i < size; i++) {
            E element = get(i);
            hash = 31 * hash + (element == null ? 0 : element.hashCode());
        }
        return hash;
    }
}
