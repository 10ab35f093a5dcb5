import java.util.*;
import java.util.function.*;

public class GenericKit {
    sealed interface Result<T> permits Ok, Err {
        default <U> Result<U> map(Function<? super T, ? extends U> f) { return flatMap(t -> new Ok<>(f.apply(t))); }
        default <U> Result<U> flatMap(Function<? super T, Result<U>> f) { return this instanceof Ok<T> ok ? f.apply(ok.value()) : new Err<>(((Err<T>) this).why()); }
        static <T, E extends Exception> Result<T> of(Risky<T, E> r) { try { return new Ok<>(r.get()); } catch (Exception e) { return new Err<>(e.getMessage()); } }
    }
    record Ok<T>(T value) implements Result<T> {}
    record Err<T>(String why) implements Result<T> {}
    interface Risky<T, E extends Exception> { T get() throws E; }
    static abstract class Builder<B extends Builder<B>> { protected int hp; abstract B self(); B hp(int v) { hp = v; return self(); } }
    static class Mage extends Builder<Mage> { int mp; Mage self() { return this; } Mage mp(int v) { mp = v; return this; } public String toString() { return hp + "/" + mp; } }
    static class Tree<T extends Comparable<T>> implements Iterable<T> {
        private class Node { T v; Node l, r; Node(T v) { this.v = v; } }
        private Node root;
        @SafeVarargs final Tree<T> add(T... vs) { for (T v : vs) root = add(root, v); return this; }
        private Node add(Node n, T v) { if (n == null) return new Node(v); if (v.compareTo(n.v) < 0) n.l = add(n.l, v); else n.r = add(n.r, v); return n; }
        public Iterator<T> iterator() {
            return new Iterator<>() {
                final Deque<Node> path = new ArrayDeque<>();
                { descend(root); }
                private void descend(Node n) { for (; n != null; n = n.l) path.push(n); }
                public boolean hasNext() { return !path.isEmpty(); }
                public T next() { Node n = path.pop(); descend(n.r); return n.v; }
            };
        }
    }
    static class Counter<K> extends HashMap<K, Integer> {
        @Override public Integer get(Object k) { return super.getOrDefault(k, 0); }
        Counter<K> bump(K k) { put(k, get(k) + 1); return this; }
    }
    static class Bounded<E> extends LinkedList<E> {
        @Override public boolean add(E e) { super.add(e); while (size() > 3) remove(); return true; }
    }
    static class Loud<E> extends ArrayList<E> {
        int adds;
        @Override public boolean add(E e) { adds++; return super.add(e); }
        @Override public boolean addAll(Collection<? extends E> c) { adds += c.size(); return super.addAll(c); }
    }
    static class LoudSet<E> extends HashSet<E> {
        int adds;
        @Override public boolean add(E e) { adds++; return super.add(e); }
        @Override public boolean addAll(Collection<? extends E> c) { adds += c.size(); return super.addAll(c); }
    }
    static class Undo extends Stack<String> {
        @Override public String push(String s) { if (size() == 2) removeElementAt(0); return super.push(s); }
    }
    static class Best extends PriorityQueue<Integer> {
        @Override public boolean offer(Integer e) { super.offer(e); if (size() > 2) poll(); return true; }
    }
    static <T extends Number & Comparable<T>> double spread(Collection<? extends T> xs) { return Collections.max(xs).doubleValue() - Collections.min(xs).doubleValue(); }
    static <A, B, C> Function<A, Function<B, C>> curry(BiFunction<A, B, C> f) { return a -> b -> f.apply(a, b); }
    static <E extends Enum<E>> E next(E e) { E[] all = e.getDeclaringClass().getEnumConstants(); return all[(e.ordinal() + 1) % all.length]; }
    @SuppressWarnings("unchecked") static <T> T[] pair(T a, T b) { return (T[]) new Object[] {a, b}; }
    enum Op implements IntBinaryOperator, Supplier<String> {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } }, MUL("*") { public int applyAsInt(int a, int b) { return a * b; } };
        private static final Map<String, Op> BY = new HashMap<>();
        static { for (Op o : values()) BY.put(o.sign, o); }
        final String sign; Op(String s) { sign = s; } public String get() { return sign; }
    }
    public static void main(String[] args) {
        System.out.println(Result.of(() -> Integer.parseInt("12")).map(n -> n / 5.0).map(Math::round) + " " + Result.of(() -> Integer.parseInt("x")).map(Object::toString));
        System.out.println(new Mage().hp(3).mp(4).hp(5));
        for (var s : new Tree<String>().add("m", "c", "x", "a")) System.out.print(s.toUpperCase());
        System.out.println(new Counter<Character>().bump('a').bump('z').bump('a') + " " + new Counter<>().get(1));
        Bounded<Integer> b = new Bounded<>(); for (int i = 0; i < 6; i++) b.add(i); b.addAll(List.of(7, 8)); b.addLast(9); System.out.println(b); b.offer(10); System.out.println(b);
        Loud<Integer> l = new Loud<>(); l.addAll(b); Collections.addAll(l, 1, 2); LoudSet<Integer> ls = new LoudSet<>(); ls.addAll(l); System.out.println(l.adds + " " + ls.adds);
        Undo u = new Undo(); u.push("a"); u.push("b"); u.push("c"); u.add("d"); System.out.println(u);
        Best best = new Best();
        for (int i = 0; i < 5; i++) best.add(i); System.out.println(best);
        System.out.println(spread(List.of(3, 9, 4)) + " " + curry((String s, Integer n) -> s.repeat(n)).apply("ab").andThen(String::length).apply(3));
        System.out.println(next(Op.MUL) + Op.BY.get("*").get() + Arrays.stream(new int[] {2, 3, 4}).reduce(1, Op.MUL) + Op.ADD.getClass().getName() + Op.BY);
        try { String[] p = pair("a", "b"); System.out.println(p[0]); } catch (ClassCastException e) { System.out.println(e.getMessage()); }
        List raw = new ArrayList<String>(); raw.add(1); List<String> typed = raw; System.out.println(typed + " " + typed.size());
        try { for (String s : typed) System.out.println(s); } catch (ClassCastException e) { System.out.println("polluted"); }
        Map<String, List<int[]>> routes = new HashMap<>() {{ put("home", new ArrayList<>(Arrays.asList(new int[] {1, 2}, new int[] {3}))); }};
        routes.computeIfAbsent("away", k -> new LinkedList<>()).add(new int[] {9}); routes.values().forEach(r -> r.get(0)[0]++);
        routes.forEach((k, v) -> System.out.println(k + v.get(0)[0] + v.getClass().getSimpleName()));
        System.out.println(((Loud<Integer>) l.clone()).adds + " " + ((Counter<Character>) new Counter<Character>().bump('q').clone()).bump('q'));
    }
}
