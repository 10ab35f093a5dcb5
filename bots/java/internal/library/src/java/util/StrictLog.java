package java.util;

/**
 * The logarithm that nextGaussian is specified to use. It is sometimes a bit out where Math.log is right,
 * and a seed gives the JDK's numbers only with the same polynomial, rounded in the same order.
 */
final class StrictLog {
    private static final double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;

    /** Only for a positive, normal x. */
    static double of(double x) {
        int top = (int) (Double.doubleToLongBits(x) >> 32) & 0xfffff;
        // x is (1 + f) times a power of two, with 1 + f within a factor of root two of 1.
        int power = Math.getExponent(x) + (top >= 0x6a09c ? 1 : 0);
        double f = Math.scalb(x, -power) - 1, low = power * LN2_LOW, s = f / (2 + f), halfSquare = 0.5 * f * f, excess;
        if (top == 0 || top >= 0xffffe) excess = f * f * (0.5 - 1.0 / 3 * f) - low;
        else if (top >= 0x6147a && top <= 0x6b851) excess = halfSquare - (s * (halfSquare + series(s * s)) + low);
        else excess = s * (f - series(s * s)) - low;
        return power * LN2_HIGH - (excess - f);
    }

    private static double series(double z) {
        double w = z * z;
        double odd = z * (0x1.5555555555593p-1 + w * (0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3)));
        return odd + w * (0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3));
    }
}
