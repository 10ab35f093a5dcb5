import java.util.*;
import java.util.function.*;
import java.util.Map.Entry;
import static java.lang.Math.*;
import static java.lang.System.out;
import static java.lang.Integer.MAX_VALUE;

public strictfp class OddSyntax {
    ;
    static public final transient int record = 1, var = 2, sealed = 3, permits = 4;
    private static volatile long $cash_ = 0x7fff_ffffL, größe = 07_7;
    static int rows()[] { return new int[] {1, 2,}; }
    enum Empty {} enum Trailing { A, B, ; }
    interface Const { int N = 3; enum In { X } class Impl implements Const {} static int twice(int n) { return n * 2; } }
    @interface Tag { String[] value() default {}; int n() default 1; }
    @Tag(value = {"a"}, n = 2) @Deprecated(since = "1") static <T> T same(final @Tag T t) { return t; }
    static synchronized void idle() { synchronized (OddSyntax.class) { ; } }
    <T> OddSyntax(T t) { out.println(t); }
    OddSyntax() { this("generic constructor"); }
    static class Pair<A, B> { A a; B b; }
    public static void main(String args[]) {
        int i = 5, j = 3, to = 1, with = 2; idle(); new OddSyntax();
        out.println(i-- - --j + +-+i + (i) - (j) + (int) -to + (Integer) with + (i<j ? 1:0) + (i>>1>j>>2 ? 1 : 0));
        out.println(record + var + sealed + permits + $cash_ + größe + rows()[1] + new int[] {7}[0] + new int[2][3][1].length + "abc".length());
        List<List<Entry<String, int[]>>>deep=new ArrayList<>(); Pair<Pair<int[],?>,? super Integer>p=new Pair<>(); p.b = 4;
        out.println(OddSyntax.<Number>same(1).intValue() + Const.Impl.N + Const.twice(2) + "" + Const.In.X + Empty.values().length + Trailing.B + deep + p.b);
        for (i = 0, j = 9; i < j; i += 2, j--, out.print(i)) ; for (final char c : new char[] {'\'', '"', '\\'}) out.print(c); out.println();
        while (i --> 0) if (i > 4) if (i > 5) out.print("a"); else out.print("b"); out.println(i);
        switch (i) {} switch (j) { default: } switch (j) { case 1: case 2, 6: { out.println("six"); } case Const.N: out.println("fall"); }
        Object o = (Supplier<IntSupplier>) () -> () -> max(abs(-3), (int) PI); out.println(((Supplier<IntSupplier>) o).get().getAsInt());
        IntFunction<IntUnaryOperator> add = i > 0 ? a -> b -> a + b : a -> (var b) -> a - b; out.println(add.apply(1).applyAsInt(2));
        Function<Integer, List<String>[]> make = List[]::new; Supplier<List<String>> list = ArrayList<String>::new; out.println(make.apply(2).length + "" + list.get());
        boolean t = true, f = !t; t &= f |= true; t ^= f == t != f; out.println(t + " " + f + (t | f & !t) + ~i + -(-i) + (MAX_VALUE + 1L) + -2147483648 + - 1);
        char c = 65; final int k = 10; byte b = k; Byte boxed = k; Character d = 66; short s = (short) (b + c); long l = c; float g = l; out.println("" + c + b + boxed + d + s + l + g + (c > b) + (char) (d + 1));
        int[][] jag = new int[3][]; jag[i = 1] = new int[i + 1]; jag[1][1]--; (jag[1][0])++; (i) = 2; out.println(Arrays.deepToString(jag) + i + int[].class.getSimpleName() + void.class);
        var anon = new Object() { int n; int next() { return ++n; } }; anon.next(); anon.n *= 5; Runnable r = anon::next; r.run(); out.println(anon.n);
        a: b: for (;;) { c: switch (1) { case 1: try { break a; } finally { out.println("left"); } } }
        assert i < 0 : "ignored"; String z = switch (Trailing.A) { case A: yield "a"; case B: throw new Error(); }; out.println(z + (o instanceof final Supplier<?> q && q.get() != null));
        interface Local { int v(); } enum Level { LOW, HIGH } record Span<T extends Comparable<T>>(T lo, T hi) implements Local { public int v() { return lo.compareTo(hi); } }
        out.println(new Span<>(Level.LOW, Level.HIGH) + " " + new Span<>("a", "d").v() + new Span<>(1.0, Double.NaN).equals(new Span<>(1.0, Double.NaN)));
        OddSyntax none = null; out.println(none.record + "" + none.rows().length + java.lang.Math.min(1, 2L) + java.util.List.<java.lang.String>of());
    }
};
