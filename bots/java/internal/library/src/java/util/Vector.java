package java.util;

import java.util.function.*;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable {
    ArrayList<E> elements;

    public Vector() { this(10); }
    public Vector(int initialCapacity) { elements = new ArrayList<E>(initialCapacity); }
    public Vector(int initialCapacity, int increment) { this(initialCapacity); }
    public Vector(Collection<? extends E> initial) { elements = new ArrayList<E>(initial); }

    public int size() { return elements.size; }
    public boolean isEmpty() { return elements.size == 0; }
    public E get(int index) { return (E) elements.items[checked(index)]; }
    public E set(int index, E element) { return elements.set(checked(index), element); }

    private int checked(int index) {
        if (index >= elements.size) throw new ArrayIndexOutOfBoundsException(index);
        if (index < 0) throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + capacity());
        return index;
    }

    private int present(int index) {
        if (index >= elements.size) throw new ArrayIndexOutOfBoundsException(index + " >= " + elements.size);
        return index;
    }

    public boolean add(E element) {
        modCount++;
        return elements.add(element);
    }

    public void add(int index, E element) {
        if (index < 0 || index > elements.size) throw new ArrayIndexOutOfBoundsException(index + " > " + elements.size);
        modCount++;
        elements.add(index, element);
    }

    public E remove(int index) {
        modCount++;
        return elements.remove(checked(index));
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > elements.size) throw new ArrayIndexOutOfBoundsException(index);
        modCount++;
        return elements.addAll(index, others);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        boolean changed = elements.removeIf(filter);
        if (changed) modCount++;
        return changed;
    }

    public E elementAt(int index) { return get(present(index)); }
    public int lastIndexOf(Object element, int from) { return subList(0, from + 1).lastIndexOf(element); }

    public int indexOf(Object element, int from) {
        int found = subList(Math.min(from, size()), size()).indexOf(element);
        return found < 0 ? -1 : from + found;
    }

    public E firstElement() {
        if (isEmpty()) throw new NoSuchElementException();
        return get(0);
    }

    public E lastElement() {
        if (isEmpty()) throw new NoSuchElementException();
        return get(elements.size - 1);
    }

    public void setSize(int size) {
        removeRange(size, elements.size);
        while (elements.size < size) add(null);
    }

    public void addElement(E element) { add(element); }
    public void insertElementAt(E element, int index) { add(index, element); }
    public void setElementAt(E element, int index) { set(present(index), element); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeElementAt(int index) { remove(present(index)); }
    public void removeAllElements() { clear(); }
    public void copyInto(Object[] array) { System.arraycopy(elements.items, 0, array, 0, elements.size); }
    public void ensureCapacity(int capacity) { elements.ensureCapacity(capacity); }
    public int capacity() { return elements.items.length; }
    public void trimToSize() { elements.trimToSize(); }
    public Enumeration<E> elements() { return Collections.enumeration(this); }
    public Object[] toArray() { return elements.toArray(); }
    public void forEach(Consumer<? super E> action) { elements.forEach(action); }

    public Object clone() {
        Vector<E> copy = System.shallowCopy(this);
        copy.elements = new ArrayList<E>(elements);
        return copy;
    }
}
