import java.util.function.*;

public class AnnotatedCode {
    @interface Author { String name() default "me"; int[] years() default {}; }
    /** A doc comment with {@code code}, a stray * and // slashes. */
    @Author(name = "Ann", years = {2024, 2025}) @Deprecated
    static public final class Old { @Deprecated(since = "2") final static private int N = 0b11; }

    @SuppressWarnings(value = "unused")
    static int twice(@Author final int n /* inline */, int... /**/ rest) { ; ; return n // trailing
            * 2; }

    public static void main(String[] args) throws java.io.IOException, InterruptedException {
        @SuppressWarnings("all") int \u0061 = twice(Old.N);
        Function<Integer, Integer> f = (final Integer x) -> x + a;
        System.out.println(f.apply(1) + " // not a comment /* nor this */ " + '"' + '\'' + 1__0 + 0_7 + 1e-2F + 0xCAFEl);
        do System.out.print("once"); while (false);
        System.out.println();
    }
}
