package java.lang;

import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;

public interface Comparable<T> {
    int compareTo(T other);
}

public interface Iterable<T> {
    Iterator<T> iterator();

    default Spliterator<T> spliterator() {
        Iterator<T> cursor = iterator();
        return action -> {
            boolean more = cursor.hasNext();
            if (more) action.accept(cursor.next());
            return more;
        };
    }

    default void forEach(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        for (T element : this) action.accept(element);
    }
}

public interface Runnable {
    void run();
}

public interface Cloneable {}

public interface AutoCloseable {
    void close() throws Exception;
}
