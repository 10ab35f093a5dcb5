package ph.softartifact.digiwars.data.model.myschool;

import java.math.BigDecimal;
import ph.softartifact.digiwars.data.model.Digimon;

// Keeps count of its own MP, so that no spell of its ever fizzles.
public class Manamon extends Digimon {
    // stats: 120,120,0,160,0,0,0

    // digimonStats is a copy from the start of the fight, so we keep our own count.
    private BigDecimal mp = null;

    @Override
    public DigiMove executeTurn() {
        if (mp == null) {
            mp = digimonStats.getMp();
        }
        mp = mp.add(BigDecimal.ONE);  // each turn begins with 1 more MP

        BigDecimal cost = digimonStats.getMagicAttack();
        if (mp.compareTo(cost) >= 0) {
            mp = mp.subtract(cost);
            return DigiMove.MATTACK;
        }
        System.out.println("Down to " + mp + " MP: off to the bench");
        mp = mp.add(BigDecimal.valueOf(2));  // the least that a rest gives
        return DigiMove.TAG;
    }
}
