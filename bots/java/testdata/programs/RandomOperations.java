import java.math.*;
import java.util.*;
import java.util.function.*;

/** Seeded runs of mixed operations, each summed up by a hash of everything that it showed. */
public class RandomOperations {
    static Random random = new Random(4);
    static int digest;

    static void note(Supplier<Object> step) {
        try { digest = 31 * digest + String.valueOf(step.get()).hashCode(); }
        catch (RuntimeException e) { digest = 31 * digest + e.getClass().getName().hashCode(); }
    }

    static void run(String name, int steps, Supplier<Object> step) {
        for (int i = 0; i < steps; i++) note(step);
        System.out.println(name + " " + digest);
        digest = 0;
    }

    static Object onMap(Map<Integer, Integer> map, int stride) {
        int key = random.nextInt(60) * stride, value = random.nextInt(9);
        return switch (random.nextInt(24)) {
            case 0, 1, 2 -> map.remove(key);
            case 3, 4 -> map.merge(key, value, (a, b) -> a > b ? null : a + b);
            case 5, 6 -> map.computeIfAbsent(key, k -> value);
            case 7 -> map.compute(key, (k, v) -> value < 3 ? null : value);
            case 8 -> map.values().removeIf(v -> v == value && random.nextBoolean());
            case 9 -> map.getOrDefault(key, -1);
            case 10 -> new HashMap<>(map);
            case 11 -> new HashSet<>(map.keySet());
            case 12 -> map instanceof HashMap<Integer, Integer> hashed ? hashed.clone() : map;
            case 13, 14 -> map;
            default -> map.put(key, value);
        };
    }

    static Object onQueue(Queue<Integer> queue) {
        int value = random.nextInt(40);
        return switch (random.nextInt(14)) {
            case 0, 1 -> queue.poll();
            case 2 -> queue.remove(value);
            case 3 -> queue.removeIf(v -> v % 13 == value);
            case 4 -> queue instanceof Deque<Integer> deque ? deque.offerFirst(value) + " " + deque.removeLastOccurrence(value / 2) : new PriorityQueue<>(queue);
            case 5 -> queue.addAll(List.of(value, value / 2));
            case 6 -> queue.removeAll(List.of(value));
            case 7 -> {
                String seen = "";
                for (Iterator<Integer> cursor = queue.iterator(); cursor.hasNext(); ) {
                    int next = cursor.next();
                    seen += next;
                    if (next % 20 == value) cursor.remove();
                }
                yield seen;
            }
            case 8, 9 -> queue;
            default -> queue.offer(value);
        };
    }

    static Object onList(List<Integer> list) {
        int at = random.nextInt(list.size() + 2), value = random.nextInt(20);
        switch (random.nextInt(10)) {
            case 0 -> list.remove(at);
            case 1 -> list.addAll(at, List.of(value, -value));
            case 2 -> list.subList(at / 2, at).sort(Comparator.comparing(v -> v % 5));
            case 3 -> list.subList(at, at + 2).clear();
            case 4 -> Collections.rotate(list, value - 9);
            case 5 -> {
                ListIterator<Integer> cursor = list.listIterator(at);
                cursor.set(cursor.previous() + 1);
                cursor.add(value);
                cursor.next();
                cursor.remove();
            }
            case 6 -> list.remove(Integer.valueOf(value));
            default -> list.add(at, value);
        }
        return list;
    }

    static BigDecimal decimal() {
        return BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(14) - 3).pow(1 + random.nextInt(8) / 7);
    }

    static Object onDecimals(int operation) {
        BigDecimal a = decimal(), b = decimal();
        MathContext context = new MathContext(1 + random.nextInt(20), RoundingMode.values()[random.nextInt(7)]);
        return switch (operation) {
            case 0 -> a.add(b) + " " + a.subtract(b, context) + a.multiply(b, context) + a.compareTo(b) + a.hashCode();
            case 1 -> a.divide(b, context) + " " + a.divide(b, random.nextInt(9) - 2, context.getRoundingMode());
            case 2 -> Arrays.toString(a.divideAndRemainder(b)) + a.multiply(b).divide(b);
            case 3 -> a.abs().sqrt(context) + " " + a.pow(random.nextInt(9) - 4, context);
            default -> a.doubleValue() + " " + a.floatValue() + a.intValue() + a.toEngineeringString() + a.stripTrailingZeros() + String.format("%,.3f %.4e", b, a.signum() == 0 ? BigDecimal.ONE : a);
        };
    }

    public static void main(String[] args) {
        for (int stride : new int[] {1, 7, 32, 64, 1 << 10, 0x10001}) {
            for (Map<Integer, Integer> map : List.<Map<Integer, Integer>>of(new HashMap<>(), new HashMap<>(3), new LinkedHashMap<>(4, 0.75f, true), new TreeMap<>())) {
                run(map.getClass().getSimpleName() + stride, 300, () -> onMap(map, stride));
            }
        }
        for (Queue<Integer> queue : List.<Queue<Integer>>of(new PriorityQueue<>(), new PriorityQueue<>((a, b) -> b / 4 - a / 4), new ArrayDeque<>(), new LinkedList<>())) {
            run(queue.getClass().getSimpleName(), 400, () -> onQueue(queue));
        }
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Stack<>())) run(list.getClass().getSimpleName(), 300, () -> onList(list));
        for (int operation : new int[] {0, 1, 2, 3, 4}) run("BigDecimal" + operation, 100, () -> onDecimals(operation));
    }
}
