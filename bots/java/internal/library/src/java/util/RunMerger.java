package java.util;

/** Merges the sorted runs that StableSort finds. Merging from the front and from the back are one routine, told apart by step. */
final class RunMerger {
    private static final int WORTH_GALLOPING = 7;

    /** What is left of a run. A merge stops when a run is down to its reserve. */
    private static final class Run {
        Object[] items;
        int next, count, reserve;
    }

    private final Object[] items;
    private final Comparator<Object> order;
    // Run i lies between edges i and i + 1. Their lengths grow like Fibonacci numbers, so there are few.
    private final int[] edges = new int[48];
    private final Run left = new Run(), right = new Run();
    private int runs, step, target, streakToGallop = WORTH_GALLOPING;

    RunMerger(Object[] items, int start, Comparator<Object> order) {
        this.items = items;
        this.order = order;
        edges[0] = start;
    }

    void addRunUpTo(int end) {
        edges[++runs] = end;
        while (runs > 1) {
            if (outgrown(runs - 3) || outgrown(runs - 4)) mergeShorterPair();
            else if (length(runs - 2) <= length(runs - 1)) mergeWithNext(runs - 2);
            else break;
        }
    }

    void mergeAll() { while (runs > 1) mergeShorterPair(); }

    private int length(int run) { return edges[run + 1] - edges[run]; }
    private boolean outgrown(int run) { return run >= 0 && length(run) <= edges[run + 3] - edges[run + 1]; }
    private void mergeShorterPair() { mergeWithNext(runs > 2 && length(runs - 3) < length(runs - 1) ? runs - 3 : runs - 2); }

    private void mergeWithNext(int run) {
        int from = edges[run], middle = edges[run + 1], to = edges[run + 2];
        System.arraycopy(edges, run + 2, edges, run + 1, --runs - run);
        from = placeOf(items[middle], true, items, from, middle, 1);
        if (from == middle) return;
        to = placeOf(items[middle - 1], false, items, middle, to, -1);
        if (to == middle) return;

        step = middle - from <= to - middle ? 1 : -1;
        target = step > 0 ? from : to - 1;
        Run copied = step > 0 ? left : right, inPlace = step > 0 ? right : left;
        open(left, from, middle, left == copied);
        open(right, middle, to, right == copied);
        if (move(inPlace, 1) && copied.count > 1) {
            while (mergeOneByOne() && mergeInStrides()) streakToGallop = Math.max(streakToGallop, 0) + 2;
            streakToGallop = Math.max(streakToGallop, 1);
        }
        if (copied.count == 0) throw new IllegalArgumentException("Comparison method violates its general contract!");
        move(inPlace, inPlace.count);
        move(copied, copied.count);
    }

    /** The shorter run is copied out to make room. Its far end is known to go last, so that is its reserve. */
    private void open(Run run, int from, int to, boolean copy) {
        run.count = to - from;
        run.reserve = copy ? 1 : 0;
        run.items = copy ? Arrays.copyOfRange(items, from, to) : items;
        run.next = (copy ? 0 : from) + (step > 0 ? 0 : run.count - 1);
    }

    /** Goes on until one run keeps winning. Like the next two, it returns false when a run is used up. */
    private boolean mergeOneByOne() {
        Run last = null;
        for (int streak = 0; streak < streakToGallop; ) {
            Run winner = (order.compare(right.items[right.next], left.items[left.next]) < 0) == (step > 0) ? right : left;
            items[target] = winner.items[winner.next];
            target += step;
            winner.next += step;
            if (--winner.count == winner.reserve) return false;
            streak = winner == last ? streak + 1 : 1;
            last = winner;
        }
        return true;
    }

    private boolean mergeInStrides() {
        while (true) {
            int fromLeft = lead(left, right);
            if (!move(left, fromLeft) || !move(right, 1)) return false;
            int fromRight = lead(right, left);
            if (!move(right, fromRight) || !move(left, 1)) return false;
            streakToGallop--;
            if (fromLeft < WORTH_GALLOPING && fromRight < WORTH_GALLOPING) return true;
        }
    }

    private boolean move(Run run, int count) {
        int back = step > 0 ? 0 : count - 1;
        if (count > 0) System.arraycopy(run.items, run.next - back, items, target - back, count);
        run.next += step * count;
        target += step * count;
        return (run.count -= count) > run.reserve;
    }

    /** How many of a run's elements go before the other run's next one. */
    private int lead(Run run, Run other) {
        int from = step > 0 ? run.next : run.next + 1 - run.count, to = from + run.count;
        int place = placeOf(other.items[other.next], run == left, run.items, from, to, step);
        return step > 0 ? place - from : to - place;
    }

    /** Where the key belongs in a sorted range: found by doubling strides from one end, and then by halving. */
    private int placeOf(Object key, boolean afterEquals, Object[] sorted, int from, int to, int direction) {
        int least = afterEquals ? 0 : 1, start = direction > 0 ? from : to - 1, length = to - from;
        for (int offset = 0; offset < length; offset = 2 * offset + 1) {
            int probe = start + direction * offset;
            boolean after = order.compare(key, sorted[probe]) >= least;
            if (after) from = probe + 1;
            else to = probe;
            if (after != (direction > 0)) break;
        }
        while (from < to) {
            int probe = (from + to) >>> 1;
            if (order.compare(key, sorted[probe]) >= least) from = probe + 1;
            else to = probe;
        }
        return from;
    }
}
