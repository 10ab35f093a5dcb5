package java.math;

public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY;

    public static RoundingMode valueOf(int oldConstant) {
        if (oldConstant < 0 || oldConstant > BigDecimal.ROUND_UNNECESSARY) throw new IllegalArgumentException("argument out of range");
        return values()[oldConstant];
    }
}
