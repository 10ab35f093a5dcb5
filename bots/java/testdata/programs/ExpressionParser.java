import java.util.*;

public class ExpressionParser {
    @FunctionalInterface interface Expr { double eval(Map<String, Double> env); }
    private final String src; private int pos = -1, ch;
    ExpressionParser(String src) { this.src = src.replaceAll("\\s", ""); next(); }
    void next() { ch = ++pos < src.length() ? src.charAt(pos) : -1; }
    boolean eat(int c) { if (ch != c) return false; next(); return true; }

    Expr sum() {
        Expr x = product();
        for (;;) {
            Expr a = x;
            if (eat('+')) { Expr b = product(); x = env -> a.eval(env) + b.eval(env); }
            else if (eat('-')) { Expr b = product(); x = env -> a.eval(env) - b.eval(env); }
            else return x;
        }
    }
    Expr product() {
        final Expr left = atom();
        if (!eat('*')) return left;
        final Expr right = product();
        return (env) -> { return left.eval(env) * right.eval(env); };
    }
    Expr atom() {
        int start = this.pos;
        if (eat('(')) { Expr inner = sum(); eat(')'); return inner; }
        while (Character.isLetterOrDigit(ch) || ch == '.') next();
        String token = src.substring(start, pos);
        if (token.isEmpty()) throw new IllegalArgumentException("Unexpected: " + (char) ch);
        return Character.isDigit(token.charAt(0)) ? env -> Double.valueOf(token) : env -> env.getOrDefault(token, 0d);
    }

    public static void main(String[] args) {
        for (String s : new String[] {"1 + 2 * 3", "(hp - 2.5) * mp * 2 - none", "4 * * 2"})
            try { System.out.println(new ExpressionParser(s).sum().eval(Map.of("hp", 10., "mp", 3D))); }
            catch (final IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
