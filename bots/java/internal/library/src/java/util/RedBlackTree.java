package java.util;

/** The textbook balanced tree. Each mirrored pair of cases is written once, with "high" naming the side. */
final class RedBlackTree<K, V> {
    static final class Node<K, V> extends KeyValue<K, V> {
        Node<K, V> parent, left, right;
        boolean red;

        Node<K, V> child(boolean high) { return high ? right : left; }

        void adopt(boolean high, Node<K, V> child) {
            if (high) right = child;
            else left = child;
            if (child != null) child.parent = this;
        }

        Node<K, V> extreme(boolean high) {
            Node<K, V> node = this;
            for (Node<K, V> next = this; next != null; next = high ? next.right : next.left) node = next;
            return node;
        }

        Node<K, V> neighbour(boolean high) {
            Node<K, V> node = high ? right : left;
            if (node != null) return node.extreme(!high);
            node = this;
            while (node.parent != null && node == (high ? node.parent.right : node.parent.left)) node = node.parent;
            return node.parent;
        }
    }

    final Comparator<? super K> order;
    Node<K, V> root;
    int size, modCount;

    RedBlackTree(Comparator<? super K> order) { this.order = order; }

    int compare(Object a, Object b) { return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare((K) a, (K) b); }

    Node<K, V> end(boolean high) { return root == null ? null : root.extreme(high); }

    Node<K, V> find(Object key) {
        Comparable<Object> natural = order == null ? (Comparable<Object>) Objects.requireNonNull(key) : null;
        Node<K, V> node = root;
        while (node != null) {
            int side = natural != null ? natural.compareTo(node.key) : order.compare((K) key, node.key);
            if (side == 0) break;
            node = side < 0 ? node.left : node.right;
        }
        return node;
    }

    /** The closest node above or below the key. */
    Node<K, V> nearest(Object key, boolean high, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int side = compare(key, node.key);
            if (side == 0) return inclusive ? node : node.neighbour(high);
            if ((side < 0) == high) best = node;
            node = side < 0 ? node.left : node.right;
        }
        return best;
    }

    V put(K key, V value) {
        if (root == null) compare(key, key); // Even the first key must be comparable.
        Node<K, V> parent = null;
        int side = 0;
        for (Node<K, V> node = root; node != null; node = side < 0 ? node.left : node.right) {
            side = order == null ? ((Comparable<Object>) key).compareTo(node.key) : order.compare(key, node.key);
            if (side == 0) return node.setValue(value);
            parent = node;
        }
        Node<K, V> added = new Node<K, V>();
        added.key = key;
        added.value = value;
        added.red = true;
        if (parent == null) root = added;
        else parent.adopt(side > 0, added);
        mendDoubleRed(added);
        size++;
        modCount++;
        return null;
    }

    private void mendDoubleRed(Node<K, V> node) {
        while (node.parent != null && node.parent.red) {
            Node<K, V> parent = node.parent, grandparent = parent.parent;
            boolean high = parent == grandparent.right;
            Node<K, V> uncle = high ? grandparent.left : grandparent.right;
            grandparent.red = true;
            if (uncle == null || !uncle.red) {
                if ((node == parent.right) != high) parent = lift(node);
                lift(parent).red = false;
                break;
            }
            parent.red = uncle.red = false;
            node = grandparent;
        }
        root.red = false;
    }

    /** Other nodes keep their identity, so an iterator may hold the next one across a deletion. */
    void delete(Node<K, V> node) {
        Node<K, V> leaving = node.left != null && node.right != null ? node.right.extreme(false) : node;
        Node<K, V> orphan = leaving.left != null ? leaving.left : leaving.right;
        Node<K, V> parent = leaving.parent == node ? leaving : leaving.parent;
        boolean lostBlack = !leaving.red;
        replace(leaving, orphan);
        if (leaving != node) {
            replace(node, leaving);
            leaving.adopt(false, node.left);
            leaving.adopt(true, node.right);
            leaving.red = node.red;
        }
        if (lostBlack) mendMissingBlack(orphan, parent);
        node.parent = node.left = node.right = null;
        size--;
        modCount++;
    }

    private void mendMissingBlack(Node<K, V> node, Node<K, V> parent) {
        while (parent != null && !isRed(node)) {
            boolean far = node == parent.left;
            Node<K, V> sibling = parent.child(far);
            if (sibling.red) {
                lift(sibling).red = false;
                parent.red = true;
                sibling = parent.child(far);
            }
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(far))) sibling = lift(sibling.child(!far));
                lift(sibling).red = parent.red;
                parent.red = sibling.child(far).red = false;
                return;
            }
            sibling.red = true;
            node = parent;
            parent = node.parent;
        }
        if (node != null) node.red = false;
    }

    private static boolean isRed(Node<?, ?> node) { return node != null && node.red; }

    /** Rotates a node into its parent's place. */
    private Node<K, V> lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean high = node == parent.right;
        replace(parent, node);
        parent.adopt(high, high ? node.left : node.right);
        node.adopt(!high, parent);
        return node;
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent != null) {
            old.parent.adopt(old == old.parent.right, node);
            return;
        }
        root = node;
        if (node != null) node.parent = null;
    }

    void clear() {
        root = null;
        size = 0;
        modCount++;
    }
}
