import java.util.*;
import java.awt.Point;

public class CrowdedBins {
    record Key(int n) implements Comparable<Key> {
        public int hashCode() { return n % 3; }
        public int compareTo(Key o) { return Integer.compare(n, o.n); }
        public String toString() { return "" + n; }
    }

    public static void main(String[] args) {
        Random random = new Random(5);
        Map<Integer, Integer> strided = new HashMap<>();
        Set<Key> clashing = new HashSet<>();
        for (int step = 1; step <= 1200; step++) {
            int n = random.nextInt(130);
            int action = random.nextInt(step < 600 ? 4 : 9);
            if (action < 2) { strided.put(n * 64, n); clashing.add(new Key(n)); }
            else if (action == 2) strided.merge(n * 64, n, Integer::max);
            else { strided.remove(n * 64); clashing.remove(new Key(n)); }
            if (step % 170 == 0) { strided.values().removeIf(v -> v % 7 == 0); clashing.removeIf(k -> k.n() % 5 == 0); }
            if (step % 100 == 0 || step == 30) System.out.println(strided.values() + "\n" + clashing);
        }
        Set<Point> cells = new HashSet<>();
        for (int i = 0; i < 40; i++) cells.add(new Point(i % 8, i / 8));
        cells.forEach(p -> System.out.print(p.x + "" + p.y + " "));
        System.out.println();
    }
}
