import java.util.*;

/** The loop is to blame, not the helper that it calls. */
public class EndlessLoop extends Bot {
    int helper() {
        int sum = 0;
        for (int i = 0; i < 50; i++) sum += i;
        return sum;
    }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        long total = 0;
        while (total >= 0) { // fault: steps
            total += helper();
        }
        return null;
    }
}
