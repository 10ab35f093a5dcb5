import ph.softartifact.digiwars.data.model.Digimon;

// Heals more often than is good for it.
public class Tunemon extends Digimon {
    static final int HEAL_EVERY = 2; // tune: 1..6
    int moves;

    public DigiMove executeTurn() {
        return ++moves % HEAL_EVERY == 0 ? DigiMove.HEAL : DigiMove.ATTACK;
    }
}
