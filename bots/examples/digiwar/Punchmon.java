package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// The simplest digimon there is: it always attacks.
public class Punchmon extends Digimon {
    // stats: 150,0,120,0,50,50,30

    @Override
    public DigiMove executeTurn() {
        return DigiMove.ATTACK;
    }
}
