package java.util;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable {
    final K[] universe;
    private final KeyValue<K, V>[] entries;
    private int size;

    EnumMap(K[] universe) {
        this.universe = universe;
        entries = new KeyValue[universe.length];
    }

    public EnumMap(Class<K> keyType) { this(keyType.getEnumConstants()); }

    public EnumMap(Map<K, ? extends V> others) {
        this(EnumMap.<K>universeOf(others));
        putAll(others);
    }

    private static <K extends Enum<K>> K[] universeOf(Map<K, ?> map) {
        if (map instanceof EnumMap) return ((EnumMap<K, ?>) map).universe;
        if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return map.keySet().iterator().next().getDeclaringClass().getEnumConstants();
    }

    private KeyValue<K, V> find(Object key) {
        int ordinal = key instanceof Enum ? ((Enum<?>) key).ordinal() : universe.length;
        return ordinal < universe.length && universe[ordinal] == key ? entries[ordinal] : null;
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        KeyValue<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        int ordinal = key.ordinal();
        if (entries[ordinal] != null) return entries[ordinal].setValue(value);
        entries[ordinal] = new AbstractMap.SimpleEntry<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        KeyValue<K, V> entry = find(key);
        if (entry == null) return null;
        entries[entry.key.ordinal()] = null;
        size--;
        return entry.value;
    }

    public void clear() {
        Arrays.fill(entries, null);
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() { return new EntryView<K, V>(this); }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }

    Iterator<?> cursor(int part) {
        return new MapCursor() {
            private int ordinal;
            private K removable;

            public boolean hasNext() {
                while (ordinal < entries.length && entries[ordinal] == null) ordinal++;
                return ordinal < entries.length;
            }

            public Object next() {
                if (!hasNext()) throw new NoSuchElementException();
                KeyValue<K, V> entry = entries[ordinal++];
                removable = entry.key;
                if (part == ENTRIES) return entry;
                return part == KEYS ? (Object) entry.key : (Object) entry.value;
            }

            public void remove() {
                if (removable == null) throw new IllegalStateException();
                EnumMap.this.remove(removable);
                removable = null;
            }
        };
    }
}
