import java.util.stream.IntStream;
import java.util.*;

/** A stream is a loop. */
public class EndlessStream extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        IntStream.iterate(0, n -> n + 1).sum(); // fault: steps
        return null;
    }
}
