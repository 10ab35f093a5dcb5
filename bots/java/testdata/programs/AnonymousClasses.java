import java.util.*;

public class AnonymousClasses {
    static abstract class Strategy {
        final String name;
        Strategy(String name, int... weights) { this.name = name + weights.length; System.out.println("made " + choose()); }
        abstract int choose();
    }

    public static void main(String[] args) {
        int bias = args.length + 4;
        Strategy s = new Strategy("greedy", 1, 2) {
            int extra = 3;
            { System.out.println("init " + name); }
            @Override int choose() { return bias + extra; }
        };
        System.out.println(s.choose() + " " + s.getClass().getName() + " [" + s.getClass().getSimpleName() + "]");
        Map<String, Integer> costs = new HashMap<>() {{ put("punch", bias); put("kick", size() + 6); }};
        var tally = new Object() { int hits; void hit() { hits += bias; } };
        costs.forEach((k, v) -> tally.hit());
        System.out.println(costs + " " + tally.hits);
        List<String> names = Arrays.asList("bb", "a", "ccc");
        Collections.sort(names, new Comparator<String>() {
            public int compare(String x, String y) {
                return new Object() { int of(String t) { return -t.length() * bias + x.length() * 0; } }.of(x) + y.length() * bias;
            }
        });
        System.out.println(names);
        List<Runnable> later = new ArrayList<>();
        for (String name : names) later.add(new Runnable() { public void run() { Runnable r = () -> System.out.print(name + this); r.run(); } public String toString() { return ";"; } });
        later.forEach(Runnable::run);
        System.out.println();
    }
}
