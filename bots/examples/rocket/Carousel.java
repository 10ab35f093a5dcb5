import java.util.LinkedList;
import mechanics.*;

// Fires straight ahead from each slot in turn, and skips the wrecked ones.
public class Carousel extends Bot {

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        // A duel ends when the last slot falls, so this loop always finds one.
        do {
            curSlot = (curSlot + 1) % 3;
        } while (!getSlot(curSlot));

        LinkedList<Integer> path = new LinkedList<>();
        for (int i = 0; i < 10; i++) {
            path.push(0);
        }
        return path;
    }
}
