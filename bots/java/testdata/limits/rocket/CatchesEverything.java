import java.util.*;

/** Neither catch nor finally runs once the steps are gone. */
public class CatchesEverything extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        try {
            for (;;) {} // fault: steps
        } catch (Throwable caught) {
            System.out.println("escaped");
        } finally {
            System.out.println("escaped");
        }
        return null;
    }
}
