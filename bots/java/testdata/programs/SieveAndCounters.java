import java.util.*;
import java.awt.Point;
import java.util.concurrent.atomic.*;

public class SieveAndCounters {
    public static void main(String[] args) {
        BitSet primes = new BitSet();
        primes.set(2, 150);
        for (int p = 2; p >= 0; p = primes.nextSetBit(p + 1)) for (int k = p * p; k < 150; k += p) primes.clear(k);
        BitSet low = (BitSet) primes.clone(), mask = new BitSet(20);
        mask.flip(0, 20); low.and(mask); mask.xor(low);
        System.out.println(low + " " + mask + primes.cardinality() + " " + primes.length() + " " + primes.nextClearBit(2) + " " + primes.previousSetBit(100) + " " + primes.hashCode() + low.intersects(mask) + primes.get(60, 70) + low.stream().sum());
        AtomicInteger index = new AtomicInteger(); AtomicLong total = new AtomicLong(5); AtomicBoolean once = new AtomicBoolean(); AtomicReference<String> longest = new AtomicReference<>("");
        List.of("a", "ccc", "bb").forEach(s -> {
            total.addAndGet(index.getAndIncrement());
            longest.updateAndGet(old -> s.length() > old.length() ? s : old);
            if (once.compareAndSet(false, true)) System.out.println("first " + s);
        });
        System.out.println(index + " " + total + " " + once + " " + longest + " " + index.accumulateAndGet(9, Math::max));
        Point p = new Point(3, 4), q = p.getLocation();
        q.translate(-3, -4); p.x++;
        System.out.println(p + " " + q.distance(3, 4) + " " + p.distanceSq(q) + " " + p.getX() + " " + q.equals(new Point()) + " " + p.hashCode() + " " + new Point(-1, 7).hashCode());
    }
}
