import java.awt.geom.Point2D;
import java.util.*;
import java.util.concurrent.TimeUnit;

public class OlderUtilities {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(42);
        for (int i = 0; i < 4; i++, random = random.split()) {
            System.out.println(List.of(random.nextInt(), random.nextLong(), random.nextInt(10), random.nextInt(16), random.nextInt(-5, 1_500_000_000),
                random.nextInt(-2_000_000_000, 2_000_000_000), random.nextLong(1000), random.nextDouble(), random.nextDouble(3), random.nextDouble(1, 2),
                random.nextFloat(), random.nextBoolean(), random.ints(3, 0, 7).boxed().toList(), random.doubles(2).sum(), random.longs(2, 5, 9).sum()));
        }

        Hashtable<String, Integer> table = new Hashtable<>();
        for (int i = 0; i < 300; i++) {
            String key = "k" + random.nextInt(40) * 7;
            switch (random.nextInt(5)) {
                case 0 -> table.remove(key);
                case 1 -> table.merge(key, 1, Integer::sum);
                case 2 -> table.computeIfAbsent(key, String::length);
                default -> table.put(key, i);
            }
            if (i % 60 == 10) System.out.println(table);
        }
        table.values().removeIf(n -> n % 2 == 0);
        System.out.println(table.clone() + " " + new Hashtable<>(table) + " " + table.equals(new TreeMap<>(table)) + " " + table.hashCode());
        System.out.println(Collections.list(table.keys()) + " " + table.elements().nextElement() + " " + table.contains(3));
        for (Runnable misuse : List.<Runnable>of(() -> table.put("a", null), () -> table.get(null), () -> { for (String key : table.keySet()) table.remove(key); })) {
            try {
                misuse.run();
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            }
        }

        for (TimeUnit unit : TimeUnit.values()) {
            System.out.println(unit + " " + unit.toNanos(-200_000) + " " + unit.toMillis(1_999_999) + " " + unit.toDays(100_000) + " " + unit.convert(90, TimeUnit.MINUTES));
        }

        Point2D.Double here = new Point2D.Double(1.5, -2);
        Point2D there = new Point2D.Float(4.5f, 2), copy = (Point2D) here.clone();
        System.out.println(here + " " + there + " " + here.distance(there) + " " + here.distanceSq(0, 0) + " " + here.hashCode() + " " + here.equals(copy));
        here.setLocation(there);
        System.out.println(here.x + " " + here.equals(there) + " " + Point2D.distance(0, 0, 5, 12));
    }
}
