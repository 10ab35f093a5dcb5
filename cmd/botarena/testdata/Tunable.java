import java.util.LinkedList;

// Fires round the side, with paths that are too short as they stand.
public class Tunable extends Bot {
    static final int REACH = 2; // tune: 0..12

    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        LinkedList<Integer> path = new LinkedList<>();
        curSlot = 0;
        path.push(7);
        for (int i = 0; i < REACH; i++) {
            path.push(0);
        }
        path.push(1);
        return path;
    }
}
