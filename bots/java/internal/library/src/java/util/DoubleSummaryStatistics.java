package java.util;

import java.util.function.DoubleConsumer;

/** Sums with Kahan's compensation, as every sum and average of doubles in a stream does. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum, excess, plainSum;
    private double min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    public void accept(double value) {
        count++;
        plainSum += value;
        add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    private void add(double value) {
        double corrected = value - excess;
        double total = sum + corrected;
        excess = (total - sum) - corrected;
        sum = total;
    }

    public final double getSum() {
        double total = sum - excess;
        // Compensating an infinite sum gives NaN.
        return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : total;
    }

    public final long getCount() { return count; }
    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

    public String toString() {
        return String.format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, getSum(), min, getAverage(), max);
    }
}
