package ph.softartifact.digiwars.data.model.myschool;

import java.math.BigDecimal;
import ph.softartifact.digiwars.data.model.Digimon;

// Watches the opponent's HP, and answers a blocked blow with a spell.
public class Probemon extends Digimon {
    // stats: 170,10,160,60,0,0,0

    private BigDecimal hpBeforeMyBlow = null;
    private int spellsLeft = 4;

    @Override
    public DigiMove executeTurn() {
        // Use compareTo for BigDecimal: equals would say that 5.0 is not 5.00.
        boolean blocked = hpBeforeMyBlow != null && getOpponentHp().compareTo(hpBeforeMyBlow) == 0;
        if (blocked && spellsLeft > 0) {
            System.out.println("Blocked! Nothing blocks a spell.");
            spellsLeft--;
            hpBeforeMyBlow = null;
            return DigiMove.MATTACK;
        }
        hpBeforeMyBlow = getOpponentHp();
        return DigiMove.ATTACK;
    }
}
