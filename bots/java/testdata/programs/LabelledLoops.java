public class LabelledLoops {
    public static void main(String[] args) {
        rows:
        for (int r = 0; r < 5; r++) {
            int c = 0;
            do {
                if (c == r) continue rows;
                if (r == 4 && c == 2) break rows;
                if ((r + c) % 3 == 0) continue;
                System.out.print(r + "" + c + " ");
            } while (++c < 9);
        }
        found: {
            for (int n : new int[] {3, 8, 5}) if (n % 2 == 0) break found;
            System.out.println("no even number");
        }
        int i, j;
        for (i = 0, j = 10; i < j; i += 2, j--);
        System.out.println(i + " " + j);
        loop:
        while (true) {
            switch (i--) {
                case 7: continue;
                case 5: break;
                case 3: break loop;
                default: System.out.print("d");
                case 4: System.out.print("f");
            }
            System.out.print(i);
        }
        if (i > 0) if (j < 0) System.out.println("inner"); else System.out.println(" dangling");
        for (char c = 'a'; c < 'e'; c++) System.out.print(c);
        for (double d = 0; d < 0.35; d += 0.1) System.out.print(" " + d);
        for (long widened : new int[] {1, 2}) System.out.print(" " + (widened << 40));
        System.out.println();
    }
}
