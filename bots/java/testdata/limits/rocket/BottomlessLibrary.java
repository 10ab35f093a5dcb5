import java.util.*;

/** So does recursion inside the library. */
public class BottomlessLibrary extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        List<Object> ring = new ArrayList<>();
        ring.add(ring);
        ring.hashCode(); // fault: exception
        return null;
    }
}
