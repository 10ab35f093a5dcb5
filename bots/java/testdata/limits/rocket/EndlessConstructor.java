import java.util.*;

/** A constructor is metered. */
public class EndlessConstructor extends Bot {
    EndlessConstructor() {
        while (curSlot == 1) {} // fault: steps
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        return new LinkedList<>(List.of(0));
    }
}
