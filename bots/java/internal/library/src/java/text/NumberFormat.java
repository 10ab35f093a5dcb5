package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers. It does not parse them. */
public abstract class NumberFormat {
    int leastWhole, mostWhole = Integer.MAX_VALUE, leastFraction, mostFraction;
    boolean grouped;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static NumberFormat getInstance() { return getNumberInstance(); }
    public static NumberFormat getInstance(Locale locale) { return getNumberInstance(locale); }
    public static NumberFormat getNumberInstance() { return new DecimalFormat(); }
    public static NumberFormat getNumberInstance(Locale locale) { return new DecimalFormat("#,##0.###", new DecimalFormatSymbols(locale)); }
    public static NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }
    public static NumberFormat getIntegerInstance(Locale locale) { return new DecimalFormat("#,##0", new DecimalFormatSymbols(locale)); }
    public static NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }

    public static NumberFormat getPercentInstance(Locale locale) {
        String language = locale.toString();
        String gap = language.startsWith("de") || language.startsWith("fr") ? "\u00a0" : "";
        return new DecimalFormat("#,##0" + gap + "%", new DecimalFormatSymbols(locale));
    }

    abstract String write(double number);
    abstract String write(BigDecimal number, boolean negative);

    public final String format(double number) { return write(number); }
    public final String format(long number) { return write(BigDecimal.valueOf(number), number < 0); }

    public final String format(Object number) {
        if (number instanceof BigDecimal exact) return write(exact, exact.signum() < 0);
        if (number instanceof BigInteger whole) return format(new BigDecimal(whole));
        if (number instanceof Long whole) return format(whole.longValue());
        if (number instanceof Number other) return write(other.doubleValue());
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    public int getMinimumIntegerDigits() { return leastWhole; }
    public int getMinimumFractionDigits() { return leastFraction; }
    public int getMaximumFractionDigits() { return mostFraction; }
    public boolean isGroupingUsed() { return grouped; }
    public RoundingMode getRoundingMode() { return rounding; }

    public void setMinimumIntegerDigits(int digits) { mostWhole = Math.max(mostWhole, leastWhole = Math.max(0, digits)); }
    public void setMinimumFractionDigits(int digits) { mostFraction = Math.max(mostFraction, leastFraction = Math.max(0, digits)); }
    public void setMaximumFractionDigits(int digits) { leastFraction = Math.min(leastFraction, mostFraction = Math.max(0, digits)); }
    public void setGroupingUsed(boolean used) { grouped = used; }
    public void setRoundingMode(RoundingMode mode) { rounding = mode; }
}
