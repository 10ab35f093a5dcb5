import java.math.*;
import java.util.*;
import java.util.stream.*;

public class NullHandling {
    int[] data; NullHandling next; Integer count; Boolean ready; static String nothing;
    enum Side { LEFT }
    static void check(String what, Runnable r) { try { r.run(); System.out.println(what + " ok"); } catch (NullPointerException e) { System.out.println(what + " null"); } }

    public static void main(String[] args) {
        NullHandling h = new NullHandling();
        check("length", () -> System.out.print(h.data.length)); check("store", () -> h.data[0] = 1); check("field", () -> h.next.next = h); check("increment", () -> h.count++);
        check("condition", () -> { if (h.ready) return; }); check("each", () -> { for (int n : h.data) {} }); check("switch", () -> { switch ((Side) null) { default: } });
        check("ternary", () -> { Integer n = args.length == 0 ? h.count : 0; }); check("boxed ternary", () -> { Integer n = args.length == 0 ? h.count : Integer.valueOf(0); });
        check("concat", () -> System.out.print(nothing + h.count + null + h.next.nothing)); check("equals", () -> System.out.print("a".equals(nothing))); check("compare", () -> "a".compareTo(nothing));
        check("cast", () -> System.out.print((String) (Object) null instanceof String)); check("lock", () -> { synchronized (h.next) {} }); check("unbox equal", () -> System.out.print(h.count == 0));
        check("append", () -> System.out.print(new StringBuilder().append(nothing).append(h.count))); check("sort", () -> Arrays.asList("a", null).sort(null)); check("decimal", () -> BigDecimal.ONE.add(null));
        check("toString", () -> System.out.print("" + new Object() { public String toString() { return null; } })); check("optional", () -> Stream.of((String) null).findFirst()); check("getter", () -> h.next.hashCode());
    }
}
