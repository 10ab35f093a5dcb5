import java.util.*;

/** A static initialiser is metered. */
public class EndlessInitialiser extends Bot {
    static int count;

    static {
        while (count >= 0) count ^= 1; // fault: steps
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        return new LinkedList<>(List.of(0));
    }
}
