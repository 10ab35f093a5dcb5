import java.util.*;
import java.util.function.*;

public class FlowPuzzles {
    static final int LOW = 1, HIGH = LOW + 2; static final String GO = "g" + "o";
    interface Named { String PREFIX = say("Named init"); default String name() { return "n"; } private String hidden() { return "h"; } default String shown() { return hidden() + name(); } }
    interface Titled extends Named { default String name() { return "t" + Named.super.name(); } }
    static String say(String s) { System.out.println(s); return s; }
    static class Base { static { say("Base static"); } String tag = say("Base field"); Base() { describe(); } void describe() { say("base"); } static String who() { return "Base"; } }
    static class Kid extends Base implements Named, Titled { static { say("Kid static"); } final int fixed = 4; int size = 5; String tag = "kid";
        Kid() { this(1); say("Kid()"); } Kid(int x) { super(); describe(); } void describe() { say(fixed + " " + size + " " + tag + " " + super.tag); } static String who() { return "Kid"; } }
    static class Res implements AutoCloseable { final String n; Res(String n) { this.n = n; } public void close() { throw new IllegalStateException("close " + n); } }
    static int tricky() { int x = 1; try { try { return x++; } finally { x += 10; say("x=" + x); } } finally { for (int i = 0; ; i++) { try { if (i < 2) continue; break; } finally { say("i" + i); } } } }
    static int score(Object o) {
        if (!(o instanceof Number n)) return o instanceof String s && !s.isEmpty() ? s.length() : -1;
        return switch (n.intValue()) { case LOW, HIGH -> 10; case 2 -> { try { yield 1 / (n.intValue() - 2); } catch (ArithmeticException e) { yield 20; } finally { say("done"); } } default -> { int t = 0; outer: for (;;) { switch (t++) { case 3: break outer; default: continue; } } yield t; } };
    }
    class Inner { int v = id; class Deeper extends Inner { int v = 9; String all() { return v + " " + super.v + " " + Inner.this.v + " " + FlowPuzzles.this.id; } } }
    int id = 3;
    static class Broken { static int v = 1 / Integer.parseInt("0"); }
    static int depth(int n) { try { return depth(n + 1); } catch (StackOverflowError e) { return 1; } }
    static class Cell implements Cloneable { int[] data = {1}; public Cell clone() { try { return (Cell) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); } } }
    public static void main(String... args) throws Exception {
        Base b = new Kid(); System.out.println(b.tag + b.who() + ((Kid) b).shown() + ((Kid) b).tag); say(Named.PREFIX);
        try (Res a = new Res("a"); Res none = null; var c = new Res("c")) { throw new Exception("body"); } catch (Exception e) { say(e.getMessage() + Arrays.toString(e.getSuppressed())); }
        say("" + tricky()); for (Object o : new Object[] {1, 2L, 7.5, "abc", "", null}) say("" + score(o));
        for (String s : "go Aa BB x".split(" ")) switch (s) { default: System.out.print("?"); case "Aa": System.out.print("A"); break; case GO: int local = 1; case "BB": local = 2; System.out.print(local); }
        FlowPuzzles p = new FlowPuzzles(); Inner in = p.new Inner(); in.v = 7; say(in.new Deeper().all());
        for (int i = 0; i < 2; i++) try { say("" + Broken.v); } catch (Throwable t) { say(t + " " + (i == 0 ? t.getCause() : "")); }
        say("" + depth(0)); Cell c = new Cell(), d = c.clone(); d.data[0]++; say("" + c.data[0]);
        List<Supplier<String>> later = new ArrayList<>();
        for (int i = 0; i < 2; i++) { int j = i; class Local { Local twin() { return new Local() { public String toString() { return "twin" + j + super.toString(); } }; } public String toString() { return "L" + j; } } Supplier<Local> make = Local::new; later.add(make.get().twin()::toString); }
        later.forEach(s -> say(s.get()));
        int grid[][] = {{1, 2}, {}, null}, flat[][] = new int[2][], one = 1; int[] x, y[] = grid; say(Arrays.deepToString(y) + Arrays.toString(flat) + one);
        block: { if (one > 0) break block; say("never"); } do one <<= 1; while (one < 9); say("" + one);
        Object[] objs = new String[1]; try { objs[0] = 1; } catch (ArrayStoreException e) { say(e.toString()); }
        Character key = 'b'; switch (key) { case 'a' -> say("a"); case 98 -> say("b"); }
        record P(int x, double y, char z, String s, int... rest) { static int made; P { made++; } } say(new P(1, 2, 'c', null).toString().substring(0, 26) + P.made);
        record Q(int x, long y, boolean z, String s, double d) {} say(new Q(1, 2, true, "s", 1.5).hashCode() + " " + new HashSet<>(List.of(new Q(9, 1, false, "a", 0), new Q(2, 1, true, "b", 1))));
        String a = "hi", e = "h"; final String h = "h"; say((a == "h" + "i") + " " + (a == e + "i") + (a == h + "i") + (a == (e + "i").intern()) + (a == a.trim()) + (a == a + ""));
    }
}
