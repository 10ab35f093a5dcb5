import java.util.*;
import java.math.*;

public class NumberTraps {
    static String f(int x) { return "int"; } static String f(long x) { return "long"; } static String f(Integer x) { return "Integer"; }
    static String f(Object x) { return "Object"; } static String f(char... x) { return "chars"; } static String f(double x) { return "double"; }
    static int calls; static int next() { return ++calls; }
    public static void main(String[] args) {
        byte b = (byte) 200; b >>>= 1; short s = 'a'; s *= 1000; char c = 'x'; c += 1.7; c ^= ' '; int i = 7; i *= 1.5; i -= 'a'; long l = 1 << 35; l <<= 65L;
        System.out.println(b + " " + s + " " + c + " " + i + " " + l + " " + (char) (c + 1) + (c + 1) + +c);
        Character ch = 'a'; ch++; Integer n = 127, m = 127; n++; m++; Long big = 5L; Double d = 0.0; d -= 0.0; Short sh = 3; sh++; Byte by = 127; by++;
        System.out.println(ch + " " + (n == m) + n.equals(m) + big.equals(5) + (big == 5) + d.equals(-0.0) + sh + by);
        System.out.println(f('a') + f(b) + f(5f) + f(n) + f(big) + f(ch) + f() + f(true) + f(true ? 1 : 'a') + f(true ? n : 2.0) + f(false ? null : 1));
        System.out.println((true ? 'a' : 0) + " " + (true ? 'a' : i) + " " + (true ? (Object) 1 : 2.0) + " " + (true ? n : d) + " " + (false ? "x" : 1));
        int[] a = new int[5]; a[next()] = a[next()] = next(); a[calls--] += calls++ * ++calls; int k = 0; k = k++ + k++ * k--; a[k] = k = 4;
        System.out.println(Arrays.toString(a) + k + calls);
        System.out.println(-7 / 2 + " " + -7 % 3 + " " + 7.5 % -2 + " " + Integer.MIN_VALUE / -1 + " " + Math.abs(Integer.MIN_VALUE) + " " + (int) 1e20 + (long) Float.NaN + (byte) 300.7 + (int) (char) -1);
        System.out.println(0.1f + 0.2f + " " + (0.1f + 0.2) + " " + 1e7f + " " + 1.0e-3f + " " + 16777217f + " " + (float) 123456789L + " " + 2e23 + " " + 1e23 + " " + 4.35 * 100 + " " + 1 / 3f + " " + 100 / 3d + " " + 2.0E-3);
        System.out.println(0b1010 + 017 + 0xFFL + 1_000 + " " + 0x1.8p1 + " " + '\101' + '\u0042' + "\s|\t|" + (int) '\0' + 1.e1 + .5f + 1d);
        String t = null; t += null; t += 1 + 2; t += 'c'; t += (char) 65 + 1; Object o = "o"; o += "p"; System.out.println(t + o);
        Map<Long, String> byLong = new HashMap<>(Map.of(1L, "one")); Set<Short> shorts = new HashSet<>(); for (short x = 0; x < 4; x++) { shorts.add(x); shorts.remove(x - 1); }
        List<Integer> xs = new ArrayList<>(List.of(5, 1, 0)); xs.remove(1); xs.remove(Integer.valueOf(5)); List<Character> cs = new ArrayList<>(List.of('a', 'b'));
        try { cs.remove('a'); } catch (IndexOutOfBoundsException e) { System.out.println(e.getMessage() + byLong.get(1) + shorts + xs); }
        System.out.println(new StringBuilder('a').append('b').append(1).append(2.0f).append(new char[] {'x'}).insert(0, 'q' + 1).reverse());
        System.out.printf("%5.1f%% %,d %08.3f %+d %x %c %10.4s| %e %b %s %S%n", 99.95, 1234567L, -3.14159, 5, -1, 66, "abcdefg", 12345.678, null, 1.10f, List.of("a"));
        System.out.printf("%2$s %1$s %<s %s %3$.0f %4$.2f %5$.2f %6$,.2f %7$s%n", "a", "b", 2.5, 1.005, 0.125, 1e9, 7.0);
    }
}
