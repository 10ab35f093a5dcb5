package java.util;

public class Stack<E> extends Vector<E> {
    public E push(E item) {
        modCount++;
        elements.add(item);
        return item;
    }

    public E pop() {
        if (elements.size == 0) throw new EmptyStackException();
        modCount++;
        return elements.remove(elements.size - 1);
    }

    public E peek() {
        if (elements.size == 0) throw new EmptyStackException();
        return (E) elements.items[elements.size - 1];
    }

    public boolean empty() { return elements.size == 0; }

    public int search(Object item) {
        int index = lastIndexOf(item);
        return index < 0 ? -1 : elements.size - index;
    }
}
