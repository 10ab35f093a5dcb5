package java.util;

import java.util.function.*;
import java.util.stream.*;

public class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... items) { return new ArrayView<T>(items); }

    public static void sort(int[] a) { sort(a, 0, a.length); }
    public static void sort(long[] a) { sort(a, 0, a.length); }
    public static void sort(double[] a) { sort(a, 0, a.length); }
    public static void sort(float[] a) { sort(a, 0, a.length); }
    public static void sort(char[] a) { sort(a, 0, a.length); }
    public static void sort(short[] a) { sort(a, 0, a.length); }
    public static void sort(byte[] a) { sort(a, 0, a.length); }

    public static native void sort(int[] a, int from, int to);
    public static native void sort(long[] a, int from, int to);
    public static native void sort(double[] a, int from, int to);
    public static native void sort(float[] a, int from, int to);
    public static native void sort(char[] a, int from, int to);
    public static native void sort(short[] a, int from, int to);
    public static native void sort(byte[] a, int from, int to);

    public static void sort(Object[] a) { StableSort.sort(a, 0, a.length, null); }
    public static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { StableSort.sort(a, 0, a.length, order); }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        StableSort.sort(a, from, to, order);
    }

    public static void parallelSort(int[] a) { sort(a); }
    public static void parallelSort(long[] a) { sort(a); }
    public static void parallelSort(double[] a) { sort(a); }
    public static void parallelSort(char[] a) { sort(a); }
    public static <T extends Comparable<? super T>> void parallelSort(T[] a) { sort(a); }
    public static <T> void parallelSort(T[] a, Comparator<? super T> order) { sort(a, order); }
    public static void parallelPrefix(int[] a, IntBinaryOperator operator) { for (int i = 1; i < a.length; i++) a[i] = operator.applyAsInt(a[i - 1], a[i]); }

    private static native void checkRange(int length, int from, int to);

    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static native void fill(int[] a, int from, int to, int value);
    public static native void fill(long[] a, int from, int to, long value);
    public static native void fill(double[] a, int from, int to, double value);
    public static native void fill(float[] a, int from, int to, float value);
    public static native void fill(char[] a, int from, int to, char value);
    public static native void fill(short[] a, int from, int to, short value);
    public static native void fill(byte[] a, int from, int to, byte value);
    public static native void fill(boolean[] a, int from, int to, boolean value);

    public static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static int[] copyOf(int[] a, int length) { return System.resized(a, length); }
    public static long[] copyOf(long[] a, int length) { return System.resized(a, length); }
    public static double[] copyOf(double[] a, int length) { return System.resized(a, length); }
    public static float[] copyOf(float[] a, int length) { return System.resized(a, length); }
    public static char[] copyOf(char[] a, int length) { return System.resized(a, length); }
    public static short[] copyOf(short[] a, int length) { return System.resized(a, length); }
    public static byte[] copyOf(byte[] a, int length) { return System.resized(a, length); }
    public static boolean[] copyOf(boolean[] a, int length) { return System.resized(a, length); }
    public static <T> T[] copyOf(T[] a, int length) { return System.resized(a, length); }

    public static int[] copyOfRange(int[] a, int from, int to) { return slice(a, a.length, from, new int[width(from, to)], to); }
    public static long[] copyOfRange(long[] a, int from, int to) { return slice(a, a.length, from, new long[width(from, to)], to); }
    public static double[] copyOfRange(double[] a, int from, int to) { return slice(a, a.length, from, new double[width(from, to)], to); }
    public static float[] copyOfRange(float[] a, int from, int to) { return slice(a, a.length, from, new float[width(from, to)], to); }
    public static char[] copyOfRange(char[] a, int from, int to) { return slice(a, a.length, from, new char[width(from, to)], to); }
    public static short[] copyOfRange(short[] a, int from, int to) { return slice(a, a.length, from, new short[width(from, to)], to); }
    public static byte[] copyOfRange(byte[] a, int from, int to) { return slice(a, a.length, from, new byte[width(from, to)], to); }
    public static boolean[] copyOfRange(boolean[] a, int from, int to) { return slice(a, a.length, from, new boolean[width(from, to)], to); }
    public static <T> T[] copyOfRange(T[] a, int from, int to) { return slice(a, a.length, from, System.newArray(a, width(from, to)), to); }

    private static int width(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static <A> A slice(A source, int length, int from, A copy, int to) {
        System.arraycopy(source, from, copy, 0, (to < length ? to : length) - from);
        return copy;
    }

    public static native boolean equals(int[] a, int[] b);
    public static native boolean equals(long[] a, long[] b);
    public static native boolean equals(double[] a, double[] b);
    public static native boolean equals(float[] a, float[] b);
    public static native boolean equals(char[] a, char[] b);
    public static native boolean equals(short[] a, short[] b);
    public static native boolean equals(byte[] a, byte[] b);
    public static native boolean equals(boolean[] a, boolean[] b);
    public static boolean equals(Object[] a, Object[] b) { return a == b || a != null && b != null && view(a).equals(view(b)); }
    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) { return view(a, aFrom, aTo).equals(view(b, bFrom, bTo)); }
    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) { return view(a, aFrom, aTo).equals(view(b, bFrom, bTo)); }
    public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) { return view(a, aFrom, aTo).equals(view(b, bFrom, bTo)); }

    public static boolean deepEquals(Object[] a, Object[] b) {
        if (a == b) return true;
        if (a == null || b == null || a.length != b.length) return false;
        for (int i = 0; i < a.length; i++) {
            if (!sameContents(a[i], b[i])) return false;
        }
        return true;
    }

    static boolean sameContents(Object a, Object b) {
        if (a == b || a == null || b == null) return a == b;
        if (a instanceof Object[] x && b instanceof Object[] y) return deepEquals(x, y);
        if (a instanceof int[] x && b instanceof int[] y) return equals(x, y);
        return a.getClass().isArray() ? a.getClass() == b.getClass() && view(a).equals(view(b)) : a.equals(b);
    }

    public static int hashCode(int[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (int value : a) hash = 31 * hash + value;
        return hash;
    }

    public static int hashCode(long[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(double[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(float[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(char[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(short[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(byte[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(boolean[] a) { return Objects.hashCode(view(a)); }
    public static int hashCode(Object[] a) { return Objects.hash(a); }

    public static int deepHashCode(Object[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (Object item : a) {
            hash *= 31;
            if (item instanceof Object[] inner) hash += deepHashCode(inner);
            else if (item instanceof int[] row) hash += hashCode(row);
            else hash += Objects.hashCode(viewIfArray(item));
        }
        return hash;
    }

    public static String toString(int[] a) { return String.valueOf(view(a)); }
    public static String toString(long[] a) { return String.valueOf(view(a)); }
    public static String toString(double[] a) { return String.valueOf(view(a)); }
    public static String toString(float[] a) { return String.valueOf(view(a)); }
    public static String toString(char[] a) { return String.valueOf(view(a)); }
    public static String toString(short[] a) { return String.valueOf(view(a)); }
    public static String toString(byte[] a) { return String.valueOf(view(a)); }
    public static String toString(boolean[] a) { return String.valueOf(view(a)); }
    public static String toString(Object[] a) { return String.valueOf(view(a)); }

    public static String deepToString(Object[] a) { return a == null ? "null" : deepToString(a, new ArrayList<Object>()); }

    private static String deepToString(Object[] a, List<Object> enclosing) {
        if (enclosing.contains(a)) return "[...]";
        enclosing.add(a);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object item : a) text.add(item instanceof Object[] inner ? deepToString(inner, enclosing) : String.valueOf(viewIfArray(item)));
        enclosing.remove(enclosing.size() - 1);
        return text.toString();
    }

    public static int binarySearch(int[] a, int key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(long[] a, long key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(double[] a, double key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(float[] a, float key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(char[] a, char key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(short[] a, short key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(byte[] a, byte key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(Object[] a, Object key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(int[] a, int from, int to, int key) { return search(a, from, to, key, null); }
    public static int binarySearch(long[] a, int from, int to, long key) { return search(a, from, to, key, null); }
    public static int binarySearch(double[] a, int from, int to, double key) { return search(a, from, to, key, null); }
    public static int binarySearch(float[] a, int from, int to, float key) { return search(a, from, to, key, null); }
    public static int binarySearch(char[] a, int from, int to, char key) { return search(a, from, to, key, null); }
    public static int binarySearch(short[] a, int from, int to, short key) { return search(a, from, to, key, null); }
    public static int binarySearch(byte[] a, int from, int to, byte key) { return search(a, from, to, key, null); }
    public static int binarySearch(Object[] a, int from, int to, Object key) { return search(a, from, to, key, null); }
    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) { return search(a, 0, a.length, key, order); }
    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) { return search(a, from, to, key, order); }

    private static int search(Object array, int from, int to, Object key, Comparator<?> order) {
        checkRange(length(array), from, to);
        return Collections.search(view(array), from, to, key, order);
    }

    public static int mismatch(int[] a, int[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(long[] a, long[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(double[] a, double[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(float[] a, float[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(char[] a, char[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(short[] a, short[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(byte[] a, byte[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(boolean[] a, boolean[] b) { return firstDifference(view(a), view(b)); }
    public static int mismatch(Object[] a, Object[] b) { return firstDifference(view(a), view(b)); }

    private static int firstDifference(List<?> a, List<?> b) {
        int i = 0, shorter = Math.min(a.size(), b.size());
        while (i < shorter && Objects.equals(a.get(i), b.get(i))) i++;
        return i == a.size() && i == b.size() ? -1 : i;
    }

    public static int compare(int[] a, int[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(long[] a, long[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(double[] a, double[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(float[] a, float[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(char[] a, char[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(short[] a, short[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(byte[] a, byte[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static int compare(boolean[] a, boolean[] b) { return inDictionaryOrder(view(a), view(b)); }
    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) { return inDictionaryOrder(view(a), view(b)); }

    private static int inDictionaryOrder(List<?> a, List<?> b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        int i = firstDifference(a, b);
        if (i < 0 || i == a.size() || i == b.size()) return a.size() - b.size();
        return Comparator.<Object>nullsFirst(StableSort.orNatural(null)).compare(a.get(i), b.get(i));
    }

    public static void setAll(int[] a, IntUnaryOperator generator) { for (int i = 0; i < a.length; i++) a[i] = generator.applyAsInt(i); }
    public static void setAll(long[] a, IntToLongFunction generator) { for (int i = 0; i < a.length; i++) a[i] = generator.applyAsLong(i); }
    public static void setAll(double[] a, IntToDoubleFunction generator) { for (int i = 0; i < a.length; i++) a[i] = generator.applyAsDouble(i); }
    public static <T> void setAll(T[] a, IntFunction<? extends T> generator) { for (int i = 0; i < a.length; i++) a[i] = generator.apply(i); }

    public static <T> Stream<T> stream(T[] a) { return Stream.<T>of(a); }
    public static IntStream stream(int[] a) { return IntStream.of(a); }
    public static LongStream stream(long[] a) { return LongStream.of(a); }
    public static DoubleStream stream(double[] a) { return DoubleStream.of(a); }
    public static <T> Stream<T> stream(T[] a, int from, int to) { return indices(a.length, from, to).<T>mapToObj(i -> a[i]); }
    public static IntStream stream(int[] a, int from, int to) { return indices(a.length, from, to).map(i -> a[i]); }
    public static LongStream stream(long[] a, int from, int to) { return indices(a.length, from, to).mapToLong(i -> a[i]); }
    public static DoubleStream stream(double[] a, int from, int to) { return indices(a.length, from, to).mapToDouble(i -> a[i]); }

    private static IntStream indices(int length, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        checkRange(length, from, to);
        return IntStream.range(from, to);
    }

    private static native int length(Object array);

    private static Object viewIfArray(Object item) { return item != null && item.getClass().isArray() ? view(item) : item; }

    private static List<Object> view(Object array, int from, int to) {
        checkRange(length(array), from, to);
        return view(array).subList(from, to);
    }

    /** Any array as a list of boxes, so that the less hurried methods are written once for all types. */
    private static List<Object> view(Object array) {
        if (array == null) return null;
        return new AbstractList<Object>() {
            public int size() { return length(array); }

            public Object get(int i) {
                if (array instanceof int[] a) return a[i];
                if (array instanceof long[] a) return a[i];
                if (array instanceof double[] a) return a[i];
                if (array instanceof float[] a) return a[i];
                if (array instanceof char[] a) return a[i];
                if (array instanceof short[] a) return a[i];
                if (array instanceof byte[] a) return a[i];
                if (array instanceof boolean[] a) return a[i];
                return ((Object[]) array)[i];
            }
        };
    }
}
