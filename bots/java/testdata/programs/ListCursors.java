import java.util.*;

public class ListCursors {
    public static void main(String[] args) {
        for (List<String> list : List.of(new ArrayList<String>(), new LinkedList<String>())) {
            Collections.addAll(list, "a", "b", "c", "d");
            ListIterator<String> it = list.listIterator();
            while (it.hasNext()) {
                String s = it.next();
                if (s.equals("b")) it.remove(); else if (s.equals("c")) it.add("c2"); else it.set(s.toUpperCase());
            }
            while (it.hasPrevious()) System.out.print(it.previousIndex() + it.previous() + " ");
            it.remove();
            try { it.set("x"); } catch (IllegalStateException e) { System.out.print(e + " "); }
            list.listIterator(1).forEachRemaining(System.out::print);
            for (Iterator<String> i = list.iterator(); i.hasNext(); ) if (i.next().length() == 2) i.remove();
            System.out.println(" " + list);
        }
        List<Integer> squares = new AbstractList<>() { public Integer get(int i) { return i * i; } public int size() { return 5; } };
        System.out.println(squares + " " + squares.contains(9) + " " + squares.stream().mapToInt(n -> n).sum() + squares.subList(1, 3));
    }
}
