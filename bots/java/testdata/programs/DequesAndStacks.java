import java.util.*;

public class DequesAndStacks {
    public static void main(String[] args) {
        for (Deque<Integer> d : List.<Deque<Integer>>of(new ArrayDeque<>(), new LinkedList<>())) {
            System.out.println(d.peek() + " " + d.poll() + " " + d.pollLast() + " " + d.peekLast());
            try { d.pop(); } catch (NoSuchElementException e) { System.out.println(e); }
            for (int i = 0; i < 70; i++) { if (i % 3 == 0) d.push(i % 10); else d.offer(i % 10); if (i % 7 == 0) d.removeFirst(); }
            d.removeFirstOccurrence(5); d.removeLastOccurrence(5); d.remove(9); d.removeIf(n -> n == 0); d.offerFirst(-1); d.addLast(-2);
            for (Iterator<Integer> it = d.descendingIterator(); it.hasNext(); ) if (it.next() % 4 == 3) it.remove();
            for (Iterator<Integer> it = d.iterator(); it.hasNext(); ) if (it.next() == 2) it.remove();
            System.out.println(d + " " + d.getFirst() + d.getLast() + d.element() + d.removeLast() + d.contains(8) + d.size());
            try { d.add(null); System.out.println(d.peekLast()); } catch (NullPointerException e) { System.out.println("no nulls"); }
        }
        Stack<Character> open = new Stack<>();
        for (char c : "([{}<".toCharArray()) if (c == '}') open.pop(); else open.push(c);
        System.out.println(open + " " + open.peek() + open.search('(') + open.search('x') + open.firstElement() + open.get(1) + open.empty());
        open.clear();
        try { open.pop(); } catch (EmptyStackException e) { System.out.println(e); }
    }
}
