import java.util.*;

public class GenericContainers {
    static class Tree<T extends Comparable<? super T>> implements Iterable<T> {
        private class Node { T value; Node left, right; Node(T value) { this.value = value; } }
        private Node root;
        @SafeVarargs static <T extends Comparable<? super T>> Tree<T> of(T... values) { Tree<T> t = new Tree<>(); for (T v : values) t.root = t.insert(t.root, v); return t; }
        private Node insert(Node n, T v) {
            if (n == null) return new Node(v);
            if (v.compareTo(n.value) < 0) n.left = insert(n.left, v); else n.right = insert(n.right, v);
            return n;
        }
        public Iterator<T> iterator() {
            Deque<Node> stack = new ArrayDeque<>();
            return new Iterator<>() {
                Node at = root;
                public boolean hasNext() { return at != null || !stack.isEmpty(); }
                public T next() { for (; at != null; at = at.left) stack.push(at); Node n = stack.pop(); at = n.right; return n.value; }
            };
        }
    }
    static class Ring<E> { @SuppressWarnings("unchecked") E[] items = (E[]) new Object[2]; int n; Ring<E> add(E e) { items[n++ % 2] = e; return this; } E get(int i) { return items[i]; } }
    static double total(Collection<? extends Number> numbers) { double t = 0; for (Number n : numbers) t += n.doubleValue(); return t; }
    static void fill(List<? super Integer> sink) { sink.add(4); }
    static <T extends Number & Comparable<T>> int larger(T a, T b) { return (a.compareTo(b) > 0 ? a : b).intValue(); }
    static abstract class Builder<B extends Builder<B>> { String text = ""; abstract B self(); B word(String w) { text += w; return self(); } }
    static class Loud extends Builder<Loud> { Loud self() { return this; } String shout() { return text.toUpperCase(); } }

    public static void main(String[] args) {
        for (String s : Tree.of("m", "c", "x", "a")) System.out.print(s);
        Tree.of(3, 1, 2).forEach(n -> System.out.print(n * 2));
        List<Number> numbers = new ArrayList<>(Arrays.asList(1, 2.5, 3L));
        fill(numbers);
        System.out.println(" " + total(numbers) + " " + larger(2.5, 7.5) + " " + new Ring<String>().add("a").add("b").add("cc").get(0).length() + new Loud().word("a").word("b").shout());
        List raw = new ArrayList<String>(); raw.add(5);
        List<String> polluted = raw;
        try { String s = polluted.get(0); System.out.println(s); } catch (ClassCastException e) { System.out.println("polluted " + raw.get(0)); }
        List<Integer>[] buckets = new List[2]; buckets[1] = Collections.<Integer>emptyList();
        System.out.println(Arrays.toString(buckets));
    }
}
