import java.util.*;

public class ArrayUtilities {
    public static void main(String[] args) {
        int[] a = {5, -1, 9, 3, 3, 7};
        Arrays.sort(a, 1, 4); System.out.println(Arrays.toString(a));
        Arrays.sort(a); System.out.println(Arrays.binarySearch(a, 7) + " " + Arrays.binarySearch(a, 4) + " " + Arrays.binarySearch(a, 0, 2, 9) + " " + Arrays.hashCode(a));
        double[] d = {0.0, Double.NaN, -0.0, -1, Double.POSITIVE_INFINITY}; Arrays.sort(d);
        char[] c = "banana".toCharArray(); Arrays.sort(c); Arrays.fill(c, 4, 6, '*');
        long[] l = new long[4]; Arrays.setAll(l, i -> (long) i << 33);
        System.out.println(Arrays.toString(d) + new String(c) + Arrays.toString(l) + Arrays.hashCode(l) + " " + Arrays.hashCode(c) + " " + Arrays.hashCode(d) + " " + Arrays.hashCode(new boolean[] {true}));
        System.out.println(Arrays.toString(Arrays.copyOf(a, 8)) + Arrays.toString(Arrays.copyOfRange(a, 4, 7)) + Arrays.equals(d, d.clone()) + Arrays.compare(a, new int[] {-1, 4}) + Arrays.mismatch(a, Arrays.copyOf(a, 2)));
        String[] names = {"bo", "Al", "cy", "Di"};
        Arrays.sort(names); System.out.println(Arrays.toString(names));
        Arrays.sort(names, String.CASE_INSENSITIVE_ORDER.reversed());
        String[] more = Arrays.copyOfRange(names, 2, 5);
        List<String> view = Arrays.asList(names); view.set(0, "zed");
        System.out.println(names[0] + Arrays.toString(more) + Arrays.stream(a, 1, 3).sum() + Arrays.asList(a).size());
        int[][] pairs = {{2, 1}, {1, 5}, {2, 0}}, same = {{1, 5}, {2, 0}, {2, 1}};
        Arrays.sort(pairs, (x, y) -> x[0] != y[0] ? x[0] - y[0] : x[1] - y[1]);
        System.out.println(Arrays.equals(pairs, same) + " " + Arrays.deepEquals(pairs, same) + " " + Arrays.deepHashCode(pairs) + " " + Objects.deepEquals(c, c.clone()));
        for (Runnable bad : List.<Runnable>of(() -> view.add("x"), () -> Arrays.fill(a, 2, 9, 0), () -> Arrays.sort(a, 3, 1), () -> Arrays.copyOfRange(a, 3, 1), () -> Arrays.copyOf(a, -1), () -> view.get(4))) {
            try { bad.run(); } catch (RuntimeException e) { System.out.println(e); }
        }
    }
}
