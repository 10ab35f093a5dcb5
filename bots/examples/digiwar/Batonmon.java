package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// Goes through three phases with an enum: fight, rest on the bench, cash in the MP.
public class Batonmon extends Digimon {
    // stats: 170,0,150,0,0,80,0

    private enum Phase { FRESH, RESTED, LAST_STAND }

    private Phase phase = Phase.FRESH;
    private int blows = 0;

    @Override
    public DigiMove executeTurn() {
        switch (phase) {
            case FRESH:
                if (blows == 6) {
                    phase = Phase.RESTED;
                    return DigiMove.TAG;  // the bench gives 1 HP and 2 MP a turn
                }
                blows++;
                return DigiMove.ATTACK;
            case RESTED:
                phase = Phase.LAST_STAND;
                return DigiMove.HEAL;
            default:
                return DigiMove.ATTACK;
        }
    }
}
