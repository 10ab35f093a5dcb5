import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class LocalTypes {
    int base = 100;
    interface Counter { int next(); class Fixed implements Counter { public int next() { return 0; } } enum Kind { UP, DOWN } }
    class Member { static final int MAX = 3; static int made; Member() { made++; } record Tag(int n) {} }

    List<Counter> counters() {
        List<Counter> all = new ArrayList<>();
        for (int i = 1; i <= 2; i++) {
            int step = i; long offset = 10L * i;
            class Stepper implements Counter {
                int at = base;
                Stepper() { this(0); }
                Stepper(int skip) { at += skip * step; }
                class Peek { long value() { return at + offset; } }
                public int next() { Supplier<Peek> p = Peek::new; at += step; return (int) p.get().value(); }
            }
            all.add(new Stepper());
            all.add(() -> new Stepper(5) { public int next() { return -super.next() * step; } }.next());
        }
        return all;
    }

    public static void main(String[] args) {
        enum Size { S, L }
        interface Sized { Size size(); }
        record Crate(Size size) implements Sized {}
        Sized crate = new Crate(Size.L);
        LocalTypes owner = new LocalTypes();
        owner.new Member();
        for (Counter c : owner.counters()) System.out.print(c.next() + "," + c.next() + " ");
        System.out.println(crate + " " + new Counter.Fixed().next() + Counter.Kind.DOWN + Member.made + new Member.Tag(Member.MAX));
        var pairs = Stream.of("a", "bb").map(s -> new Object() { String text = s; int length = s.length(); }).filter(o -> o.length > 1).toList();
        System.out.println(pairs.get(0).text);
    }
}
