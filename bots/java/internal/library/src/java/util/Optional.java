package java.util;

import java.util.function.*;
import java.util.stream.Stream;

public final class Optional<T> {
    private static final Optional<Object> EMPTY = new Optional<Object>(null);

    private final T value;

    private Optional(T value) { this.value = value; }

    static NoSuchElementException noValue() { return new NoSuchElementException("No value present"); }

    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
    public static <T> Optional<T> ofNullable(T value) { return value == null ? (Optional<T>) EMPTY : new Optional<T>(value); }

    public static <T> Optional<T> of(T value) {
        if (value == null) throw new NullPointerException();
        return new Optional<T>(value);
    }

    /** The value, or NoSuchElementException if there is none. */
    public T get() {
        if (value == null) throw noValue();
        return value;
    }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) { if (value != null) action.accept(value); else otherwise.run(); }
    public Optional<T> filter(Predicate<? super T> predicate) { return value == null || predicate.test(value) ? this : (Optional<T>) EMPTY; }

    /** Applies the function to the value, if there is one. */
    public <U> Optional<U> map(Function<? super T, ? extends U> mapper) {
        return value == null ? (Optional<U>) EMPTY : Optional.<U>ofNullable(mapper.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> mapper) {
        return value == null ? (Optional<U>) EMPTY : (Optional<U>) Objects.requireNonNull(mapper.apply(value));
    }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> supplier) {
        return value != null ? this : (Optional<T>) Objects.requireNonNull(supplier.get());
    }

    public Stream<T> stream() { return Stream.ofNullable(value); }
    /** The value, or the other one if there is none. */
    public T orElse(T other) { return value != null ? value : other; }
    public T orElseGet(Supplier<? extends T> supplier) { return value != null ? value : supplier.get(); }
    public T orElseThrow() { return get(); }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (value == null) throw failure.get();
        return value;
    }

    public boolean equals(Object other) { return other instanceof Optional<?> that && Objects.equals(value, that.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}
