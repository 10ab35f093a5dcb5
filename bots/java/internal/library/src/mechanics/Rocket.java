package mechanics;

/** What is on one tile of the grid. An empty tile is null. */
public class Rocket {
    /** "^" for this bot's own rocket, "v" for the enemy's, "X" for an explosion. */
    public String dis;

    public Rocket(String dis) { this.dis = dis; }

    /** "^" for this bot's own rocket, "v" for the enemy's, "X" for an explosion. */
    public String getDis() { return dis; }
}
