package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// The simplest digimon there is: it always attacks.
public class Punchmon extends Digimon {
    // stats: 220,0,150,0,0,30,0

    @Override
    public DigiMove executeTurn() {
        return DigiMove.ATTACK;
    }
}
