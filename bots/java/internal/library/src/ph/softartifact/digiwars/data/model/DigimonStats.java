package ph.softartifact.digiwars.data.model;

import java.math.BigDecimal;

/** A digimon's seven stats. The two attacks and the defence are a tenth of the points given to them. */
public class DigimonStats {
    private BigDecimal hp, mp, physicalAttack, magicAttack, physicalDefense, attackAccuracy, defenseAccuracy;

    public DigimonStats() {}

    /** The game makes its copies with this. HP and MP have the given scale, and the next three are in hundredths. */
    private DigimonStats(int scale, long hp, long mp, long physicalAttack, long magicAttack, long physicalDefense, int attackAccuracy, int defenseAccuracy) {
        fill(scale, hp, mp, physicalAttack, magicAttack, physicalDefense, attackAccuracy, defenseAccuracy);
    }

    public BigDecimal getHp() { return hp; }
    public BigDecimal getMp() { return mp; }
    public BigDecimal getPhysicalAttack() { return physicalAttack; }
    public BigDecimal getMagicAttack() { return magicAttack; }
    public BigDecimal getPhysicalDefense() { return physicalDefense; }
    public BigDecimal getAttackAccuracy() { return attackAccuracy; }
    public BigDecimal getDefenseAccuracy() { return defenseAccuracy; }

    /** Takes HP off this copy. */
    public void hitDigimon(BigDecimal attackPoints) { hp = hp.subtract(attackPoints); }

    /** Fills this copy from points. As in the contest's own class, MP is set from hp, and mp is ignored. */
    public void initializeStats(int hp, int mp, int physicalAttack, int magicAttack, int physicalDefense, int attackAccuracy, int defenseAccuracy) {
        fill(0, hp, hp, 10L * physicalAttack, 10L * magicAttack, 10L * physicalDefense, attackAccuracy, defenseAccuracy);
    }

    private void fill(int scale, long hp, long mp, long physicalAttack, long magicAttack, long physicalDefense, int attackAccuracy, int defenseAccuracy) {
        this.hp = BigDecimal.valueOf(hp, scale);
        this.mp = BigDecimal.valueOf(mp, scale);
        this.physicalAttack = BigDecimal.valueOf(physicalAttack, 2);
        this.magicAttack = BigDecimal.valueOf(magicAttack, 2);
        this.physicalDefense = BigDecimal.valueOf(physicalDefense, 2);
        this.attackAccuracy = BigDecimal.valueOf(attackAccuracy);
        this.defenseAccuracy = BigDecimal.valueOf(defenseAccuracy);
    }
}
