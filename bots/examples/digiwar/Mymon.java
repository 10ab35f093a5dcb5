package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// Attacks, and heals now and then.
public class Mymon extends Digimon {
    // This shares out 400 points. Press Stats to see how.
    // stats: 160,20,140,0,50,0,30

    // A field keeps its value from one turn to the next.
    private int moves = 0;

    // Each turn, answer ATTACK, MATTACK, HEAL or TAG.
    @Override
    public DigiMove executeTurn() {
        moves++;

        // What you print shows in the log.
        System.out.println("Their HP: " + getOpponentHp());

        // HEAL turns your MP into HP. Is it worth a turn?
        if (moves % 3 == 0) {
            return DigiMove.HEAL;
        }
        return DigiMove.ATTACK;
    }
}
