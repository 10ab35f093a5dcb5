import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class DecimalScales {
    static String attempt(Supplier<Object> s) { try { return String.valueOf(s.get()); } catch (RuntimeException e) { return e.toString(); } }

    public static void main(String[] args) {
        List<BigDecimal> values = Stream.of("0", "0.00", "1", "-2.50", "3E+2", "0.0000007", "19.99", "-9223372036854775808", "123456789012345678901234.5678").map(BigDecimal::new).toList();
        for (BigDecimal a : values) {
            System.out.println(a + " " + a.toPlainString() + " " + a.toEngineeringString() + " " + a.scale() + " " + a.precision() + " " + a.unscaledValue() + " " + a.stripTrailingZeros() + " " + a.hashCode() + " " + a.intValue() + " " + a.longValue()
                    + " " + a.doubleValue() + " " + a.floatValue() + " " + a.negate() + " " + a.movePointLeft(3) + " " + a.movePointRight(3) + " " + a.pow(3) + " " + a.ulp() + " " + attempt(a::intValueExact) + " " + attempt(() -> a.sqrt(MathContext.DECIMAL32)));
            for (BigDecimal b : values) {
                System.out.println("  " + a.add(b) + " " + a.subtract(b) + " " + a.multiply(b) + " " + a.compareTo(b) + " " + a.equals(b) + " " + attempt(() -> a.divide(b)).replaceAll(";.*", "") + " " + attempt(() -> a.divide(b, 3, RoundingMode.HALF_UP))
                        + " " + attempt(() -> a.divide(b, new MathContext(5))) + " " + attempt(() -> Arrays.toString(a.divideAndRemainder(b))));
            }
        }
    }
}
