public class FinallyPaths {
    static int overridden() { try { throw new RuntimeException(); } finally { return 2; } }
    static int kept() { int x = 1; try { return x; } finally { x = 5; System.out.print("f "); } }
    static int nested() {
        for (int i = 0; ; i++) {
            try {
                try {
                    if (i == 0) continue;
                    if (i == 1) throw new IllegalStateException("one");
                    if (i == 3) break;
                } finally { System.out.print("in" + i + " "); }
            } catch (IllegalArgumentException | IllegalStateException e) {
                System.out.print(e.getMessage() + " ");
            } finally { System.out.print("out" + i + " "); }
        }
        return -1;
    }
    static void replaced() { try { throw new Error("lost"); } catch (Error e) { throw new ArithmeticException("second"); } finally { System.out.print("last "); } }
    static String swallowed() { while (true) { try { return "never"; } finally { break; } } return "broke"; }

    public static void main(String[] args) {
        System.out.println(overridden() + " " + kept() + " " + nested() + " " + swallowed());
        try { replaced(); } catch (Exception e) { System.out.println(e + " " + e.getCause()); }
        try { throw null; } catch (NullPointerException e) { System.out.println("threw null"); }
        synchronized (FinallyPaths.class) { assert args == null : "off"; System.out.println("done"); }
    }
}
