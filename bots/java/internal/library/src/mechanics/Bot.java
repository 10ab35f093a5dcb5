package mechanics;

import java.util.LinkedList;

/** A rocket bot: extend this class and override fireRocket. */
public class Bot {
    /** The slot that the next shot leaves from: 0, 1 or 2, from the left. */
    public int curSlot = 1;

    // The game sets these before each shot.
    private boolean leftAlive = true, middleAlive = true, rightAlive = true;

    public Bot() {}

    /** The name shown in duels and tables. */
    public String name() { return getClass().getSimpleName(); }

    /**
     * Chooses a path, given the grid as g[y][x]. Directions go clockwise from 0 (up) to 7, and are
     * flown from the last element to the first, so push() them in flying order. Null holds fire.
     */
    public LinkedList<Integer> fireRocket(Rocket[][] g) { return null; }

    /** Whether this bot's slot i (0, 1 or 2) is still alive. */
    protected final boolean getSlot(int i) {
        if (i == 0) return leftAlive;
        if (i == 1) return middleAlive;
        if (i == 2) return rightAlive;
        throw new ArrayIndexOutOfBoundsException("Index " + i + " out of bounds for length 3");
    }

    /** Whether curSlot is still alive. */
    protected final boolean viableShot() { return getSlot(curSlot); }
}
