import java.util.*;

public class RecordShapes {
    sealed interface Shape permits Circle, Box, Blob { double area(); }
    record Circle(double radius) implements Shape { Circle { if (radius < 0) throw new IllegalArgumentException("radius " + radius); radius = Math.min(radius, 10); } public double area() { return 3 * radius * radius; } }
    record Box(int w, int h) implements Shape, Comparable<Box> {
        static int made;
        Box(int side) { this(side, side); made++; }
        public double area() { return w * h; }
        public int compareTo(Box o) { return Double.compare(area(), o.area()); }
    }
    static non-sealed class Blob implements Shape { public double area() { return 0; } }
    record Pair<A, B>(A first, B second) { Pair<B, A> swap() { return new Pair<>(second, first); } }
    record Everything(byte b, char c, long l, float f, boolean z, String s, List<Integer> list) { public String s() { return "[" + s + "]"; } }
    record Path(int... steps) {}
    record Nothing() {}

    public static void main(String[] args) {
        for (Shape s : List.of(new Circle(12), new Box(2, 3), new Box(4))) {
            if (s instanceof Box b && b.w() != b.h()) System.out.println("oblong " + b);
            else if (!(s instanceof Circle c)) System.out.println("square " + s.area() + " " + Box.made);
            else System.out.println(c + " " + c.hashCode());
        }
        try { new Circle(-1); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        Everything e = new Everything((byte) 1, 'c', 1L << 40, 1.5f, true, null, List.of(1));
        System.out.println(e + " " + e.s() + " " + e.hashCode() + " " + new Pair<>("a", 1).swap() + new Nothing() + new Nothing().hashCode());
        record Cell(int x, int y) {}
        Set<Cell> seen = new HashSet<>();
        for (int i = 0; i < 20; i++) seen.add(new Cell(i % 3, i % 4));
        System.out.println(seen + " " + new Path(1, 2).equals(new Path(1, 2)) + new Path(1, 2, 3).steps().length + new Circle(Double.NaN).equals(new Circle(Double.NaN)));
        System.out.println(Collections.max(List.of(new Box(1, 9), new Box(3), new Box(2))));
    }
}
