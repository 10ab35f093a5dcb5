import java.util.*;

/** Makes 200 MB of garbage in a duel, which is free. */
public class Litterbug extends Bot {
    long[] latest;

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        latest = new long[250_000];
        return new LinkedList<>(List.of(0));
    }
}
