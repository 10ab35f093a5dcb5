import java.math.*;

public class HugeFactorials {
    public static void main(String[] args) {
        BigInteger f = BigInteger.ONE;
        for (int i = 2; i <= 40; i++) f = f.multiply(BigInteger.valueOf(i));
        BigInteger prime = new BigInteger("1000000007"), negative = new BigInteger("-ff", 16);
        System.out.println(f + " " + f.bitLength() + " " + f.mod(prime) + " " + f.sqrt() + " " + f.gcd(BigInteger.TWO.pow(99)) + " " + f.hashCode() + " " + f.longValue() + " " + f.doubleValue() + " " + f.toString(36));
        System.out.println(negative.divide(BigInteger.TEN) + " " + negative.remainder(BigInteger.TEN) + " " + negative.mod(BigInteger.TEN) + " " + negative.shiftRight(2) + " " + negative.shiftLeft(70) + " " + negative.testBit(1) + " " + negative.abs().compareTo(prime));
        System.out.println(BigInteger.TWO.modPow(f, prime) + " " + BigInteger.TEN.modInverse(prime) + " " + new BigDecimal(f, 45).toBigInteger());
        try { f.intValueExact(); } catch (ArithmeticException e) { System.out.println(e.getMessage()); }
        try { f.divide(BigInteger.ZERO); } catch (ArithmeticException e) { System.out.println(e.getMessage()); }
    }
}
