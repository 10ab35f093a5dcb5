package ph.softartifact.digiwars.data.model;

import java.math.BigDecimal;

/** A digimon: extend this class and write executeTurn. */
public abstract class Digimon {
    public enum DigiMove { ATTACK, MATTACK, HEAL, TAG }

    /** A copy of this digimon's stats as the fight began. Changing it changes nothing in the fight. */
    protected DigimonStats digimonStats;

    // In hundredths. The game sets these before each move.
    private long opponentHp, opponentMp;

    public Digimon() {}

    /** Chooses this turn's move. */
    public abstract DigiMove executeTurn();

    /** The game calls this when the fight starts. */
    public void setStats(DigimonStats digimonStats) { this.digimonStats = digimonStats; }

    /** The HP of the enemy's active digimon. */
    protected BigDecimal getOpponentHp() { return BigDecimal.valueOf(opponentHp, 2); }

    /** The MP of the enemy's active digimon. */
    protected BigDecimal getOpponentMp() { return BigDecimal.valueOf(opponentMp, 2); }
}
