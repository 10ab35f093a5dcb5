import java.util.*;
import java.util.function.*;

public class EnumBodies {
    interface Scored { int score(); }
    enum Op implements IntBinaryOperator, Scored {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        MUL("*") { public int applyAsInt(int a, int b) { return a * b; } @Override public int score() { return super.score() + 10; } },
        FIRST { public int applyAsInt(int a, int b) { return a; } @Override public String toString() { return "first"; } };

        private static final Map<String, Op> BY_SIGN = new TreeMap<>();
        static { for (Op op : values()) BY_SIGN.put(op.sign, op); }
        final String sign;
        Op() { this("<"); }
        Op(String sign) { this.sign = sign; }
        public int score() { return ordinal(); }
    }
    enum Direction { N, E, S, W,; Direction right() { return values()[(ordinal() + 1) % 4]; } boolean vertical() { switch (this) { case N: case S: return true; default: return false; } } }
    static <E extends Enum<E>> E last(Class<E> type) { E[] all = type.getEnumConstants(); return all[all.length - 1]; }

    public static void main(String[] args) {
        for (Op op : Op.values()) System.out.println(op + " " + op.name() + " " + op.applyAsInt(3, 4) + " " + op.score() + " " + op.getDeclaringClass().getSimpleName() + " " + op.compareTo(Op.MUL));
        Direction.values()[0] = null;
        System.out.println(Op.BY_SIGN + " " + Direction.W.right() + Direction.valueOf("S").vertical() + last(Direction.class) + Enum.valueOf(Op.class, "FIRST"));
        try { Direction.valueOf("up"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        EnumMap<Direction, Integer> walls = new EnumMap<>(Direction.class);
        walls.put(Direction.W, 1); walls.merge(Direction.N, 2, Integer::sum); walls.merge(Direction.W, 5, Integer::sum);
        EnumSet<Direction> open = EnumSet.complementOf(EnumSet.copyOf(walls.keySet()));
        System.out.println(walls + " " + open + EnumSet.range(Direction.E, Direction.W) + EnumSet.of(Direction.W, Direction.N) + EnumSet.allOf(Op.class) + new EnumMap<>(walls).values());
        walls.values().removeIf(n -> n > 3);
        System.out.println(walls + " " + walls.get("N") + " " + open.equals(Set.of(Direction.S, Direction.E)));
    }
}
