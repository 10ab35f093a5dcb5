import java.util.*;

/** Prints how deep calls go. */
public class Diver extends Bot {
    int depth = 1;

    void dive() {
        depth++;
        dive();
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        try {
            dive();
        } catch (StackOverflowError bottom) {
            System.out.println(depth);
        }
        depth = 1;
        return new LinkedList<>(List.of(0));
    }
}
