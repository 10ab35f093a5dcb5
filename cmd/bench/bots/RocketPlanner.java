/**
 * The thinking of a rocket bot that searches over arrays. For each shot it flies thousands of random paths through a
 * forecast of the field, and keeps the best. Its main plays it against itself, so that it needs no controller.
 */
public class RocketPlanner {
    static final int COLUMNS = 15, ROWS = 10, HORIZON = 24, TRIES = 1500, TURNS = 300;
    static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};
    static final int[] DY = {1, 1, 0, -1, -1, -1, 0, 1};
    static final int[] LIKELY = {0, 0, 0, 1, 1, 7, 7, 2, 6};

    static class Rocket {
        int side, x, y, flown;
        int[] path;
    }

    final Rocket[] flying = new Rocket[HORIZON * 2];
    final int[][][] forecast = new int[HORIZON][ROWS][COLUMNS];
    int seed = 1;

    int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 16) % bound;
    }

    static boolean inside(int x, int y) {
        return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
    }

    void foresee() {
        for (int[][] field : forecast)
            for (int y = 0; y < ROWS; y++)
                for (int x = 0; x < COLUMNS; x++) field[y][x] = 0;
        for (Rocket rocket : flying) {
            if (rocket == null) continue;
            int x = rocket.x, y = rocket.y;
            for (int t = 0; rocket.flown + t < HORIZON; t++) {
                x += DX[rocket.path[rocket.flown + t]] * rocket.side;
                y += DY[rocket.path[rocket.flown + t]] * rocket.side;
                if (!inside(x, y)) break;
                forecast[t][y][x] = rocket.side;
            }
        }
    }

    int worth(int side, int x, int y, int[] path) {
        int worth = 0;
        for (int t = 0; t < HORIZON; t++) {
            x += DX[path[t]] * side;
            y += DY[path[t]] * side;
            if (!inside(x, y)) {
                boolean hit = y == (side > 0 ? ROWS : -1) && Math.abs(x - COLUMNS / 2) <= 1;
                return hit ? worth + 200 - t : worth - 50;
            }
            if (forecast[t][y][x] == side) return worth - 100;
            if (forecast[t][y][x] == -side) worth += 10;
            for (int d = 0; d < 8; d += 2) {
                int nearX = x + DX[d], nearY = y + DY[d];
                if (inside(nearX, nearY) && forecast[t][nearY][nearX] == -side) worth -= 3;
            }
        }
        return worth;
    }

    Rocket choose(int side) {
        Rocket best = new Rocket();
        best.side = side;
        best.y = side > 0 ? -1 : ROWS;
        int[] path = new int[HORIZON];
        int most = Integer.MIN_VALUE;
        for (int tries = 0; tries < TRIES; tries++) {
            for (int change = 0; change < 4; change++) path[random(HORIZON)] = LIKELY[random(LIKELY.length)];
            int x = COLUMNS / 2 - 1 + random(3), worth = worth(side, x, best.y, path);
            if (worth > most) {
                most = worth;
                best.x = x;
                best.path = path.clone();
            }
        }
        return best;
    }

    public static void main(String[] args) {
        RocketPlanner planner = new RocketPlanner();
        long trail = 0;
        for (int turn = 0; turn < TURNS; turn++) {
            planner.foresee();
            planner.flying[turn % planner.flying.length] = planner.choose(turn % 2 == 0 ? 1 : -1);
            for (Rocket rocket : planner.flying) {
                if (rocket == null || rocket.flown == HORIZON) continue;
                int direction = rocket.path[rocket.flown++];
                rocket.x += DX[direction] * rocket.side;
                rocket.y += DY[direction] * rocket.side;
                trail = trail * 31 + rocket.x * ROWS + rocket.y;
            }
        }
        System.out.println(trail);
    }
}
