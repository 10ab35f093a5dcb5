import java.util.*;
import java.util.stream.*;

public class IntervalMerging {
    static int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(a -> a[0]));
        LinkedList<int[]> merged = new LinkedList<>();
        for (int[] i : intervals) {
            if (merged.isEmpty() || merged.getLast()[1] < i[0]) merged.add(i);
            else merged.getLast()[1] = Math.max(merged.getLast()[1], i[1]);
        }
        return merged.toArray(new int[merged.size()][]);
    }
    static int[] parent = IntStream.range(0, 8).toArray();
    static int find(int x) { return parent[x] == x ? x : (parent[x] = find(parent[x])); }

    public static void main(String[] args) {
        int[][] spans = {{6, 7}, {1, 3}, {2, 4}, {0, 0}};
        for (int[] s : spans) parent[find(s[0])] = find(s[1]);
        System.out.println(Arrays.stream(merge(spans)).map(Arrays::toString).collect(Collectors.joining()) + Arrays.toString(parent));
        Integer[] order = {0, 1, 2, 3}; double[] score = {.3, .9, .1, .9};
        Arrays.sort(order, (a, b) -> Double.compare(score[b], score[a]));
        PriorityQueue<long[]> queue = new PriorityQueue<>((a, b) -> Long.compare(a[1], b[1]));
        for (int i : order) queue.add(new long[] {i, (long) (score[i] * 10)});
        boolean[][] seen = new boolean[2][3];
        for (boolean[] row : seen) Arrays.fill(row, true);
        seen[1][order[0]] &= !seen[0][0];
        System.out.println(Arrays.asList(order) + " " + queue.peek()[0] + Arrays.deepToString(seen));
    }
}
