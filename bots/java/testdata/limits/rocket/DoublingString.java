import java.util.*;

/** A string costs a step a char. */
public class DoublingString extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        String text = "x";
        while (true) text += text; // fault: steps
    }
}
