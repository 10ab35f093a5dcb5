package ph.softartifact.digiwars.data.model.myschool;

import java.util.Random;
import ph.softartifact.digiwars.data.model.Digimon;

// Leaves some of its moves to chance, so that no opponent can read it.
public class Coinmon extends Digimon {
    // stats: 150,20,130,0,0,100,0

    // The match's seed decides these numbers, so a fight can be played again.
    private final Random random = new Random();

    @Override
    public DigiMove executeTurn() {
        int roll = random.nextInt(100);
        if (roll < 5) {
            return DigiMove.TAG;
        }
        if (roll < 15) {
            return DigiMove.HEAL;
        }
        return DigiMove.ATTACK;
    }
}
