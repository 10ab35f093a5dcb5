import java.util.LinkedList;
import mechanics.*;

// Reads the grid: blocks a rocket that comes close, and attacks when none does.
public class Goalkeeper extends Bot {
    private int attacks = 0;

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        for (int slot = 0; slot < 3; slot++) {
            int x = 6 + slot;
            if (getSlot(slot) && grid[0][x] == null && enemyAbove(grid, x)) {
                System.out.println("Rocket coming down column " + x + ": blocking it");
                curSlot = slot;
                return pathOf("0");
            }
        }
        do {
            curSlot = attacks++ % 3;
        } while (!getSlot(curSlot));
        String[] paths = {"7700000011", "1100000077", "1100000077"};
        return pathOf(paths[curSlot]);
    }

    // Row 0 is next to our slots, and an empty tile is null.
    private boolean enemyAbove(Rocket[][] grid, int x) {
        for (int y = 1; y <= 3; y++) {
            if (grid[y][x] != null && grid[y][x].getDis().equals("v")) {
                return true;
            }
        }
        return false;
    }

    private LinkedList<Integer> pathOf(String digits) {
        LinkedList<Integer> path = new LinkedList<>();
        for (char digit : digits.toCharArray()) {
            path.push(digit - '0');
        }
        return path;
    }
}
