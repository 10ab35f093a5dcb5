import java.util.*;
import java.util.function.*;

public class RegisterHazards {
    static int calls;
    static class Box { int n; Box next; Box(Box next) { this.next = next; } }
    static class Broken { static int n = 1 / calls; static void touch() {} }
    static class Parent { static { System.out.println("parent"); } static int p = 1; }
    static class Child extends Parent { static { System.out.println("child " + p); } static int twice(int n) { return 2 * n; } }

    static int id(int n) { return n; }
    static int boom() { throw new IllegalStateException("boom"); }

    static int overridden() {
        int n = 1;
        try {
            try { return n; } finally {
                n = 5;
                inner: try { return 2; } finally { break inner; }
            }
        } finally { System.out.println("n " + n); }
    }

    static String climbs(int start) {
        StringBuilder log = new StringBuilder();
        outer:
        for (int i = start; i < 4; i++) {
            try {
                try {
                    if (i == 0) continue;
                    if (i == 1) throw new RuntimeException();
                    if (i == 2) break outer;
                    return log.append("r").toString();
                } finally { log.append("a").append(i); }
            } catch (RuntimeException e) { log.append("c"); } finally { log.append("b"); }
        }
        return log.toString();
    }

    public static void main(String[] args) {
        int a = 1, b = 2;
        System.out.println(a + (a = 5) + a + " " + (a++ - --a * (a += 2)) + " " + Math.max(a, a = 0) + " " + Math.min(b++, b++));
        System.out.println((a = 3) + (a = 4) + " " + ((b = 1) < (b = 2)) + " " + (a > 0 ? a : b) * (a = 10));
        a = Math.max(b, a);
        a = Math.abs(a - 20) + Math.max(Math.min(a, 3), Math.abs(-b)) + a;
        b = b > 1 ? a + b : b;
        int[] row = {0, 1, 2, 3}, other = {9, 8, 7, 6};
        int i = 1;
        row[i] = i = 3;
        row[i--] += row[i--] + (row = other)[i];
        System.out.println(a + " " + b + " " + i + Arrays.toString(row));
        Box box = new Box(null);
        box = new Box(box);
        Box first = box;
        box.next = box = new Box(box);
        System.out.println((first.next == box) + " " + (box.next == first));
        row = new int[] {row[3], row[2], row.length};
        row = new int[row.length + row[0]];
        String text = "t";
        text = text + (text = "u") + text + 1 + 'c' + 2L + 1.5f + null + true;
        System.out.println(row.length + text);

        Object kept = "kept", number = 5;
        try { kept = (String) number; } catch (ClassCastException e) { System.out.println(kept + " " + e.getMessage()); }
        try { a = 7; a = a + boom(); } catch (IllegalStateException e) { System.out.println(a); }
        try { a = a / (a - 7); } catch (ArithmeticException e) { System.out.println(a + e.getMessage()); }
        System.out.println(100 + id(1) * switch (a) { case 7 -> { try { yield boom(); } catch (RuntimeException e) { yield id(3); } finally { id(9); } } default -> 0; });
        System.out.println(overridden() + " " + climbs(0) + " " + climbs(3));

        System.out.println(10 * a + Child.twice(id(4)));
        for (int n = 0; n < 2; n++) {
            try { Broken.touch(); } catch (Throwable t) { System.out.println(t.getClass().getName() + " " + t.getMessage()); }
        }
        double nan = 0.0 / calls;
        System.out.println((nan < 1) + " " + !(nan >= 1) + " " + (nan != nan) + " " + !(nan == nan) + " " + (nan > 1 || nan <= 1));
        int most = Integer.MAX_VALUE, least = Integer.MIN_VALUE, minusOne = -1;
        long lowest = Long.MIN_VALUE;
        System.out.println((most <= Integer.MAX_VALUE) + " " + (most > Integer.MAX_VALUE) + " " + (most - Integer.MIN_VALUE) + " " + least / minusOne + " " + least % minusOne
            + " " + -least + " " + lowest / minusOne + " " + lowest % minusOne + " " + (least >>> 0) + " " + (minusOne >>> 33) + " " + (lowest >> 65) + " " + (lowest & -2) + " " + (char) minusOne % 7);
        for (int key : new int[] {least, -1, 0, 1000000, most}) {
            switch (key) { case Integer.MIN_VALUE: System.out.print("least "); case 1000000: System.out.print("million "); break; default: System.out.print("other "); case 0: System.out.print("zero "); }
        }
        Object[] strings = new String[1];
        try { strings[0] = 1; } catch (ArrayStoreException e) { System.out.println(e.getMessage()); }
        List raw = new ArrayList<String>();
        raw.add(4);
        List<Box> boxes = raw;
        try { boxes.get(0).n++; } catch (ClassCastException e) { System.out.println("not a box"); }
    }
}
