package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// A commented start: attacks, and heals now and then.
public class Mymon extends Digimon {
    // The next line shares out 400 points: HP, MP, physical attack, magic attack,
    // physical defence, attack accuracy and defence accuracy.
    // stats: 190,10,200,0,0,0,0

    // A field keeps its value from one turn to the next.
    private int moves = 0;

    // Called on each of your turns. Answer ATTACK, MATTACK, HEAL or TAG.
    @Override
    public DigiMove executeTurn() {
        moves++;

        // What you print shows in the log, under its turn.
        System.out.println("The opponent has " + getOpponentHp() + " HP");

        // HEAL turns all your MP into HP, but takes a turn. Is it worth it?
        if (moves % 3 == 0) {
            return DigiMove.HEAL;
        }
        return DigiMove.ATTACK;
    }
}
