import ph.softartifact.digiwars.data.model.*;

/** Watches the clock, and so stops in time. */
public class Clockmon extends Digimon {
    int turns;

    public DigiMove executeTurn() {
        if (turns++ > 1) return DigiMove.ATTACK;
        long start = System.currentTimeMillis();
        int tries = 0;
        while (System.currentTimeMillis() - start < 900) tries++;
        System.out.println(tries);
        return DigiMove.ATTACK;
    }
}
