import java.util.*;
import java.util.function.*;

/** Writes jdk17.txt: java Samples.java 40 > jdk17.txt. A larger number gives more samples of each kind. */
public class Samples {
    static final Random random = new Random(17);
    static final double[] SPECIAL = {0.0, -0.0, 1, -1, 0.5, -2, 3, 1e308, Double.MIN_VALUE, 1 / 0.0, -1 / 0.0, Double.NaN};

    static String bits(double d) { return Long.toHexString(Double.doubleToLongBits(d)); }

    static double any() {
        switch (random.nextInt(7)) {
            case 0: return Double.longBitsToDouble(random.nextLong());
            case 1: return Double.parseDouble((1 + random.nextInt(999)) + "e" + (random.nextInt(60) - 25));
            case 2: return Math.scalb(1.0, random.nextInt(200) - 100);
            case 3: return random.nextLong() >> random.nextInt(64);
            case 4: return Math.scalb((double) random.nextInt(1 << random.nextInt(30)), random.nextInt(120) - 50);
            case 5: return random.nextInt(41) - 20;
            default: return random.nextGaussian() * (random.nextBoolean() ? 1 : 30);
        }
    }

    static void text(double d) {
        System.out.println("double " + bits(d) + " 0 " + d);
        System.out.println("float " + bits((float) d) + " 0 " + (float) d);
    }

    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        for (double d : SPECIAL) text(d);
        for (double d : new double[] {2e23, 1e23, 2e-3, 1e7, 9999999, 1e-3, 9.99e-4, 2.82879384806159e17, Double.MAX_VALUE, Float.MIN_VALUE}) text(d);
        for (int i = 0; i < 8 * count; i++) text(any());
        for (int i = 0; i < count; i++) text(Double.longBitsToDouble(random.nextLong() >>> 12 + random.nextInt(52)));
        Map<String, DoubleUnaryOperator> ofOne = new TreeMap<>(Map.of("sin", Math::sin, "cos", Math::cos, "tan", Math::tan,
            "asin", Math::asin, "acos", Math::acos, "atan", Math::atan, "sinh", Math::sinh, "cosh", Math::cosh, "tanh", Math::tanh));
        ofOne.putAll(Map.of("exp", Math::exp, "expm1", Math::expm1, "log", Math::log, "log10", Math::log10, "log1p", Math::log1p, "cbrt", Math::cbrt));
        ofOne.forEach((name, f) -> {
            for (int i = 0; i < SPECIAL.length + count; i++) {
                double x = i < SPECIAL.length ? SPECIAL[i] : any();
                System.out.println(name + " " + bits(x) + " 0 " + bits(f.applyAsDouble(x)));
            }
        });
        new TreeMap<>(Map.<String, DoubleBinaryOperator>of("pow", Math::pow, "atan2", Math::atan2, "hypot", Math::hypot, "%", (x, y) -> x % y)).forEach((name, f) -> {
            int n = SPECIAL.length;
            for (int i = 0; i < n * n + count; i++) {
                double x = i < n * n ? SPECIAL[i / n] : any(), y = i < n * n ? SPECIAL[i % n] : any();
                System.out.println(name + " " + bits(x) + " " + bits(y) + " " + bits(f.applyAsDouble(x, y)));
            }
        });
    }
}
