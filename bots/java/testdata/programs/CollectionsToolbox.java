import java.util.*;

public class CollectionsToolbox {
    static void attempt(Runnable r) { try { r.run(); System.out.println("fine"); } catch (RuntimeException e) { System.out.println(e); } }

    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>(List.of(4, 8, 1, 8, 5, 2));
        Collections.rotate(list, -2); Collections.swap(list, 0, 5); Collections.reverse(list); System.out.println(list);
        Collections.shuffle(list, new Random(9)); System.out.println(list + " " + Collections.frequency(list, 8) + Collections.min(list) + Collections.max(list, Collections.reverseOrder()));
        Collections.sort(list); Collections.replaceAll(list, 8, 9);
        System.out.println(Collections.binarySearch(list, 5) + " " + Collections.binarySearch(list, 3) + " " + Collections.indexOfSubList(list, List.of(5, 9)) + Collections.disjoint(list, Set.of(3)) + Collections.nCopies(3, "ab"));
        List<Integer> locked = Collections.unmodifiableList(list), copy = List.copyOf(list);
        Collections.copy(list, List.of(0, 0)); Collections.fill(list.subList(4, 6), 7);
        System.out.println(locked + " " + copy + Collections.singletonMap(1, 2) + Collections.singleton(1) + Collections.emptyMap() + locked.equals(list) + list.equals(locked));
        attempt(() -> locked.add(1)); attempt(() -> Collections.sort(copy)); attempt(() -> copy.iterator().remove()); attempt(() -> List.of().clear()); attempt(() -> Set.of(1).remove(2));
        attempt(() -> Map.of(1, 2).put(1, 3)); attempt(() -> Set.of(1, 2, 1)); attempt(() -> Map.of("a", 1, "a", 2)); attempt(() -> List.of(1, 2).get(2)); attempt(() -> List.of(1, 2, 3).get(3));
        attempt(() -> Collections.emptyList().get(0)); attempt(() -> Collections.max(new ArrayList<Integer>())); attempt(() -> Collections.singletonList(1).add(2)); attempt(() -> List.of().get(0));
        attempt(() -> Collections.unmodifiableMap(new HashMap<>(Map.of(1, 1))).entrySet().iterator().next().setValue(2));
        try { List.of("a").contains(null); } catch (NullPointerException e) { System.out.println("null refused"); }
    }
}
