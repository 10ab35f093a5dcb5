import java.math.BigDecimal;
import java.util.*;

/** Arithmetic costs what it takes. */
public class HugePower extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        new BigDecimal("1.2345").pow(99_999_999); // fault: steps
        return null;
    }
}
