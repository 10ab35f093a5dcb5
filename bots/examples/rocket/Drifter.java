import java.util.LinkedList;
import java.util.Random;
import mechanics.*;

// Wanders at random, but never so far that it could miss its target.
public class Drifter extends Bot {
    // The match's seed decides these numbers, so a duel can be played again.
    private final Random random = new Random();

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        do {
            curSlot = random.nextInt(3);
        } while (!getSlot(curSlot));

        int x = 6 + curSlot;                // both sides' slots are in columns 6, 7 and 8
        int target = 6 + random.nextInt(3);
        LinkedList<Integer> path = new LinkedList<>();
        for (int movesLeft = 9; movesLeft >= 0; movesLeft--) {
            int sideways;
            do {
                sideways = random.nextInt(3) - 1;
            } while (Math.abs(target - (x + sideways)) > movesLeft);
            x += sideways;
            path.push((sideways + 8) % 8);  // -1, 0 and 1 become directions 7, 0 and 1
        }
        return path;
    }
}
