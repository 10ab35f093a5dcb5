import java.util.*;
import ph.softartifact.digiwars.data.model.*;

/** Passing the memory limit loses the fight. */
public class Hogmon extends Digimon {
    public DigiMove executeTurn() {
        List<int[]> kept = new LinkedList<>();
        while (true) kept.add(new int[1000]); // fault: memory
    }
}
