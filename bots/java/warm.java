import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import ph.softartifact.digiwars.data.model.Digimon;

// Compiled and never played: a little of each everyday class and form.
public class Sampler extends Bot {
    enum Mood { CALM, WILD }
    record Tile(int x, int y) {}
    interface Score { double of(Tile tile); }

    static final int[][] STEPS = {{0, 1}, {1, 0}};
    final Map<Tile, Integer> seen = new HashMap<>();
    final Random random = new Random();

    @Override
    public String name() { return "Sampler"; }

    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        LinkedList<Integer> path = new LinkedList<>();
        Deque<Tile> open = new ArrayDeque<>(List.of(new Tile(0, 0)));
        PriorityQueue<Tile> near = new PriorityQueue<>(Comparator.comparingInt(Tile::x).thenComparing(tile -> -tile.y()));
        Set<Tile> done = new HashSet<>();
        while (!open.isEmpty() && done.add(open.peek())) {
            Tile at = open.poll();
            for (int[] step : STEPS) near.add(new Tile(Math.min(at.x() + step[0], 14), Math.abs(at.y() - step[1])));
            if (grid[at.y()][at.x()] == null) seen.merge(at, 1, Integer::sum);
            else path.push(random.nextInt(3) + (int) (Math.sqrt(at.x()) * 1.5));
        }
        return path;
    }

    String report(Mood mood, Object note, Score score) {
        List<String> words = new ArrayList<>(Arrays.asList("a b".toUpperCase().split(" ")));
        Collections.sort(words);
        var sorted = new TreeMap<>(words.stream().filter(word -> word.length() > 1).collect(Collectors.groupingBy(word -> word.charAt(0), Collectors.counting())));
        StringBuilder text = new StringBuilder(String.format("%5.2f", score.of(new Tile(1, 2))));
        for (Map.Entry<Character, Long> entry : sorted.entrySet()) text.append(entry.getKey()).append(entry.getValue() + 1);
        Supplier<Optional<String>> first = () -> IntStream.range(0, 3).mapToObj(words::get).findFirst();
        try {
            System.out.println(note instanceof String s ? Integer.parseInt(s) : first.get().orElse(""));
        } catch (NumberFormatException e) {
            throw new IllegalStateException(e);
        }
        return switch (mood) {
            case CALM -> text.toString();
            default -> text + "!";
        };
    }

    static class Fighter extends Digimon {
        public DigiMove executeTurn() {
            BigDecimal half = digimonStats.getHp().divide(BigDecimal.valueOf(2), 2, RoundingMode.HALF_UP);
            return getOpponentHp().subtract(half).signum() < 0 ? DigiMove.ATTACK : DigiMove.MATTACK;
        }
    }
}
