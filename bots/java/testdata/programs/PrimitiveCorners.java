public class PrimitiveCorners {
    public static void main(String[] args) {
        byte b = 127; b++; short s = (short) 40000; char c = 'y'; c += 2;
        System.out.println(b + " " + s + " " + c + " " + (c + 1) + " " + (char) (c - 26));
        b >>>= 1; s *= 2.5; int i = 7; i /= 2.0; i += 3.9;
        System.out.println(b + " " + s + " " + i);
        int min = Integer.MIN_VALUE; long lmin = Long.MIN_VALUE;
        System.out.println(min / -1 + " " + min % -1 + " " + -min + " " + lmin / -1 + " " + Math.abs(min));
        System.out.println((1 << 33) + " " + (1L << 33) + " " + (-8 >> 1) + " " + (-8 >>> 28) + " " + (-8L >>> 60) + " " + (1 << -1) + " " + (i << 34L));
        double big = 1e20, nan = 0.0 / 0;
        System.out.println((int) big + " " + (long) big + " " + (int) nan + " " + (byte) big + " " + (int) (char) -1.5 + " " + (short) -big);
        System.out.println(-7 / 2 + " " + -7 % 2 + " " + 7 % -2 + " " + 5.5 % 2 + " " + -5.5f % 2 + " " + 1 / 0.0 + " " + (nan == nan) + " " + !(nan < 1));
        float f = 0.1f; f += 0.2; long wide = 123456789123L; float narrow = wide;
        System.out.println(f + " " + (double) f + " " + narrow + " " + (f * 3 == 0.9f) + " " + (float) 1e40 + " " + 16777217 * 1f);
        System.out.println(0x7f + 0b101 + 017 + 1_000 + " " + 0xFFFFFFFF + " " + 0xFFFFFFFFL + " " + 0x1p3 + " " + .5e1f + " " + '\u0041' + '\101' + '\t' + "|");
        System.out.println(1 + 2 + "3" + 4 + 5 + 'a' + (char) ('a' + 1) + 1.0f + 2L + null + true);
        System.out.println(~5 + " " + (5 & 3 | 8 ^ 1) + " " + (true ^ true | false & true) + " " + +'a' + " " + -0.0 + " " + (0.0 == -0.0));
    }
}
