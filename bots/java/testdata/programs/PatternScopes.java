import java.util.*;

public class PatternScopes {
    static String describe(Object o) {
        if (!(o instanceof Number n)) {
            if (o instanceof int[] a && a.length > 0) return "ints from " + a[0];
            if (o instanceof List<?> list) return list.stream().map(PatternScopes::describe).toList().toString();
            return o instanceof CharSequence text && !text.isEmpty() ? "text " + text.length() : "other";
        }
        if (!(n instanceof Integer i) || i < 0) return "number " + n.doubleValue();
        return "count " + (i + 1);
    }

    public static void main(String[] args) {
        for (Object o : new Object[] {1, -1, 2.5f, "abc", "", new StringBuilder("x"), new int[] {4}, null, List.of(1, "a", List.of(2L))}) System.out.println(describe(o));
        Object value = 0;
        while (!(value instanceof String s)) value = (Integer) value < 3 ? (Object) ((Integer) value + 1) : "done" + value;
        System.out.println(s.toUpperCase());
        Object grid = new String[1][1];
        System.out.println((grid instanceof Object[]) + " " + (grid instanceof Comparable[][]) + " " + (grid instanceof String[]) + " " + (grid instanceof Cloneable));
        if (value instanceof final String t) { Runnable r = () -> System.out.println(t); r.run(); }
    }
}
