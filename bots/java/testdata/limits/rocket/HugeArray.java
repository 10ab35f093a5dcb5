import java.util.*;

/** An array costs a step an element. */
public class HugeArray extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        int[] huge = new int[1 << 30]; // fault: steps
        return null;
    }
}
