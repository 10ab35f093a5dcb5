import java.util.*;
import java.util.function.*;

public class ListOperations {
    static void attempt(Runnable r) { try { r.run(); System.out.println("fine"); } catch (RuntimeException e) { System.out.println(e); } }

    public static void main(String[] args) {
        List<Supplier<List<Integer>>> kinds = List.of(ArrayList::new, LinkedList::new, Vector::new);
        for (var kind : kinds) {
            List<Integer> list = kind.get();
            for (int i = 0; i < 20; i++) list.add(i / 2, i);
            list.addAll(3, List.of(7, 7)); list.remove(15); list.remove((Integer) 7); list.removeIf(n -> n % 5 == 0); list.replaceAll(n -> n + 1);
            System.out.println(list + " " + list.indexOf(8) + " " + list.lastIndexOf(8) + " " + list.hashCode() + " " + list.containsAll(Set.of(2, 4)) + list.equals(new ArrayList<>(list)));
            List<Integer> window = list.subList(2, 8);
            window.sort(Comparator.reverseOrder()); window.subList(1, 3).clear(); window.add(99);
            list.retainAll(List.of(2, 4, 99, 8, 14, 19)); list.removeAll(List.of(4));
            System.out.println(list + Arrays.toString(list.toArray(new Integer[0])) + Arrays.toString(list.toArray(Integer[]::new)));
            attempt(() -> window.size()); attempt(() -> list.get(30)); attempt(() -> list.add(30, 1)); attempt(() -> list.remove(30)); attempt(() -> list.subList(0, 30));
            attempt(() -> { for (Integer n : list) if (n == 2) list.remove(n); });
            attempt(() -> { for (Integer n : list) if (n.equals(list.get(list.size() - 2))) list.remove(list.size() - 2); });
            attempt(() -> list.iterator().remove());
            list.clear(); attempt(() -> list.iterator().next().toString().length());
        }
    }
}
