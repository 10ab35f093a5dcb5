import java.util.*;

public class ShadowedNames {
    static class List<T> { T head; List<T> tail; List(T head, List<T> tail) { this.head = head; this.tail = tail; } }
    static class Point { int record, var, sealed, permits; }
    static class Math { static int max(int a, int b) { return -1; } }
    static int value = 1;
    static int value(int value) { return value + ShadowedNames.value; }
    static class Outer { int x = 1; void hello() { System.out.println("outer"); } class Base { int x = 2; void hello() { System.out.println("base"); } } class Derived extends Base { void run() { hello(); Outer.this.hello(); System.out.println(x + Outer.this.x); } } }

    public static void main(String[] args) {
        List<List<String>> mine = new List<>(new List<>("a", null), null);
        java.util.List<java.util.Map<String, java.util.List<Integer>>> theirs = new java.util.ArrayList<>();
        String String = "text"; Point Point = new Point(); int $a = 1, _b = 2, größe = 3;
        Point.record = Point.var = $a + _b; var var = größe;
        System.out.println(mine.head.head + theirs + String.length() + Point.record + var + Math.max(1, 2) + java.lang.Math.max(1, 2) + value(value));
        { int value = 5; System.out.println(value(value)); }
        int a = 1, b = 2, c = 3;
        System.out.println((a) - b + " " + (a < b == b > c) + " " + (int) +a + (a << b >> 1 >>> 1) + (a-- - --b) + (a+++b));
        new Outer().new Derived().run();
    }
}
