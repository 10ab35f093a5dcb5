package java.math;

/** A BigDecimal of scale 0. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);

    final BigDecimal value;

    BigInteger(BigDecimal value) { this.value = value; }

    public BigInteger(String text) { this(text, 10); }

    public BigInteger(String text, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) throw new NumberFormatException("Radix out of range");
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) throw new NumberFormatException("Zero length BigInteger");
        BigDecimal sum = BigDecimal.ZERO, base = new BigDecimal(radix);
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) throw new NumberFormatException("For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
            sum = sum.multiply(base).add(new BigDecimal(digit));
        }
        value = text.startsWith("-") ? sum.negate() : sum;
    }

    public static BigInteger valueOf(long value) { return new BigInteger(new BigDecimal(value)); }

    public BigInteger add(BigInteger other) { return new BigInteger(value.add(other.value)); }
    public BigInteger subtract(BigInteger other) { return new BigInteger(value.subtract(other.value)); }
    public BigInteger multiply(BigInteger other) { return new BigInteger(value.multiply(other.value)); }
    public BigInteger remainder(BigInteger divisor) { return subtract(divide(divisor).multiply(divisor)); }
    public BigInteger[] divideAndRemainder(BigInteger divisor) { return new BigInteger[] {divide(divisor), remainder(divisor)}; }
    public BigInteger negate() { return new BigInteger(value.negate()); }
    public BigInteger abs() { return signum() < 0 ? negate() : this; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public int signum() { return value.signum(); }

    public BigInteger divide(BigInteger divisor) {
        if (divisor.signum() == 0) throw new ArithmeticException("BigInteger divide by zero");
        return new BigInteger(value.divide(divisor.value, 0, BigDecimal.ROUND_DOWN));
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        return new BigInteger(value.pow(exponent));
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (exponent.signum() < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
        BigInteger result = ONE;
        for (char bit : exponent.toString(2).toCharArray()) result = result.multiply(result).multiply(bit == '1' ? this : ONE).mod(modulus);
        return result;
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = modulus, b = mod(modulus), timesA = ZERO, timesB = ONE;
        while (b.signum() != 0) {
            BigInteger[] step = a.divideAndRemainder(b);
            BigInteger times = timesA.subtract(step[0].multiply(timesB));
            a = b;
            b = step[1];
            timesA = timesB;
            timesB = times;
        }
        if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return timesA.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = abs(), b = other.abs();
        while (b.signum() != 0) b = a.remainder(a = b);
        return a;
    }

    public BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        return new BigInteger(value.wholeSquareRoot());
    }

    public BigInteger shiftLeft(int bits) { return bits < 0 ? shiftRight(-bits) : multiply(TWO.pow(bits)); }
    public BigInteger shiftRight(int bits) { return bits < 0 ? shiftLeft(-bits) : new BigInteger(value.divide(TWO.pow(bits).value, 0, BigDecimal.ROUND_FLOOR)); }
    public BigInteger and(BigInteger other) { return new BigInteger(value.bitwise(other.value, '&')); }
    public BigInteger or(BigInteger other) { return new BigInteger(value.bitwise(other.value, '|')); }
    public BigInteger xor(BigInteger other) { return new BigInteger(value.bitwise(other.value, '^')); }
    public BigInteger andNot(BigInteger other) { return and(other.not()); }
    public BigInteger not() { return negate().subtract(ONE); }
    public boolean testBit(int bit) { return and(only(bit)).signum() != 0; }
    public BigInteger setBit(int bit) { return or(only(bit)); }
    public BigInteger clearBit(int bit) { return andNot(only(bit)); }
    public BigInteger flipBit(int bit) { return xor(only(bit)); }
    public int getLowestSetBit() { return abs().and(abs().negate()).bitLength() - 1; }
    public int bitCount() { return (signum() < 0 ? not() : this).toString(2).replace("0", "").length(); }
    public boolean isProbablePrime(int certainty) { return certainty <= 0 || value.abs().isPrime(); }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger next = add(ONE);
        while (!next.value.isPrime()) next = next.add(ONE);
        return next;
    }

    private static BigInteger only(int bit) {
        if (bit < 0) throw new ArithmeticException("Negative bit address");
        return TWO.pow(bit);
    }

    public int bitLength() {
        BigInteger size = signum() < 0 ? not() : this;
        return size.signum() == 0 ? 0 : size.toString(2).length();
    }

    public int intValue() { return value.intValue(); }
    public long longValue() { return value.longValue(); }
    public float floatValue() { return value.floatValue(); }
    public double doubleValue() { return value.doubleValue(); }
    public int intValueExact() { return (int) fitting(32, "int"); }
    public long longValueExact() { return fitting(64, "long"); }

    private long fitting(int bits, String type) {
        if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }

    public int compareTo(BigInteger other) { return value.compareTo(other.value); }
    public boolean equals(Object other) { return other instanceof BigInteger that && compareTo(that) == 0; }
    public int hashCode() { return value.unscaledHash(); }
    public String toString() { return value.unscaledText(10); }
    public String toString(int radix) { return value.unscaledText(radix < 2 || radix > 36 ? 10 : radix); }
}
