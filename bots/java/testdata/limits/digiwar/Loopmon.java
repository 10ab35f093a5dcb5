import ph.softartifact.digiwars.data.model.*;

/** An endless loop loses the fight. */
public class Loopmon extends Digimon {
    public DigiMove executeTurn() {
        while (true) {} // fault: steps
    }
}
