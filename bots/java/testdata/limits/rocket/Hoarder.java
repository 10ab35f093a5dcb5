import java.util.*;

/** Stays within its steps, and keeps 4 MB more on each shot. */
public class Hoarder extends Bot {
    static List<long[]> kept = new ArrayList<>();

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        try {
            kept.add(new long[500_000]); // fault: memory
        } catch (Throwable caught) {
            System.out.println("escaped");
        }
        return new LinkedList<>(List.of(0));
    }
}
