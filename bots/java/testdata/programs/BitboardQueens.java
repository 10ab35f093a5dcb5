public class BitboardQueens {
    static int solve(int all, int cols, int left, int right) {
        if (cols == all) return 1;
        int count = 0;
        for (int free = all & ~(cols | left | right), bit; free != 0; free ^= bit) {
            bit = free & -free;
            count += solve(all, cols | bit, (left | bit) << 1, (right | bit) >>> 1);
        }
        return count;
    }

    public static void main(String[] args) {
        for (byte n = 4; n <= 8; n++) System.out.print(solve((1 << n) - 1, 0, 0, 0) + " ");
        long x = 0x9E3779B97F4A7C15L;
        for (short i = 0; i < 3; ++i) {
            x ^= x << 13; x ^= x >>> 7; x ^= x << 17;
            System.out.println(String.format("%64s", Long.toBinaryString(x)).replace(' ', '0') + " " + Long.toUnsignedString(x) + " " + Long.remainderUnsigned(x, 10) + " " + (int) (x >> 40) + " " + (char) ('a' + (x & 15)));
        }
    }
}
