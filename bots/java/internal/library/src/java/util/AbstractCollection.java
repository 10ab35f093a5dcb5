package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { return removeNext(iterator(), element); }
    public boolean removeAll(Collection<?> others) { return removeIf(element -> others.contains(element)); }
    public boolean retainAll(Collection<?> others) { return removeIf(element -> !others.contains(element)); }
    public void clear() { removeIf(element -> true); }

    static boolean removeNext(Iterator<?> cursor, Object element) {
        while (cursor.hasNext()) {
            if (Objects.equals(element, cursor.next())) {
                cursor.remove();
                return true;
            }
        }
        return false;
    }

    public boolean contains(Object element) {
        for (E held : this) {
            if (element == null ? held == null : element.equals(held)) return true;
        }
        return false;
    }

    public boolean containsAll(Collection<?> others) {
        for (Object element : others) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E element : others) changed |= add(element);
        return changed;
    }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int i = 0;
        for (E element : this) array[i++] = element;
        return array;
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        if (array.length < elements.length) array = System.newArray(array, elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        if (array.length > elements.length) array[elements.length] = null;
        return array;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : String.valueOf(element));
            separator = ", ";
        }
        return text.append(']').toString();
    }
}
