import ph.softartifact.digiwars.data.model.*;

/** One whose setStats throws loses every move. */
public class Stillmon extends Digimon {
    public void setStats(DigimonStats stats) {
        throw new IllegalStateException("not today"); // fault: exception
    }

    public DigiMove executeTurn() {
        return DigiMove.ATTACK;
    }
}
