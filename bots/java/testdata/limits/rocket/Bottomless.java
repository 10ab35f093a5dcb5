import java.util.*;

/** Recursion ends in StackOverflowError, which loses only that shot. */
public class Bottomless extends Bot {
    int fall(int depth) {
        return fall(depth + 1) + 1; // fault: exception
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        return fall(0) > 0 ? null : new LinkedList<>();
    }
}
