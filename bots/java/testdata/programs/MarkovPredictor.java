import java.util.*;

public class MarkovPredictor {
    enum Move { ATTACK, MATTACK, HEAL, TAG }
    private final Map<List<Move>, EnumMap<Move, Integer>> table = new HashMap<>();
    private final LinkedList<Move> recent = new LinkedList<Move>();

    void observe(Move move) {
        if (recent.size() == 2) {
            table.computeIfAbsent(new ArrayList<>(recent), k -> new EnumMap<>(Move.class)).merge(move, 1, Integer::sum);
            recent.removeFirst();
        }
        recent.addLast(move);
    }

    Optional<Move> predict() {
        return Optional.ofNullable(table.get(recent)).flatMap(row -> row.entrySet().stream().max(Map.Entry.comparingByValue())).map(Map.Entry::getKey);
    }

    public static void main(String[] args) {
        var predictor = new MarkovPredictor();
        var random = new Random(8L);
        var right = 0;
        for (var turn = 0; turn < 200; turn++) {
            var move = random.nextDouble() < .8 ? Move.values()[turn % 3] : Move.TAG;
            right += predictor.predict().filter(move::equals).isPresent() ? 1 : 0;
            predictor.observe(move);
        }
        System.out.printf("%d right, %.1f%%, next %s%n", right, 100f * right / 200, predictor.predict().map(Enum::name).map(String::toLowerCase).orElse("?"));
    }
}
