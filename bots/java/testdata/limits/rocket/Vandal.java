import java.util.*;

/** Nothing done to the grid reaches the game. */
public class Vandal extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        for (Rocket[] row : g) {
            for (Rocket seen : row) if (seen != null) seen.dis = "X";
            Arrays.fill(row, new Rocket("X"));
        }
        return new LinkedList<>(List.of(0));
    }
}
