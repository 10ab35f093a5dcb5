package java.lang;

public final class Math {
    public static final double PI = 3.141592653589793;
    public static final double E = 2.718281828459045;

    private Math() {}

    /** Draws on the bot's own stream of the match's seed. */
    public static double random() { return (randomSeed() >>> 11) * 0x1p-53; }

    public static int abs(int a) { return a < 0 ? -a : a; }
    public static long abs(long a) { return a < 0 ? -a : a; }
    public static float abs(float a) { return a <= 0 ? 0 - a : a; }
    public static double abs(double a) { return a <= 0 ? 0 - a : a; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static float max(float a, float b) { return (float) max((double) a, (double) b); }
    public static native double max(double a, double b);
    public static int min(int a, int b) { return a < b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static float min(float a, float b) { return (float) min((double) a, (double) b); }
    public static native double min(double a, double b);
    public static float signum(float a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static float copySign(float magnitude, float sign) { return (float) copySign((double) magnitude, (double) sign); }
    public static double copySign(double magnitude, double sign) { return Double.doubleToLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude); }

    public static native double floor(double a);
    public static native double ceil(double a);
    public static native double rint(double a);
    public static int round(float a) { return (int) floor(a + 0.5); }

    public static long round(double a) {
        double whole = floor(a);
        return (long) (a - whole >= 0.5 ? whole + 1 : whole);
    }

    public static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
    public static long floorDiv(long a, long b) { return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b; }
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }

    public static int floorMod(int a, int b) {
        int rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static int toIntExact(long a) {
        if (a != (int) a) throw new ArithmeticException("integer overflow");
        return (int) a;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static int incrementExact(int a) { return addExact(a, 1); }
    public static int decrementExact(int a) { return subtractExact(a, 1); }
    public static int negateExact(int a) { return subtractExact(0, a); }
    public static long addExact(long a, long b) { return unless(((a ^ (a + b)) & (b ^ (a + b))) < 0, a + b); }
    public static long subtractExact(long a, long b) { return unless(((a ^ b) & (a ^ (a - b))) < 0, a - b); }
    public static long multiplyExact(long a, long b) { return unless(multiplyHigh(a, b) != (a * b) >> 63, a * b); }
    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
    public static long incrementExact(long a) { return addExact(a, 1L); }
    public static long decrementExact(long a) { return subtractExact(a, 1L); }
    public static long negateExact(long a) { return subtractExact(0L, a); }
    public static native long multiplyHigh(long a, long b);
    public static long multiplyFull(int a, int b) { return (long) a * b; }

    public static int absExact(int a) {
        if (a == Integer.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        return abs(a);
    }

    public static long absExact(long a) {
        if (a == Long.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        return abs(a);
    }

    public static native double sqrt(double a);
    public static native double cbrt(double a);
    public static native double hypot(double x, double y);
    public static native double IEEEremainder(double dividend, double divisor);
    public static native double fma(double a, double b, double c);
    public static native double pow(double base, double exponent);
    public static native double exp(double a);
    public static native double expm1(double a);
    public static native double log(double a);
    public static native double log10(double a);
    public static native double log1p(double a);
    public static native double sin(double radians);
    public static native double cos(double radians);
    public static native double tan(double radians);
    public static native double asin(double a);
    public static native double acos(double a);
    public static native double atan(double a);
    public static native double atan2(double y, double x);
    public static native double sinh(double a);
    public static native double cosh(double a);
    public static native double tanh(double a);
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }

    public static native double nextAfter(double start, double toward);
    public static double nextUp(double a) { return nextAfter(a, Double.POSITIVE_INFINITY); }
    public static double nextDown(double a) { return nextAfter(a, Double.NEGATIVE_INFINITY); }
    public static float nextDown(float a) { return -nextUp(-a); }

    public static float nextUp(float a) {
        if (!(a < Float.POSITIVE_INFINITY)) return a;
        int bits = Float.floatToIntBits(a + 0f);
        return Float.intBitsToFloat(bits >= 0 ? bits + 1 : bits - 1);
    }

    public static native double scalb(double a, int power);
    public static int getExponent(double a) { return (int) (Double.doubleToLongBits(a) >> 52 & 0x7ff) - 1023; }
    public static int getExponent(float a) { return (Float.floatToIntBits(a) >> 23 & 0xff) - 127; }
    public static double ulp(double a) { return Double.isFinite(a) ? scalb(1.0, max(getExponent(a), -1022) - 52) : abs(a); }
    public static float ulp(float a) { return Float.isFinite(a) ? (float) scalb(1.0, max(getExponent(a), -126) - 23) : abs(a); }

    /** 64 fresh bits of the bot's stream. */
    static native long randomSeed();

    private static long unless(boolean overflowed, long result) {
        if (overflowed) throw new ArithmeticException("long overflow");
        return result;
    }
}
