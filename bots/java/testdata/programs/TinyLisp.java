import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class TinyLisp {
    interface Fn extends Function<List<Object>, Object> {}
    static final class Env extends HashMap<String, Object> {
        final Env parent;
        Env(Env parent) { this.parent = parent; }
        Optional<Object> find(String name) { return Optional.ofNullable(get(name)).or(() -> Optional.ofNullable(parent).flatMap(p -> p.find(name))); }
    }
    static class LispError extends RuntimeException { LispError(String format, Object... args) { super(format.formatted(args), null, false, false); } }
    static Object read(Deque<String> tokens) {
        String t = tokens.pop();
        if (!"(".equals(t)) return t.matches("-?\\d+") ? (Object) Long.valueOf(t) : t;
        var list = new ArrayList<>();
        while (!tokens.element().equals(")")) list.add(read(tokens));
        tokens.pop();
        return Collections.unmodifiableList(list);
    }
    static Object eval(Object x, Env env) {
        if (x instanceof String s) return env.find(s).orElseThrow(() -> new LispError("unbound %s", s));
        if (!(x instanceof List<?> form) || form.isEmpty()) return x;
        return switch (form.get(0) instanceof String head ? head : "") {
            case "if" -> eval(form.get((boolean) eval(form.get(1), env) ? 2 : 3), env);
            case "def" -> env.compute((String) form.get(1), (k, old) -> eval(form.get(2), env)) instanceof Fn ? "fn" : "value";
            case "fn" -> (Fn) values -> {
                Env inner = new Env(env); Iterator<?> it = values.iterator();
                ((List<?>) form.get(1)).forEach(name -> inner.put(name.toString(), it.next()));
                return eval(form.get(2), inner);
            };
            default -> { var all = form.stream().map(e -> eval(e, env)).collect(Collectors.toCollection(LinkedList::new)); yield ((Fn) all.poll()).apply(all); }
        };
    }
    public static void main(String[] args) {
        Env env = new Env(null);
        Map.<String, LongBinaryOperator>of("+", Long::sum, "*", Math::multiplyExact, "-", (a, b) -> a - b, "/", Math::floorDiv)
            .forEach((k, op) -> env.put(k, (Fn) xs -> xs.stream().mapToLong(Long.class::cast).reduce(op).orElse(0)));
        env.put("<", (Fn) xs -> (long) xs.get(0) < (Long) xs.get(1));
        """
        (def fact (fn (n) (if (< n 2) 1 (* n (fact (- n 1))))))
        (fact 20)
        (fact 21)
        ((fn (f) (f (f 3))) (fn (x) (* x x)))
        (/ -7 2 0)
        (+ 1 y)
        (+ 1 (< 1 2))
        ((fn (a b) a) 1)
        (+ 1
        ()
        """.lines().map(String::strip).filter(Predicate.not(String::isEmpty)).forEachOrdered(line -> {
            Object result;
            try { result = eval(read(new ArrayDeque<>(Arrays.asList(line.replaceAll("[()]", " $0 ").trim().split(" +")))), env); }
            catch (LispError | ArithmeticException | ClassCastException e) { result = e.getMessage(); }
            catch (NoSuchElementException e) { result = e; }
            System.out.println(line + " => " + result);
        });
    }
}
