import java.math.*;
import java.util.*;

// Large operands with small results.
public class BigNumbers {
    public static void main(String[] args) {
        BigInteger x = BigInteger.TWO.pow(20_000), y = x.add(BigInteger.TWO.pow(70));
        List<Object> kept = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            kept.addAll(List.of(y.xor(x), y.subtract(x), y.mod(x), y.andNot(x), y.shiftRight(19_900), y.gcd(x)));
            kept.add(new BigDecimal(y).subtract(new BigDecimal(x)).divide(BigDecimal.valueOf(7), MathContext.DECIMAL64));
        }
    }
}
