import java.util.*;

public class HeapLayout {
    record Job(String name, int priority) { public String toString() { return name + priority; } }

    public static void main(String[] args) {
        Random random = new Random(3);
        PriorityQueue<Job> jobs = new PriorityQueue<>(Comparator.comparingInt(Job::priority).reversed());
        for (char c = 'a'; c <= 'z'; c++) jobs.offer(new Job("" + c, random.nextInt(5)));
        System.out.println(jobs);
        jobs.remove(new ArrayList<>(jobs).get(4)); jobs.removeIf(j -> j.name().compareTo("w") > 0);
        PriorityQueue<Job> copy = new PriorityQueue<>(jobs);
        while (!copy.isEmpty()) System.out.print(copy.poll() + " ");
        for (int round = 0; round < 6; round++) {
            PriorityQueue<Integer> heap = new PriorityQueue<>(random.ints(25, 0, 100).boxed().toList());
            for (Iterator<Integer> it = heap.iterator(); it.hasNext(); ) { int n = it.next(); System.out.print(n + " "); if (n % 3 == 0) it.remove(); }
            System.out.println(heap);
        }
        try { new PriorityQueue<Job>().add(new Job("x", 1)); } catch (ClassCastException e) { System.out.println("not comparable"); }
    }
}
