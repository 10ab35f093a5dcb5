package java.math;

/** The arithmetic is native; Java's rules for the scale of each result are here. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final BigDecimal ZERO = valueOf(0, 0), ONE = valueOf(1, 0), TEN = valueOf(10, 0);
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

    // Natives find these by position. The unscaled value is in "large" only when it does not fit in "small".
    private long small;
    private int scale;
    private Object large;

    private BigDecimal(BigDecimal value) {
        small = value.small;
        scale = value.scale;
        large = value.large;
    }

    public BigDecimal(int value) { small = value; }
    public BigDecimal(long value) { small = value; }
    /** The double's exact binary value; BigDecimal.valueOf(0.1) gives 0.1. */
    public BigDecimal(double value) { this(exactly(value)); }
    public BigDecimal(String text) { this(parse(text)); }
    public BigDecimal(char[] text) { this(new String(text)); }
    public BigDecimal(BigInteger value) { this(value.value); }
    public BigDecimal(BigInteger unscaled, int scale) { this(unscaled.value.withScale(scale)); }
    public BigDecimal(int value, MathContext context) { this(valueOf(value).round(context)); }
    public BigDecimal(long value, MathContext context) { this(valueOf(value).round(context)); }
    public BigDecimal(double value, MathContext context) { this(exactly(value).round(context)); }
    public BigDecimal(String text, MathContext context) { this(parse(text).round(context)); }
    public BigDecimal(BigInteger value, MathContext context) { this(value.value.round(context)); }

    public static BigDecimal valueOf(double value) { return parse(Double.toString(value)); }
    public static BigDecimal valueOf(long value) { return value == 0 ? ZERO : value == 1 ? ONE : value == 10 ? TEN : new BigDecimal(value); }

    public static BigDecimal valueOf(long unscaled, int scale) {
        BigDecimal result = new BigDecimal(unscaled);
        result.scale = scale;
        return result;
    }

    /** Returns the sum; a BigDecimal itself never changes. */
    public native BigDecimal add(BigDecimal other);
    /** Returns the difference; a BigDecimal itself never changes. */
    public native BigDecimal subtract(BigDecimal other);
    public native BigDecimal multiply(BigDecimal other);
    public native BigDecimal pow(int exponent);
    /** Is below, at or above 0 as this is less than, equal to or greater than the other. */
    public native int compareTo(BigDecimal other);
    public native int signum();
    public native int precision();

    private static native BigDecimal parse(String text);
    private static native BigDecimal exactly(double value);
    private native BigDecimal quotient(BigDecimal divisor, int scale, int mode);
    private native BigDecimal withScale(long scale);
    native BigDecimal wholeSquareRoot();
    private native long lowBits();
    native String unscaledText(int radix);
    native int unscaledHash();
    native BigDecimal bitwise(BigDecimal other, char operator);
    native boolean isPrime();

    public int scale() { return scale; }
    public BigDecimal negate() { return multiply(valueOf(-1, 0)); }
    public BigDecimal plus() { return this; }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    public BigDecimal ulp() { return valueOf(1, scale); }

    public BigDecimal setScale(int scale) { return quotient(ONE, scale, ROUND_UNNECESSARY); }
    public BigDecimal setScale(int scale, int mode) { return quotient(ONE, scale, mode); }
    /** This number rounded to that many decimal places. */
    public BigDecimal setScale(int scale, RoundingMode mode) { return quotient(ONE, scale, mode.ordinal()); }
    public BigDecimal divide(BigDecimal divisor, int mode) { return quotient(divisor, scale, mode); }
    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return quotient(divisor, scale, mode.ordinal()); }
    public BigDecimal divide(BigDecimal divisor, int scale, int mode) { return quotient(divisor, scale, mode); }
    /** The quotient, rounded to that many decimal places. */
    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) { return quotient(divisor, scale, mode.ordinal()); }

    /** The exact quotient; throws if it never ends, as 1/3 does. */
    public BigDecimal divide(BigDecimal divisor) {
        checkDivisor(divisor);
        // A quotient that ends at all ends within this many more digits: one for each factor 2 or 5 of the divisor.
        long preferred = (long) scale - divisor.scale;
        BigDecimal result = quotient(divisor, checkedScale(preferred + 4L * divisor.precision()), ROUND_DOWN);
        if (result.multiply(divisor).compareTo(this) != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return result.trimmedTo(preferred);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.precision == 0 || signum() == 0) return divide(divisor);
        checkDivisor(divisor);
        long wholeDigits = magnitude() - divisor.magnitude();
        if (abs().withScale(precision()).compareTo(divisor.abs().withScale(divisor.precision())) >= 0) wholeDigits++;
        BigDecimal result = divide(divisor, checkedScale(context.precision - wholeDigits), context.mode).round(context);
        return result.multiply(divisor).compareTo(this) == 0 ? result.trimmedTo((long) scale - divisor.scale) : result;
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        checkDivisor(divisor);
        int preferred = checkedScale((long) scale - divisor.scale);
        BigDecimal whole = quotient(divisor, 0, ROUND_DOWN);
        return preferred > 0 ? whole.setScale(preferred) : whole.trimmedTo(preferred);
    }

    public BigDecimal remainder(BigDecimal divisor) { return subtract(divideToIntegralValue(divisor).multiply(divisor)); }
    public BigDecimal[] divideAndRemainder(BigDecimal divisor) { return new BigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)}; }

    private void checkDivisor(BigDecimal divisor) {
        if (divisor.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
    }

    private static int checkedScale(long scale) { return ONE.withScale(scale).scale; }

    /** The number of digits before the point, which is negative below 0.01. */
    private long magnitude() { return (long) precision() - scale; }

    /** Drops trailing zeros for as long as the scale stays at least the one given. */
    private BigDecimal trimmedTo(long leastScale) {
        if (signum() == 0) return withScale(leastScale);
        String digits = unscaledText(10);
        int zeros = 0;
        while ((long) scale - zeros > leastScale && digits.charAt(digits.length() - 1 - zeros) == '0') zeros++;
        return setScale(checkedScale((long) scale - zeros));
    }

    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : trimmedTo(Long.MIN_VALUE); }

    public BigDecimal round(MathContext context) {
        int excess = precision() - context.precision;
        // Rounding 999 up adds a digit, hence the second round.
        return context.precision == 0 || excess <= 0 ? this : setScale(checkedScale((long) scale - excess), context.mode).round(context);
    }

    public BigDecimal plus(MathContext context) { return round(context); }
    public BigDecimal negate(MathContext context) { return negate().round(context); }
    public BigDecimal abs(MathContext context) { return abs().round(context); }
    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }
    public BigDecimal subtract(BigDecimal other, MathContext context) { return subtract(other).round(context); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }

    public BigDecimal remainder(BigDecimal divisor, MathContext context) { return subtract(divideToIntegralValue(divisor, context).multiply(divisor)); }

    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) {
        BigDecimal whole = divideToIntegralValue(divisor), rounded = whole.round(context);
        if (rounded.compareTo(whole) != 0) throw new ArithmeticException("Division impossible");
        return rounded;
    }

    public BigDecimal pow(int exponent, MathContext context) {
        if (context.precision == 0) return pow(exponent);
        if (exponent < -999999999 || exponent > 999999999) throw new ArithmeticException("Invalid operation");
        int count = Math.abs(exponent);
        MathContext working = new MathContext(context.precision + String.valueOf(count).length() + 1, context.mode);
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(count); bit > 0; bit >>= 1) {
            result = result.multiply(result, working);
            if ((count & bit) != 0) result = result.multiply(this, working);
        }
        return (exponent < 0 ? ONE.divide(result, working) : result).round(context);
    }

    public BigDecimal sqrt(MathContext context) {
        if (signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        int preferred = scale / 2;
        if (signum() == 0) return withScale(preferred);
        int places = checkedScale(preferred + 2L + context.precision);
        BigDecimal root = setScale(checkedScale(2L * places)).wholeSquareRoot().withScale(places);
        if (root.multiply(root).compareTo(this) != 0) {
            if (context.precision == 0 || context.mode == RoundingMode.UNNECESSARY) throw new ArithmeticException("Computed square root not exact.");
            root = root.add(ONE.withScale(places + 1L)); // Stands for the digits that were cut off.
        }
        return root.round(context).trimmedTo(preferred);
    }

    public BigDecimal scaleByPowerOfTen(int power) { return withScale((long) scale - power); }
    public BigDecimal movePointLeft(int places) { return movePoint(places); }
    public BigDecimal movePointRight(int places) { return movePoint(-(long) places); }

    private BigDecimal movePoint(long left) {
        BigDecimal moved = withScale(scale + left);
        return moved.scale < 0 && left != 0 ? moved.setScale(0) : moved;
    }

    public BigInteger unscaledValue() { return new BigInteger(withScale(0)); }
    public BigInteger toBigInteger() { return new BigInteger(setScale(0, ROUND_DOWN)); }
    public BigInteger toBigIntegerExact() { return new BigInteger(setScale(0)); }
    public long longValue() { return setScale(0, ROUND_DOWN).lowBits(); }
    public int intValue() { return (int) longValue(); }
    public float floatValue() { return Float.parseFloat(toString()); }

    public double doubleValue() {
        // Both operands are exact here, so one division rounds correctly.
        if (large != null || scale < 0 || scale > 15 || small > 1L << 52 || small < -(1L << 52)) return Double.parseDouble(toString());
        double unit = 1;
        for (int i = 0; i < scale; i++) unit *= 10;
        return small / unit;
    }

    public long longValueExact() {
        if (signum() != 0 && magnitude() > 19) throw new ArithmeticException("Overflow");
        BigDecimal whole = setScale(0);
        if (whole.large != null) throw new ArithmeticException("Overflow");
        return whole.small;
    }

    public int intValueExact() { return (int) fitting(Integer.MAX_VALUE); }
    public short shortValueExact() { return (short) fitting(Short.MAX_VALUE); }
    public byte byteValueExact() { return (byte) fitting(Byte.MAX_VALUE); }

    private long fitting(long most) {
        long value = longValueExact();
        if (value > most || value < ~most) throw new ArithmeticException("Overflow");
        return value;
    }

    /** Compares the scale too, so 2.0 does not equal 2.00; use compareTo for amounts. */
    public boolean equals(Object other) { return other instanceof BigDecimal that && scale == that.scale && compareTo(that) == 0; }
    public int hashCode() { return 31 * unscaledHash() + scale; }

    public String toPlainString() {
        if (scale <= 0) return signum() == 0 || scale == 0 ? unscaledText(10) : unscaledText(10) + "0".repeat(-scale);
        if (signum() < 0) return "-" + negate().toPlainString();
        String digits = unscaledText(10);
        int whole = digits.length() - scale;
        return whole > 0 ? digits.substring(0, whole) + "." + digits.substring(whole) : "0." + "0".repeat(-whole) + digits;
    }

    public String toString() { return text(1); }
    public String toEngineeringString() { return text(3); }

    private String text(int exponentStep) {
        long exponent = magnitude() - 1;
        if (scale >= 0 && exponent >= -6) return toPlainString();
        exponent -= signum() == 0 ? -Math.floorMod(-exponent, (long) exponentStep) : Math.floorMod(exponent, (long) exponentStep);
        return withScale(scale + exponent).toPlainString() + (exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent);
    }
}
