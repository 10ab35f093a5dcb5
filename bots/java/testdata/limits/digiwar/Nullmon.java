import ph.softartifact.digiwars.data.model.*;

/** Null forfeits the move. */
public class Nullmon extends Digimon {
    public DigiMove executeTurn() { // fault: answer
        return null;
    }
}
