import ph.softartifact.digiwars.data.model.*;

/** A slow move is forfeited, but runs to its end and keeps its fields. */
public class Slowmon extends Digimon {
    int thoughts;

    public DigiMove executeTurn() {
        if (thoughts == 0) {
            for (int i = 0; i < 2_500_000; i++) thoughts++; // fault: steps
        }
        return thoughts == 2_500_000 ? DigiMove.ATTACK : DigiMove.HEAL;
    }
}
