import java.util.LinkedList;
import mechanics.*;

// Fires straight ahead from one slot.
public class MyBot extends Bot {

    // Called on turns 1, 3, 5 and so on, for one shot.
    // grid[y][x] is null if empty, or else its getDis()
    // is "^" (your rocket), "v" (theirs) or "X" (fire).
    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        // Your slots are 0, 1 and 2. Try another one!
        curSlot = 1;

        // A path is a list of directions:   7 0 1
        // push() them in flying order.      6 . 2
        // The enemy is ten moves up.        5 4 3
        LinkedList<Integer> path = new LinkedList<>();
        for (int i = 0; i < 10; i++) {
            path.push(0);
        }

        // What you print shows in the log.
        System.out.println("Firing from slot " + curSlot);
        return path;
    }
}
