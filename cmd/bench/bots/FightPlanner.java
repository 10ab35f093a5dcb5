import java.util.*;

/**
 * The thinking of a digimon that searches through collections. For each move it explores the likeliest fights first,
 * and remembers the states that it has seen. Its main plays it against itself, so that it needs no controller.
 */
public class FightPlanner {
    static final int STATES = 1200, FIGHTS = 3;

    enum Move { ATTACK, SPECIAL, DEFEND, HEAL }

    record Fighter(int health, int energy, boolean guarded) {
        Fighter hurt(int damage) {
            return new Fighter(health - (guarded ? damage / 2 : damage), energy, false);
        }

        // These are written out, since the ones that a record is given are very slow in java -Xint.
        @Override
        public boolean equals(Object other) {
            return other instanceof Fighter f && health == f.health && energy == f.energy && guarded == f.guarded;
        }

        @Override
        public int hashCode() {
            return health * 67 + energy * 2 + (guarded ? 1 : 0);
        }
    }

    record State(Fighter mover, Fighter waiter) {
        List<Move> moves() {
            List<Move> moves = new ArrayList<>(List.of(Move.ATTACK, Move.DEFEND));
            if (mover.energy >= 3) moves.add(Move.SPECIAL);
            if (mover.energy >= 2 && mover.health < 80) moves.add(Move.HEAL);
            return moves;
        }

        State after(Move move) {
            return switch (move) {
                case ATTACK -> new State(waiter.hurt(11), new Fighter(mover.health, mover.energy + 1, false));
                case SPECIAL -> new State(waiter.hurt(26), new Fighter(mover.health, mover.energy - 3, false));
                case DEFEND -> new State(waiter, new Fighter(mover.health, mover.energy + 2, true));
                case HEAL -> new State(waiter, new Fighter(mover.health + 9, mover.energy - 2, false));
            };
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof State s && mover.equals(s.mover) && waiter.equals(s.waiter);
        }

        @Override
        public int hashCode() {
            return mover.hashCode() * 8191 + waiter.hashCode();
        }
    }

    record Line(State state, Move first, int depth, int promise) {}

    static Move choose(State now) {
        Queue<Line> open = new PriorityQueue<>(Comparator.comparingInt(line -> -line.promise()));
        Set<State> seen = new HashSet<>();
        Map<Move, Integer> worth = new TreeMap<>();
        for (Move move : now.moves()) open.add(new Line(now.after(move), move, 1, 1000));
        while (!open.isEmpty() && seen.size() < STATES) {
            Line line = open.poll();
            State state = line.state();
            if (!seen.add(state)) continue;
            int lead = (state.mover().health() - state.waiter().health()) * (line.depth() % 2 == 0 ? 1 : -1);
            worth.merge(line.first(), lead, Integer::sum);
            if (state.mover().health() <= 0) continue;
            for (Move move : state.moves()) {
                open.add(new Line(state.after(move), line.first(), line.depth() + 1, lead - 12 * line.depth()));
            }
        }
        return Collections.max(worth.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public static void main(String[] args) {
        for (int fight = 0; fight < FIGHTS; fight++) {
            State state = new State(new Fighter(100 + 7 * fight, 0, false), new Fighter(120, fight, false));
            StringBuilder story = new StringBuilder();
            for (int turn = 0; turn < 40 && state.mover().health() > 0; turn++) {
                Move move = choose(state);
                story.append(move.name().charAt(0));
                state = state.after(move);
            }
            System.out.println(story);
        }
    }
}
