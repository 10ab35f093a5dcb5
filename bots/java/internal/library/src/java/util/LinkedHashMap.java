package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private static final class Link<K, V> extends HashMap.Node<K, V> {
        Link<K, V> older, newer;
    }

    private Link<K, V> oldest, newest;
    private final boolean accessOrder;

    public LinkedHashMap() { this(16, 0.75f, false); }
    public LinkedHashMap(int initialCapacity) { this(initialCapacity, 0.75f, false); }
    public LinkedHashMap(int initialCapacity, float loadFactor) { this(initialCapacity, loadFactor, false); }

    public LinkedHashMap(int initialCapacity, float loadFactor, boolean accessOrder) {
        super(initialCapacity, loadFactor);
        this.accessOrder = accessOrder;
        linked = true;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> others) {
        this();
        copyIn(others);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public void clear() {
        super.clear();
        oldest = newest = null;
    }

    void forget() {
        super.forget();
        oldest = newest = null;
    }

    HashMap.Node<K, V> following(HashMap.Node<K, V> node) { return node == null ? oldest : ((Link<K, V>) node).newer; }
    HashMap.Node<K, V> newLinkedNode() { return append(new Link<K, V>()); }
    void inserted() { if (removeEldestEntry(oldest)) unlink(oldest, true); }

    void used(HashMap.Node<K, V> node) {
        if (!accessOrder || node == newest) return;
        removed(node);
        append((Link<K, V>) node);
        modCount++;
    }

    void removed(HashMap.Node<K, V> node) {
        Link<K, V> link = (Link<K, V>) node;
        if (link == oldest) oldest = link.newer;
        else link.older.newer = link.newer;
        if (link == newest) newest = link.older;
        else link.newer.older = link.older;
        link.older = link.newer = null;
    }

    private Link<K, V> append(Link<K, V> link) {
        link.older = newest;
        if (newest == null) oldest = link;
        else newest.newer = link;
        return newest = link;
    }
}
