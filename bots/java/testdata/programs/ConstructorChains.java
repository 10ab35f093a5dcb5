import java.util.*;
import java.util.function.*;

public class ConstructorChains {
    static StringBuilder log = new StringBuilder();
    static int mark(String s) { log.append(s).append(' '); return s.length(); }
    static class A {
        int a = mark("A.field");
        A() { this(mark("arg")); mark("A()"); }
        A(int n) { mark("A(int)"); setUp(); }
        A(String... names) { mark("A(names" + names.length + ")"); }
        <T extends CharSequence> A(T text, long n) { mark("A(" + text.length() + n + ")"); }
        void setUp() {}
    }
    static class B extends A {
        int early, reset = 1; final int constant = 5; final List<String> list = new ArrayList<>();
        Supplier<Integer> sum = () -> early + this.reset;
        { mark("B.block"); }
        B() { mark("B()"); }
        B(Supplier<String> name) { super(name.get(), 'x'); }
        B(String s) { this(() -> s + s); }
        @Override void setUp() { early = reset = 9; mark("sees" + constant + list); }
    }

    public static void main(String[] args) {
        B b = new B();
        System.out.println(log + "" + b.early + b.reset + b.sum.get());
        log.setLength(0); new B("ab"); new A("p", "q"); new A(new String[0]) {{ mark("anonymous"); }};
        System.out.println(log);
    }
}
