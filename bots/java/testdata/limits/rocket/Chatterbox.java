import java.util.*;

/** Prints far more than is kept. */
public class Chatterbox extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        for (int i = 0; i < 200; i++) System.out.println("all work and no play " + i);
        return new LinkedList<>(List.of(0));
    }
}
