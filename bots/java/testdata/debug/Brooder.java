import java.util.LinkedList;
import mechanics.*;

// Spends nearly all of its steps on every move, and never fires.
public class Brooder extends Bot {
    private final int[][] worry = new int[9][15];
    private int moves = 0;

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        moves++;
        for (int round = 0; round < 7142; round++) {
            for (int y = 0; y < 9; y++) {
                for (int x = 0; x < 15; x++) {
                    worry[y][x] = mix(worry[y][x], x + y);
                }
            }
        }
        return null;
    }

    private int mix(int a, int b) {
        return (a * 31 + b) % 1000;
    }
}
