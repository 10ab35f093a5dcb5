import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class SeededDice {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -7, Long.MAX_VALUE}) {
            Random r = new Random(seed);
            System.out.println(r.nextInt() + " " + r.nextInt(6) + " " + r.nextInt(64) + " " + r.nextInt(1500000000) + " " + r.nextLong() + " " + r.nextDouble() + " " + r.nextFloat() + " " + r.nextBoolean());
            System.out.println(r.nextInt(5, 11) + " " + r.nextInt(-8, 8) + " " + r.nextInt(-2000000000, 2000000000) + " " + r.nextInt(0, 1500000000) + " " + r.nextLong(1000) + " " + r.nextLong(-5, 5) + " " + r.nextDouble(3) + " " + r.nextDouble(1, 2) + " " + r.nextFloat(2f));
            System.out.printf("%.12f %.12f %.12f%n", r.nextGaussian(), r.nextGaussian(), r.nextGaussian());
            byte[] bytes = new byte[6]; r.nextBytes(bytes);
            System.out.println(Arrays.toString(bytes) + r.ints(4, 1, 7).boxed().toList() + r.ints(0, 16).distinct().limit(4).boxed().toList() + r.doubles(2).sum() + " " + r.longs(2, 0, 9).sum() + " " + r.ints(2).sum() + " " + r.doubles(1, 5, 6).sum());
            r.setSeed(seed); System.out.println(r.nextInt());
        }
        int roll = ThreadLocalRandom.current().nextInt(1, 7) + new Random().nextInt(1);
        System.out.println(roll >= 1 && roll <= 6);
        try { new Random().nextInt(0); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        try { new Random().nextInt(3, 3); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
