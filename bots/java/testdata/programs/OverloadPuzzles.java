import java.util.*;
import java.util.function.*;

public class OverloadPuzzles {
    static String f(int a, double b) { return "id"; }
    static String f(long a, float b, Object... rest) { return "lf*"; }
    static String g(Object o) { return "O"; }
    static String g(CharSequence o) { return "C"; }
    static String g(String o) { return "S"; }
    static String h(char c) { return "c"; }
    static String h(int c) { return "i"; }
    static String h(float c) { return "f"; }
    static String k(Collection<?> c) { return "coll"; }
    static <T> String k(List<T> c) { return "list"; }
    static String run(Runnable r) { return "run"; }
    static <T> String run(Supplier<T> s) { return "get"; }
    static String m(ToIntFunction<String> f) { return "toInt"; }
    static String m(Function<String, Integer> f) { return "boxed"; }
    static <T> String generic(T t) { return g(t); }

    public static void main(String[] args) {
        byte b = 1; char c = 'c';
        System.out.println(f(1, 1) + f(1L, 1) + f(b, c, null, null) + " " + g(null) + g(new StringBuilder()) + g(1) + g((CharSequence) "") + generic("") + g(args.length > 0 ? "" : 1));
        System.out.println(h(b) + h(c) + h(c + 1) + h(c++) + h(1L) + h(+c) + h(Character.valueOf(c)) + h(true ? c : 1) + h(true ? c : b) + h(c += 1) + " " + k(new ArrayList<>()) + k(new HashSet<>()) + k(List.of()));
        System.out.println(run(() -> {}) + run(() -> 1) + run(() -> g("")) + run(() -> { throw new Error(); }) + run(System::gc) + " " + m((String s) -> 1) + m((String s) -> Integer.valueOf(1)) + m(String::length));
    }
}
