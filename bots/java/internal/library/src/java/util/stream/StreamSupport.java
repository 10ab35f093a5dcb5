package java.util.stream;

import java.util.Spliterator;

public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        return new Stream<T>() {
            boolean advance() { return source.tryAdvance(next -> item = next); }
        };
    }
}
