import java.util.*;

/** name() is metered. */
public class EndlessName extends Bot {
    public String name() {
        while (true) {} // fault: steps
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        return new LinkedList<>(List.of(0));
    }
}
