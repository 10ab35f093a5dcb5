import java.util.*;

/** A regular expression costs what it takes. */
public class SlowRegex extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        String text = "a".repeat(100_000);
        while (true) text.matches("(a*)*(a|aa)+b"); // fault: steps
    }
}
