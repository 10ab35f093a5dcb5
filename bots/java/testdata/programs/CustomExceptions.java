import java.util.*;

public class CustomExceptions {
    static class GameException extends Exception {
        final int turn;
        GameException(String message, int turn, Throwable cause) { super(message, cause); this.turn = turn; }
        @Override public String getMessage() { return super.getMessage() + " on turn " + turn; }
    }
    static class OutOfFuel extends RuntimeException {}
    interface Risky<T, E extends Exception> { T run() throws E; }
    static <T, E extends Exception> T attempt(Risky<T, E> risky) throws E { return risky.run(); }
    static void rethrow() throws GameException { try { throw new GameException("precise", 1, null); } catch (Exception e) { throw e; } }
    static int depth(int n) { return depth(n + 1) + 1; }

    public static void main(String[] args) {
        try {
            attempt(() -> { try { throw new OutOfFuel(); } catch (OutOfFuel e) { throw new GameException("crashed", 7, e); } });
        } catch (GameException e) {
            System.out.println(e + " / " + e.getCause() + " / " + e.getLocalizedMessage() + " / " + new RuntimeException(e).getMessage());
        }
        try { rethrow(); } catch (GameException e) { System.out.println(e.turn); }
        try { depth(0); } catch (StackOverflowError e) { System.out.println("too deep " + e.getMessage()); }
        System.out.println(attempt(() -> "safe").length());
        List<Runnable> faults = List.of(() -> System.out.println(1 / args.length), () -> System.out.println(1L % args.length),
                () -> { int[] a = new int[-2]; }, () -> { Object[] a = new String[1]; a[0] = 1; }, () -> { Object o = "s"; Integer i = (Integer) o; },
                () -> "abc".charAt(3), () -> "abc".substring(2, 1), () -> Integer.parseInt("12a"), () -> Integer.parseInt(null), () -> Math.addExact(Integer.MAX_VALUE, 1),
                () -> Math.toIntExact(1L << 40), () -> { throw new AssertionError(42); }, () -> new StringBuilder("ab").deleteCharAt(2), () -> "a".repeat(-1));
        for (Runnable fault : faults) {
            try { fault.run(); } catch (Throwable t) { System.out.println(t); }
        }
    }
}
