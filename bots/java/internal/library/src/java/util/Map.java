package java.util;

import java.util.function.*;

public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);

        static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey() {
            return (a, b) -> a.getKey().compareTo(b.getKey());
        }

        static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue() {
            return (a, b) -> a.getValue().compareTo(b.getValue());
        }

        static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) {
            return (a, b) -> order.compare(a.getKey(), b.getKey());
        }

        static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            return (a, b) -> order.compare(a.getValue(), b.getValue());
        }

        static <K, V> Map.Entry<K, V> copyOf(Map.Entry<? extends K, ? extends V> entry) {
            return Map.<K, V>entry(entry.getKey(), entry.getValue());
        }
    }

    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    /** The value for a key, or null. */
    V get(Object key);
    /** Sets a key's value, and returns the old one or null. */
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<? extends K, ? extends V> others);
    void clear();
    /** A live view of the keys. */
    Set<K> keySet();
    Collection<V> values();
    /** A live view of the pairs of key and value. */
    Set<Map.Entry<K, V>> entrySet();

    /** The value for a key, or the fallback if the key is absent. */
    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null || containsKey(key) ? value : fallback;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        for (Entry<K, V> entry : entrySet()) entry.setValue(function.apply(entry.getKey(), entry.getValue()));
    }

    /** Sets a value only if the key has none. */
    default V putIfAbsent(K key, V value) {
        V present = get(key);
        return present != null ? present : put(key, value);
    }

    default boolean remove(Object key, Object value) {
        boolean held = containsKey(key) && Objects.equals(get(key), value);
        if (held) remove(key);
        return held;
    }

    default boolean replace(K key, V oldValue, V newValue) {
        boolean held = containsKey(key) && Objects.equals(get(key), oldValue);
        if (held) put(key, newValue);
        return held;
    }

    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

    /** The value for a key, first made by the function if there is none. */
    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V value = get(key);
        if (value != null) return value;
        value = function.apply(key);
        if (value != null) put(key, value);
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        V present = get(key);
        return present == null ? null : AbstractMap.<K, V>putOrRemove(this, key, function.apply(key, present));
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return AbstractMap.<K, V>putOrRemove(this, key, function.apply(key, get(key)));
    }

    /** Sets the value, or combines it with the present one: merge(key, 1, Integer::sum) counts. */
    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        V present = get(key);
        if (present != null) value = function.apply(present, value);
        return AbstractMap.<K, V>putOrRemove(this, key, value);
    }

    static <K, V> Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<K, V>(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) { return ReadOnlyMap.<K, V>ofEntries(entries); }
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) { return ReadOnlyMap.<K, V>ofEntries(map.entrySet().toArray()); }

    static <K, V> Map<K, V> of() {
        return ReadOnlyMap.<K, V>ofPairs();
    }
    static <K, V> Map<K, V> of(K k1, V v1) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8, V v8) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return ReadOnlyMap.<K, V>ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
    }
}
