package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) map.remove(key);
        else map.put(key, value);
        return value;
    }

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return entryOf(key) != null; }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }

    public V get(Object key) {
        Map.Entry<K, V> entry = entryOf(key);
        return entry == null ? null : entry.getValue();
    }

    public V remove(Object key) {
        V value = get(key);
        AbstractCollection.removeNext(keyIterator(), key);
        return value;
    }

    private Map.Entry<K, V> entryOf(Object key) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    public boolean containsValue(Object value) {
        for (V held : values()) {
            if (Objects.equals(value, held)) return true;
        }
        return false;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<K, V> entry : ((Map<K, V>) others).entrySet()) put(entry.getKey(), entry.getValue());
    }

    public Set<K> keySet() { return new KeyView<K>(this); }
    public Collection<V> values() { return new ValueView<V>(this); }

    /** Like get, but does not count as a use in a map ordered by access. */
    V peek(Object key) { return get(key); }

    Iterator<K> keyIterator() { return (Iterator<K>) cursor(MapCursor.KEYS); }

    /** Iterates over the keys, values or entries. The library's maps do so directly. */
    Iterator<?> cursor(int part) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        return new Iterator<Object>() {
            public boolean hasNext() { return entries.hasNext(); }
            public Object next() { return part == MapCursor.KEYS ? (Object) entries.next().getKey() : (Object) entries.next().getValue(); }
            public void remove() { entries.remove(); }
        };
    }

    public boolean equals(Object other) { return other == this || other instanceof Map<?, ?> that && entrySet().equals(that.entrySet()); }
    public int hashCode() { return entrySet().hashCode(); }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<K, V> entry : entrySet()) text.add(shown(entry.getKey()) + "=" + shown(entry.getValue()));
        return text.toString();
    }

    private String shown(Object part) { return part == this ? "(this Map)" : String.valueOf(part); }

    public static class SimpleEntry<K, V> extends KeyValue<K, V> {
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }
    }

    public static class SimpleImmutableEntry<K, V> extends KeyValue<K, V> {
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
