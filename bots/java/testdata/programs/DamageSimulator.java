import java.math.*;
import java.util.*;
import java.util.stream.*;

public class DamageSimulator {
    private static final BigDecimal HUNDRED = BigDecimal.TEN.pow(2);

    static BigDecimal damage(BigDecimal attack, BigDecimal accuracy, int roll) {
        BigDecimal n = accuracy.divide(new BigDecimal("3"), 2, BigDecimal.ROUND_UP);
        return attack.multiply(BigDecimal.ONE.add(new BigDecimal(roll).subtract(n).divide(HUNDRED))).setScale(2, RoundingMode.UP);
    }

    public static void main(String[] args) {
        BigDecimal attack = new BigDecimal(100).divide(BigDecimal.TEN).setScale(2), accuracy = BigDecimal.valueOf(50L);
        NavigableMap<BigDecimal, Integer> rolls = new TreeMap<>();
        IntStream.rangeClosed(0, accuracy.intValue()).forEach(r -> rolls.put(damage(attack, accuracy, r), r));
        BigDecimal mean = rolls.keySet().stream().reduce(BigDecimal::add).map(t -> t.divide(BigDecimal.valueOf(rolls.size()), MathContext.DECIMAL32)).orElse(BigDecimal.ZERO);
        System.out.println(rolls.firstKey() + ".." + rolls.lastKey() + " mean " + mean + " above ten " + rolls.tailMap(BigDecimal.TEN, false).size());
        System.out.println(new BigDecimal("150").divide(mean, 0, RoundingMode.CEILING).intValueExact() + " hits " + attack.equals(BigDecimal.TEN) + attack.compareTo(BigDecimal.TEN) + " " + attack.stripTrailingZeros() + " " + mean.remainder(BigDecimal.ONE).doubleValue());
        switch (RoundingMode.valueOf("HALF_EVEN")) { case HALF_EVEN -> System.out.println("banker"); default -> System.out.println("other"); }
    }
}
