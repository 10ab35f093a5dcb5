import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Prints all that could differ between platforms: floating point, identity hashes, the clock and chance. */
public class Almanac extends Bot {
    enum Wind { NORTH, EAST, SOUTH, WEST }

    final Random dice = new Random();
    final Set<Object> things = new HashSet<>(Arrays.asList(Wind.values()));

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        double x = dice.nextGaussian() * 20, y = Math.random(), nan = (x - x) / 0;
        System.out.println(List.of(x * y + x, x % y, Math.sin(x), Math.tan(x * 1e15), Math.exp(x), Math.log(y), Math.pow(y, x),
            Math.atan2(x, y), Math.hypot(x, y), Math.cbrt(x), Math.tanh(y), (float) x * (float) y));
        System.out.println((int) (x * 1e9) + " " + (long) nan + " " + Double.doubleToRawLongBits(nan) + " " + Math.copySign(1, nan)
            + " " + Math.max(nan, x) + " " + Math.min(0.0, -0.0) + " " + (float) dice.nextLong() + " " + Math.rint(x));
        System.out.printf("%.3f %s %s %d %s%n", x, new BigDecimal(y).round(MathContext.DECIMAL32), things, System.nanoTime(), new Object());
        curSlot = dice.nextInt(3);
        return IntStream.range(0, 10).mapToObj(i -> (7 + dice.nextInt(3)) % 8).collect(Collectors.toCollection(LinkedList::new));
    }
}
