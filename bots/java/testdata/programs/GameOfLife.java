import java.util.*;
import java.util.stream.*;

public class GameOfLife {
    record Cell(int x, int y) {
        Stream<Cell> neighbours() { return Stream.of(-1, 0, 1).flatMap(a -> Stream.of(-1, 0, 1).map(b -> new Cell(x + a, y + b))).filter(c -> !equals(c)); }
    }

    static Set<Cell> step(Set<Cell> alive) {
        return alive.stream().flatMap(Cell::neighbours).collect(Collectors.groupingBy(c -> c, Collectors.counting())).entrySet().stream()
                .filter(e -> e.getValue() == 3 || e.getValue() == 2 && alive.contains(e.getKey())).map(Map.Entry::getKey).collect(Collectors.toSet());
    }

    public static void main(String[] args) {
        Set<Cell> glider = new HashSet<>(Arrays.asList(new Cell(1, 0), new Cell(2, 1), new Cell(0, 2), new Cell(1, 2), new Cell(2, 2)));
        Set<Cell> later = Stream.iterate(glider, GameOfLife::step).skip(9).findFirst().get();
        IntSummaryStatistics ys = later.stream().mapToInt(Cell::y).summaryStatistics();
        System.out.println(later);
        IntStream.rangeClosed(ys.getMin(), ys.getMax()).mapToObj(y -> IntStream.range(0, 6).mapToObj(x -> later.contains(new Cell(x, y)) ? "#" : ".").collect(Collectors.joining())).forEachOrdered(System.out::println);
    }
}
