package java.util;

/**
 * The JDK turns a long chain into a red-black tree, which changes the order of iteration: the root comes first,
 * and a new key follows its parent. This keeps such a tree beside the chain only to put the chain in that order.
 */
final class CrowdedBin<K, V> {
    private static final int SHORT_CHAIN = 6;

    private final RedBlackTree<HashMap.Node<K, V>, Object> tree = new RedBlackTree<HashMap.Node<K, V>, Object>((a, b) -> compare(a, b));
    private HashMap.Node<K, V>[] bins;
    private int bin;

    CrowdedBin(HashMap.Node<K, V>[] bins, int bin) {
        this.bins = bins;
        this.bin = bin;
        for (HashMap.Node<K, V> node = bins[bin]; node != null; node = node.next) tree.put(node, null);
        putRootFirst();
    }

    private static int compare(HashMap.Node<?, ?> a, HashMap.Node<?, ?> b) {
        if (a == b) return 0;
        int order = Integer.compare(a.hash, b.hash);
        Object x = a.key, y = b.key;
        if (order == 0 && x instanceof Comparable && y != null && x.getClass() == y.getClass()) order = ((Comparable<Object>) x).compareTo(y);
        // The JDK's last resort is the identity hash, which no program can rely on.
        return order != 0 ? order : 1;
    }

    void add(HashMap.Node<K, V> node) {
        RedBlackTree.Node<HashMap.Node<K, V>, Object> parent = tree.root;
        for (RedBlackTree.Node<HashMap.Node<K, V>, Object> at = parent; at != null; at = compare(node, at.key) < 0 ? at.left : at.right) parent = at;
        node.next = parent.key.next;
        parent.key.next = node;
        tree.put(node, null);
        putRootFirst();
    }

    /** Forgets a node that has left the chain, and says whether the bin is still crowded. */
    boolean remove(HashMap.Node<K, V> node, boolean mayReorder) {
        RedBlackTree.Node<HashMap.Node<K, V>, Object> at = tree.root;
        if (bins[bin] == null || mayReorder && (at.right == null || at.left == null || at.left.left == null)) return false;
        at = tree.end(false);
        while (at.key != node) at = at.neighbour(true);
        tree.delete(at);
        if (mayReorder) putRootFirst();
        return true;
    }

    private void putRootFirst() {
        HashMap.Node<K, V> root = tree.root.key;
        HashMap.detach(bins, bin, root);
        root.next = bins[bin];
        bins[bin] = root;
    }

    /** Finds what remains crowded once the table has doubled. */
    static <K, V> CrowdedBin<K, V>[] split(CrowdedBin<K, V>[] old, HashMap.Node<K, V>[] bins) {
        CrowdedBin<K, V>[] crowded = new CrowdedBin[bins.length];
        for (int bin = 0; bin < bins.length; bin++) {
            CrowdedBin<K, V> before = old[bin % old.length];
            if (before == null) continue;
            int length = 0;
            for (HashMap.Node<K, V> node = bins[bin]; node != null; node = node.next) length++;
            if (length <= SHORT_CHAIN) continue;
            if (length < before.tree.size) {
                crowded[bin] = new CrowdedBin<K, V>(bins, bin);
            } else {
                crowded[bin] = before;
                before.bins = bins;
                before.bin = bin;
            }
        }
        return crowded;
    }
}
