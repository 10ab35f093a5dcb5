package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// Works out how hard the opponent can hit, and heals only when that pays. Tops the gauntlet.
public class Sagemon extends Digimon {
    // A blow of 20.6 is too heavy for almost any guard.
    // stats: 194,0,206,0,0,0,0

    // A static field is shared with a partner of the same class.
    private static int teamTurns = 0;

    private int lastTurn = 0;
    private double mp = 0;
    private double hpSeen = 0;
    private double hardestHit = 0;

    @Override
    public DigiMove executeTurn() {
        countMp();
        double opponentHp = getOpponentHp().doubleValue();
        if (opponentHp > hpSeen) {
            sizeUp(opponentHp + getOpponentMp().doubleValue());
        }
        hpSeen = opponentHp;

        if (opponentHp <= digimonStats.getPhysicalAttack().doubleValue()) {
            return DigiMove.ATTACK;  // never put off a knockout
        }
        // Healing costs a turn, in which the opponent hits once more.
        if (mp > hardestHit + 2) {
            System.out.println("Healing " + mp + " to take a hit of " + hardestHit + " at most");
            mp = 0;
            return DigiMove.HEAL;
        }
        return DigiMove.ATTACK;
    }

    // A turn in front gives 1 MP, and a turn on the bench gives 2.
    private void countMp() {
        if (lastTurn == 0) {
            mp = digimonStats.getMp().doubleValue();
        }
        teamTurns++;
        int turnsOnBench = teamTurns - lastTurn - 1;
        mp += 2 * turnsOnBench + 1;
        lastTurn = teamTurns;
    }

    // Of the opponent's 400 points, only those not spent on HP and MP can hurt us.
    private void sizeUp(double pointsSeen) {
        hardestHit = Math.max(4, (400 - pointsSeen) / 10);
    }
}
