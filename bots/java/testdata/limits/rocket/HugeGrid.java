import java.util.*;

/** So does an array of arrays. */
public class HugeGrid extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        byte[][][] huge = new byte[9999][9999][9999]; // fault: steps
        return null;
    }
}
