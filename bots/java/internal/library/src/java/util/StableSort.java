package java.util;

/**
 * A merge sort over short insertion-sorted pieces. Up to 31 elements it asks the same questions as the JDK,
 * so even a comparator that never returns 0 gives the JDK's order there.
 */
final class StableSort {
    private static final int SHORT = 32;

    static Comparator<Object> orNatural(Comparator<?> order) {
        if (order != null) return (Comparator<Object>) order;
        return (a, b) -> ((Comparable<Object>) a).compareTo(b);
    }

    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        if (to - from > 1) sortRange(items, from, to, orNatural(order), to - from < SHORT ? null : new Object[(to - from) / 2]);
    }

    private static void sortRange(Object[] items, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from < SHORT) {
            insertEach(items, from, endOfOpeningRun(items, from, to, order), to, order);
            return;
        }
        int half = (to - from) / 2, right = from + half;
        sortRange(items, from, right, order, spare);
        sortRange(items, right, to, order, spare);
        if (order.compare(items[right], items[right - 1]) >= 0) return;
        System.arraycopy(items, from, spare, 0, half);
        int left = 0;
        while (left < half && right < to) {
            items[from++] = order.compare(items[right], spare[left]) < 0 ? items[right++] : spare[left++];
        }
        System.arraycopy(spare, left, items, from, half - left);
    }

    /** Leaves the run ascending. Only a strictly falling run is turned round, which keeps the sort stable. */
    private static int endOfOpeningRun(Object[] items, int from, int to, Comparator<Object> order) {
        boolean falling = order.compare(items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && (order.compare(items[end], items[end - 1]) < 0) == falling) end++;
        for (int i = from, j = end - 1; falling && i < j; i++, j--) {
            Object item = items[i];
            items[i] = items[j];
            items[j] = item;
        }
        return end;
    }

    private static void insertEach(Object[] items, int from, int unsorted, int to, Comparator<Object> order) {
        for (int i = unsorted; i < to; i++) {
            Object item = items[i];
            int low = from, high = i;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (order.compare(item, items[middle]) < 0) high = middle;
                else low = middle + 1;
            }
            System.arraycopy(items, low, items, low + 1, i - low);
            items[low] = item;
        }
    }
}
