package java.util;

/** What every entry of the library's maps is. */
class KeyValue<K, V> implements Map.Entry<K, V> {
    K key;
    V value;

    public K getKey() { return key; }
    public V getValue() { return value; }

    public V setValue(V replacement) {
        V old = value;
        value = replacement;
        return old;
    }

    public boolean equals(Object other) {
        return other instanceof Map.Entry<?, ?> that && Objects.equals(key, that.getKey()) && Objects.equals(value, that.getValue());
    }

    public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }
}

/** An iterator over one part of a map's entries. */
interface MapCursor extends Iterator<Object> {
    int KEYS = 0, VALUES = 1, ENTRIES = 2;
}

class KeyView<K> extends AbstractSet<K> {
    private final AbstractMap<K, ?> map;

    KeyView(AbstractMap<K, ?> map) { this.map = map; }

    public Iterator<K> iterator() { return (Iterator<K>) map.cursor(MapCursor.KEYS); }
    public int size() { return map.size(); }
    public boolean contains(Object key) { return map.containsKey(key); }
    public void clear() { map.clear(); }

    public boolean remove(Object key) {
        int before = map.size();
        map.remove(key);
        return map.size() != before;
    }
}

final class ValueView<V> extends AbstractCollection<V> {
    private final AbstractMap<?, V> map;

    ValueView(AbstractMap<?, V> map) { this.map = map; }

    public Iterator<V> iterator() { return (Iterator<V>) map.cursor(MapCursor.VALUES); }
    public int size() { return map.size(); }
}

final class EntryView<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final AbstractMap<K, V> map;

    EntryView(AbstractMap<K, V> map) { this.map = map; }

    public Iterator<Map.Entry<K, V>> iterator() { return (Iterator<Map.Entry<K, V>>) map.cursor(MapCursor.ENTRIES); }
    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public boolean remove(Object other) { return other instanceof Map.Entry<?, ?> entry && map.remove(entry.getKey(), entry.getValue()); }

    public boolean contains(Object other) {
        return other instanceof Map.Entry<?, ?> entry && map.containsKey(entry.getKey()) && Objects.equals(map.peek(entry.getKey()), entry.getValue());
    }
}
