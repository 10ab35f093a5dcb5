import java.util.LinkedList;
import mechanics.*;

// Flies wide round both flanks, with its paths written as strings of digits.
public class Pincer extends Bot {
    // Shot number i leaves from SLOTS[i] and follows PATHS[i].
    private static final int[] SLOTS = {0, 2, 1};
    private static final String[] PATHS = {"7770000111", "1110000777", "7777011110"};

    // A field keeps its value from one turn to the next.
    private int shotsFired = 0;

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        int shot = shotsFired % PATHS.length;
        shotsFired++;

        curSlot = SLOTS[shot];
        LinkedList<Integer> path = new LinkedList<>();
        for (char digit : PATHS[shot].toCharArray()) {
            path.push(digit - '0');
        }
        return path;
    }
}
