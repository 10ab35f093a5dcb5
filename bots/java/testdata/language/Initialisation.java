import java.util.*;
import java.util.function.*;

public class Initialisation {
    static String say(String word) { System.out.print(word + " "); return word; }

    interface Top { String T = say("Top"); default void t() {} }
    interface Plain { String P = say("Plain"); }
    interface Low extends Top { String L = say("Low"); default void l() {} }
    static class Base { static final int N = 3; static { say("Base"); } Base() { show(); } void show() {} }
    static class Both extends Base implements Plain, Low { static { say("Both"); } }

    static class Many {
        final String first = say("field");
        Supplier<String> late = () -> this.first;
        { say("block"); }
        Many() { this(1); say("()"); }
        Many(int a) { say("int"); }
        Many(long a) { say("long"); }
        Many(char a) { say("char"); }
        Many(String... a) { say("strings" + a.length); }
    }

    enum Op implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        MUL { public int applyAsInt(int a, int b) { return a * b; } };
        static final Map<String, Op> BY_SIGN = new TreeMap<>();
        static { for (Op op : values()) BY_SIGN.put(op.sign, op); }
        final String sign;
        Op() { this("*"); }
        Op(String sign) { this.sign = say(sign); }
    }

    record Range(int from, int to) {
        Range { if (from > to) { int t = from; from = to; to = t; } }
        Range(int... ends) { this(ends[0], ends[2]); }
    }

    int id = 7;
    class Inner { int own = id++; Inner() {} Inner(Supplier<Integer> s) { own += s.get(); } }
    class Sub extends Inner { Sub() { super(() -> id * 100); } Sub(int n) { this(); own += n; } }
    static class Adopted extends Inner { Adopted(Initialisation outer) { outer.super(); } }

    void captures(int a, long b) {
        final int constant = 5;
        class Local extends Base {
            Local() {}
            Local(int depth) { this(); if (depth > 0) new Local(depth - 1); }
            void show() { say(a + "/" + b + "/" + constant + "/" + id); }
            class Member { long sum() { return a + b; } }
        }
        class Child extends Local { Child() { super(1); } }
        Supplier<Supplier<Local>> maker = () -> Child::new;
        say("" + maker.get().get().new Member().sum());
        new Local(0) { { say("anonymous" + a); } };
    }

    public static void main(String[] args) {
        say("" + Both.N);
        new Both();
        System.out.println(Plain.P);
        new Many(); new Many('c'); new Many("a", "b");
        System.out.println(new Many(1L).late.get());
        System.out.println(Op.BY_SIGN + " " + Op.valueOf("MUL").applyAsInt(3, 4) + " " + new Range(5, 1) + new Range(9, 0, 2));
        Initialisation outer = new Initialisation();
        System.out.println(outer.new Sub(1).own + " " + new Adopted(outer).own + " " + outer.new Inner() { int f() { return own; } }.f());
        outer.captures(1, 2);
        System.out.println();
    }
}
