import java.math.*;
import java.util.*;

// Litters while locals, temporaries and frames hold memory, so that the cost of each weighing shows what was live.
public class Weighing {
    static long[] kept;

    static int litter(int rounds) {
        for (int i = 0; i < rounds; i++) kept = new long[500_000];
        return rounds;
    }

    static int both(long[] first, int second) { return first.length + second; }

    static int nested(int depth) {
        int[] own = new int[1000];
        return depth == 0 ? litter(20) : nested(depth - 1) + own.length;
    }

    public static void main(String[] args) {
        { long[] outOfScope = new long[1_000_000]; }
        litter(20);
        both(new long[700_000], litter(20));
        int length = new long[300_000].length;
        litter(20);
        nested(300);
        for (long[] row : new long[3][100_000]) litter(10);
    }
}
