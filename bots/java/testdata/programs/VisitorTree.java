public class VisitorTree {
    interface Visitor<R> { R number(int n); R add(Term a, Term b); }
    interface Term { <R> R accept(Visitor<R> v); }
    static Term number(int n) { return new Term() { public <R> R accept(Visitor<R> v) { return v.number(n); } }; }
    static final class Add implements Term {
        private final Term a, b;
        Add(Term a, Term b) { super(); this.a = a; this.b = b; }
        @Override public <T> T accept(Visitor<T> v) { return v.add(a, b); }
    }
    static class Value implements Visitor<Integer> {
        public Integer number(int n) { return n; }
        public Integer add(Term a, Term b) { return a.accept(this) + b.accept(this); }
    }

    public static void main(String[] args) {
        Term t = new Add(number(1), new Add(number(200), number(30)));
        int value = t.accept(new Value());
        String text = t.accept(new Visitor<>() {
            public String number(int n) { return Integer.toString(n); }
            public String add(Term a, Term b) { return "(" + a.accept(this) + "+" + b.accept(this) + ")"; }
        });
        System.out.println(text + "=" + value + " " + t.accept(new Value() { @Override public Integer number(int n) { return -super.number(n); } }) / 2);
    }
}
