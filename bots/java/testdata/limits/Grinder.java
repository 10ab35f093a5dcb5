import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;
import ph.softartifact.digiwars.data.model.*;

/** Does one line of grinds.txt for ever, whatever that throws. */
public class Grinder extends Digimon {
    static class Knot implements Comparable<Knot> {
        Knot next = this;

        public String toString() { return "" + List.of(next); }
        public int hashCode() { return Objects.hash(next); }
        public boolean equals(Object other) { return Arrays.equals(new Object[] {next}, new Object[] {new Knot()}); }
        public int compareTo(Knot other) { return Collections.max(List.of(next, other)).compareTo(other); }
    }

    static class Clash {
        public int hashCode() { return 0; }
    }

    static class Broken {
        static int n = 1 / Integer.parseInt("0");
    }

    static class Wide {
        long a, b, c, d, e, f, g;
    }

    record Link(Link next, Object value) {}

    static Link chain(int length) {
        Link first = null;
        for (int i = 0; i < length; i++) first = new Link(first, null);
        return first;
    }

    static void dive() { dive(); }

    static void diveFinally() {
        try {
            diveFinally();
        } finally {
            diveFinally();
        }
    }

    Object kept;
    int n, zero;
    double x = 1.2345678e300, y = 1.2345e-300;
    String text = "ab".repeat(50_000);

    public DigiMove executeTurn() {
        /*SETUP*/
        while (true) {
            try {
                /*BODY*/
            } catch (Throwable caught) {
                kept = caught;
            }
        }
    }
}
