import java.util.LinkedList;
import mechanics.*;

// Keeps a fire burning in front of each slot, and attacks in between.
public class Bricklayer extends Bot {
    private static final int[] TARGETS = {0, 2, 1};
    private int shotsFired = 0;
    private int attacks = 0;

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        int job = shotsFired++ % 4;
        if (job < 3 && getSlot(job)) {
            // A rocket explodes where its path ends, and the tile burns for 5 turns.
            curSlot = job;
            return pathOf("0");
        }
        int target = TARGETS[attacks++ % TARGETS.length];
        if (getSlot(0)) {
            curSlot = 0;
            return pathOf("7000000" + new String[] {"001", "011", "111"}[target]);
        }
        if (getSlot(2)) {
            curSlot = 2;
            return pathOf("1000000" + new String[] {"777", "077", "007"}[target]);
        }
        curSlot = 1;
        return pathOf("1000000" + new String[] {"077", "007", "000"}[target]);
    }

    private LinkedList<Integer> pathOf(String digits) {
        LinkedList<Integer> path = new LinkedList<>();
        for (char digit : digits.toCharArray()) {
            path.push(digit - '0');
        }
        return path;
    }
}
