import java.util.*;
import java.util.stream.*;

public class MatrixPower {
    static final long MOD = 1_000_000_007;
    static long[][] times(long[][] a, long b[][]) {
        long[] c[] = new long[a.length][b[0].length];
        for (int i = 0; i < c.length; i++) for (int j = 0; j < c[i].length; j++) for (int k = 0; k < b.length; k++) { c[i][j] += a[i][k] * b[k][j]; c[i][j] %= MOD; }
        return c;
    }
    static strictfp double[] solve(double[][] m) {
        int n = m.length;
        for (int p = 0; p < n; p++)
            for (int r = 0; r < n; r++) {
                double ratio = r == p ? 0 : m[r][p] / m[p][p];
                for (int c = 0; c <= n; c++) m[r][c] -= ratio * m[p][c];
            }
        return IntStream.range(0, n).mapToDouble(i -> m[i][n] / m[i][i]).toArray();
    }

    public static void main(String[] args) {
        long[][] result = {{1, 0}, {0, 1}}, base = new long[][] {{1, 1}, {1, 0}};
        for (long e = (long) 1e15; e > 0; e >>= 1, base = times(base, base)) if ((e & 1) == 1) result = times(result, base);
        System.out.println(result[0][1] + " " + Arrays.toString(solve(new double[][] {{2.1, 1, -1, 8}, {-3, -1.3, 2, -11}, {-2, 1, 2.7, -3}})));
        float position = 0, speed = 1.1f;
        for (int i = 0; i < 1000; i++) { position += speed * 0.016f; speed *= 0.999; }
        System.out.println(position + " " + speed + " " + (position++ - --speed) + " " + position % 1);
    }
}
