import java.math.*;
import java.util.*;

public class HashOrder {
    public static void main(String[] args) {
        Random random = new Random(11);
        for (int round = 0; round < 12; round++) {
            Map<Integer, Integer> map = round % 3 == 0 ? new HashMap<>(round) : new HashMap<>();
            for (int i = 0; i < 6 + round * 5; i++) {
                int key = random.nextInt(400) - 50;
                switch (random.nextInt(round % 2 == 0 ? 6 : 3)) {
                    case 0 -> map.merge(key, 1, Integer::sum);
                    case 1 -> map.computeIfAbsent(key, k -> 2);
                    case 2 -> map.compute(key, (k, v) -> k % 5 == 0 ? null : 3);
                    case 3 -> map.putIfAbsent(key, 4);
                    case 4 -> map.put(key, 5);
                    default -> map.keySet().removeIf(k -> k % 17 == key % 17);
                }
            }
            Map<Integer, Integer> bulk = new HashMap<>(Map.of(1000, 0));
            bulk.putAll(map);
            System.out.println(map + "\n" + new HashMap<>(map).keySet() + "\n" + new HashSet<>(map.keySet()) + "\n" + bulk.keySet());
        }
        System.out.println(new HashSet<>(Arrays.asList("the quick brown fox jumps over a lazy dog and then runs far away".split(" "))));
        System.out.println(new HashSet<Object>(Arrays.asList(1.5, 2L << 33, 'c', true, null, List.of(1, 2), 0.1f, new BigDecimal("1.50"), Map.entry(1, 2), Set.of(3))));
    }
}
