package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// Repeats a combination of blows and spells from an array.
public class Combomon extends Digimon {
    // stats: 160,10,170,60,0,0,0

    private final DigiMove[] combo = {DigiMove.ATTACK, DigiMove.ATTACK, DigiMove.MATTACK};
    private int moves = 0;

    @Override
    public DigiMove executeTurn() {
        DigiMove move = combo[moves % combo.length];
        moves++;
        return move;
    }
}
