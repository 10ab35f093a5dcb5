package java.util;

/**
 * Tim Peters's merge sort. It asks the same questions as the JDK, in the same order, because students' comparators
 * often contradict themselves, as (int) (a - b) on doubles does, and the result then depends on what was asked.
 */
final class StableSort {
    private static final int SHORT = 32;

    static Comparator<Object> orNatural(Comparator<?> order) {
        if (order != null) return (Comparator<Object>) order;
        return (a, b) -> ((Comparable<Object>) a).compareTo(b);
    }

    static void sort(Object[] items, int from, int to, Comparator<?> orderOrNull) {
        if (to - from < 2) return;
        Comparator<Object> order = orNatural(orderOrNull);
        if (to - from < SHORT) {
            insertEach(items, from, endOfOpeningRun(items, from, to, order), to, order);
            return;
        }
        int shortestRun = to - from, halvings = 0;
        while (shortestRun >> halvings >= SHORT) halvings++;
        shortestRun = ((shortestRun - 1) >> halvings) + 1;

        RunMerger runs = new RunMerger(items, from, order);
        while (from < to) {
            int ordered = to - from == 1 ? to : endOfOpeningRun(items, from, to, order);
            int end = Math.max(ordered, Math.min(from + shortestRun, to));
            insertEach(items, from, ordered, end, order);
            runs.addRunUpTo(from = end);
        }
        runs.mergeAll();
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
