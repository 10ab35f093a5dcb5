package java.util;

import java.util.function.Consumer;

/** Only what StreamSupport.stream(iterable.spliterator(), false) needs: nothing runs in parallel. */
public interface Spliterator<T> {
    boolean tryAdvance(Consumer<? super T> action);
    default void forEachRemaining(Consumer<? super T> action) { while (tryAdvance(action)) {} }
}
