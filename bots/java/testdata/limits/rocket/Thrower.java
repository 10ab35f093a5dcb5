import java.util.*;

/** An exception loses one shot. */
public class Thrower extends Bot {
    int shots;

    void aim(Rocket[][] g) {
        g[0][15].getDis(); // fault: exception
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        if (shots++ == 1) aim(g);
        return new LinkedList<>(List.of(0));
    }
}
