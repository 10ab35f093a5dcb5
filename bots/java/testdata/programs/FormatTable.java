import java.math.*;
import java.util.*;

public class FormatTable {
    public static void main(String[] args) {
        System.out.printf("[%5d][%-5d][%05d][%+d][% d][%,d][%(d][%,012d][%d]%n", 42, 42, -42, 42, 42, -1234567, -42, 1234567L, Long.MIN_VALUE);
        System.out.printf("[%x][%X][%#x][%08x][%o][%#o][%x][%x][%#010x]%n", 255, 255, 255, -1, 8, 8, (byte) -1, -1L, 255);
        System.out.printf("[%s][%10s][%-10s][%.2s][%S][%s][%b][%b][%B][%c][%c][%3c][%%][%h][%d]%n", "a", "right", "left", "cut", "up", null, null, "x", true, 'c', 65, 'z', "hi", null);
        for (double v : new double[] {0, -0.0, 0.5, 1.005, 2.675, 0.125, -1234567.891, 9.9999, 1e-5, 1e15, Double.NaN, Double.NEGATIVE_INFINITY}) {
            System.out.println(String.format("[%f][%<.0f][%<.2f][%<10.1f][%<-+9.1f][%<,.2f][%<08.2f][%<(.1f][%<e][%<.2E][%<g][%<.3g]", v));
        }
        System.out.println(String.format("%2$s %1$s %s %s %.3f %.20f %s", "a", "b", 1.1f, 0.1, List.of(1)));
        System.out.format(Locale.GERMANY, "%,.2f %,d%n", 1234.5, 1000000);
        System.out.println(String.format(Locale.US, "%.1f %,.3f %8.2f %d %,d", new BigDecimal("2.25"), new BigDecimal("-12345.6"), BigDecimal.TEN, BigInteger.TWO.pow(70), BigInteger.TEN.pow(9)));
        Object[][] bad = {{"%d", 1.5}, {"%f", 1}, {"%s %s", 1}, {"%q", 1}, {"%.2d", 1}, {"%-d", 1}, {"100%", 1}, {"%,s", 1}, {"%c", "s"}, {"%05s", "s"}, {"%--5d", 1}, {"50% off", 1}, {"%.f", 1.0}, {"%d", 'c'}, {"%i", 1}, {"%lf", 1.0}};
        for (Object[] row : bad) {
            try { System.out.println(String.format((String) row[0], row[1])); } catch (IllegalFormatException e) { System.out.println(e); }
        }
    }
}
