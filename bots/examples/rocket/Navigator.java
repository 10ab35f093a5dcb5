import java.util.Arrays;
import java.util.LinkedList;
import mechanics.*;

// Maps where the fires have been and takes the safest way round them. Tops the league.
public class Navigator extends Bot {
    private static final int ROWS = 9;
    private static final int COLUMNS = 15;
    private static final int FIRST_SLOT = 6;

    // How much we would rather not fly through each tile.
    private final int[][] danger = new int[ROWS][COLUMNS];
    // The enemy's slots, from our left.
    private final boolean[] wrecked = new boolean[3];
    private int target = 0;

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        study(grid);
        for (int slot = 0; slot < 3; slot++) {
            if (getSlot(slot) && threatened(grid, FIRST_SLOT + slot)) {
                curSlot = slot;
                LinkedList<Integer> block = new LinkedList<>();
                block.push(0);
                return block;
            }
        }
        do {
            target = (target + 1) % 3;
        } while (wrecked[target]);
        return safestPath(costsToReach(FIRST_SLOT + target));
    }

    // Old danger fades, and every fire adds some.
    private void study(Rocket[][] grid) {
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                danger[y][x] = danger[y][x] * 3 / 4 + (shows(grid[y][x], "X") ? 50 : 0);
            }
        }
        // Only the standard rules show the enemy's slot row.
        for (int slot = 0; slot < 3 && grid.length > ROWS; slot++) {
            wrecked[slot] |= shows(grid[ROWS][FIRST_SLOT + slot], "X");
        }
    }

    private boolean threatened(Rocket[][] grid, int x) {
        return grid[0][x] == null
            && (shows(grid[1][x], "v") || shows(grid[2][x], "v") || shows(grid[3][x], "v"));
    }

    // Works down from the target: a tile costs its own danger plus its cheapest way on.
    private int[][] costsToReach(int targetX) {
        int[][] cost = new int[ROWS + 1][COLUMNS];
        Arrays.fill(cost[ROWS], 1_000_000);
        cost[ROWS][targetX] = 0;
        for (int y = ROWS - 1; y >= 0; y--) {
            for (int x = 0; x < COLUMNS; x++) {
                int crowding = 7 - Math.abs(x - 7);  // most rockets fly down the middle
                cost[y][x] = danger[y][x] + crowding + cost[y + 1][cheapestNear(cost[y + 1], x)];
            }
        }
        return cost;
    }

    // Picks the live slot with the cheapest way, and follows that way up.
    private LinkedList<Integer> safestPath(int[][] cost) {
        int lowest = Integer.MAX_VALUE;
        for (int slot = 0; slot < 3; slot++) {
            int price = cost[0][cheapestNear(cost[0], FIRST_SLOT + slot)];
            if (getSlot(slot) && price < lowest) {
                lowest = price;
                curSlot = slot;
            }
        }
        LinkedList<Integer> path = new LinkedList<>();
        int x = FIRST_SLOT + curSlot;
        for (int y = 0; y <= ROWS; y++) {
            int next = cheapestNear(cost[y], x);
            path.push((next - x + 8) % 8);  // left, straight and right are 7, 0 and 1
            x = next;
            if (y < ROWS) {
                danger[y][x] += 10;         // so that the next rocket tries another way
            }
        }
        return path;
    }

    private int cheapestNear(int[] row, int x) {
        int best = x;
        if (x > 0 && row[x - 1] < row[best]) {
            best = x - 1;
        }
        if (x < COLUMNS - 1 && row[x + 1] < row[best]) {
            best = x + 1;
        }
        return best;
    }

    private boolean shows(Rocket tile, String mark) {
        return tile != null && tile.getDis().equals(mark);
    }
}
