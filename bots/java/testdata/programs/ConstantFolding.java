public class ConstantFolding {
    static final int WIDTH = 15, HEIGHT = WIDTH * 2 / 3, AREA = WIDTH * HEIGHT;
    static final char FIRST = 'a' + 1;
    static final byte SMALL = AREA > 100 ? 100 : -100;
    static final String TITLE = "w" + WIDTH + FIRST + 1.50f + true + (char) 65 + 1e3;
    static final boolean DEBUG = false;
    static final long DAY = 24 * 60 * 60 * 1000 * 1000, RIGHT_DAY = 24L * 60 * 60 * 1000 * 1000;
    static short narrow() { return WIDTH; }
    static int forever() { while (!DEBUG) { if (AREA > 0) return 1; } }

    public static void main(String[] args) {
        final int local = 20; byte b = local + WIDTH; Character boxed = 66; Short s = 'c'; float f = 1 / 3; double d = 1f / 3;
        if (DEBUG) System.out.println(1 / 0);
        System.out.println(TITLE + " " + SMALL + " " + DAY + " " + RIGHT_DAY + " " + b + boxed + s + f + " " + d + narrow() + forever());
        System.out.println((TITLE == "w15b1.5trueA1000.0") + " " + -2147483648 + " " + (byte) 0x80 + " " + (int) 3.99e10 + " " + (0.1f + 0.2f) + " " + (0.1 + 0.2f) + " " + 5 % -3 + (1 << 35L) + (char) -1 % 10 + " " + 1.0 / -0.0);
        switch (b) { case local + WIDTH: System.out.println("folded"); break; case SMALL: case FIRST: default: }
    }
}
