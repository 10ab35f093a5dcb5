import java.util.*;
import java.util.stream.*;

public class CollectorGallery {
    record Shot(String bot, int slot, double damage, boolean hit) {}

    public static void main(String[] args) {
        List<Shot> shots = List.of(new Shot("wall", 1, 2.5, true), new Shot("ace", 3, 0.1, false), new Shot("wall", 3, 0.2, true), new Shot("zig", 2, 7, true), new Shot("ace", 1, 0.3, true));
        System.out.println(shots.stream().collect(Collectors.groupingBy(Shot::bot, Collectors.counting())));
        System.out.println(shots.stream().collect(Collectors.groupingBy(Shot::slot, TreeMap::new, Collectors.mapping(Shot::bot, Collectors.joining("/", "<", ">")))).descendingMap());
        System.out.println(shots.stream().collect(Collectors.partitioningBy(Shot::hit, Collectors.summingDouble(Shot::damage))) + " " + shots.stream().collect(Collectors.partitioningBy(s -> s.slot() > 9)).get(true));
        Map<String, Map<Boolean, List<Integer>>> nested = shots.stream().collect(Collectors.groupingBy(s -> s.bot(), Collectors.groupingBy(s -> s.hit(), Collectors.mapping(s -> s.slot(), Collectors.toList()))));
        System.out.println(nested);
        System.out.println(shots.stream().collect(Collectors.groupingBy(Shot::bot, Collectors.collectingAndThen(Collectors.maxBy(Comparator.comparingDouble(Shot::damage)), best -> best.get().slot()))));
        Map<String, Integer> slots = shots.stream().collect(Collectors.toMap(Shot::bot, Shot::slot, Integer::sum, LinkedHashMap::new));
        System.out.println(slots + " " + shots.stream().collect(Collectors.averagingInt(Shot::slot)) + " " + shots.stream().collect(Collectors.summarizingInt(Shot::slot)) + shots.stream().collect(Collectors.summarizingDouble(Shot::damage)));
        TreeSet<String> names = shots.stream().map(Shot::bot).collect(Collectors.toCollection(TreeSet::new));
        String both = shots.stream().collect(Collectors.teeing(Collectors.summingInt(Shot::slot), Collectors.filtering(Shot::hit, Collectors.counting()), (sum, hits) -> sum + ":" + hits));
        System.out.println(names + both + shots.stream().map(Shot::slot).collect(Collectors.toSet()) + shots.stream().collect(Collectors.reducing(1, Shot::slot, (a, b) -> a * b)));
        System.out.println(shots.stream().collect(Collectors.groupingBy(Shot::slot, Collectors.flatMapping(s -> s.bot().chars().mapToObj(c -> (char) c), Collectors.toSet()))));
        try { shots.stream().collect(Collectors.toMap(Shot::bot, Shot::slot)); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        System.out.println(names.stream().collect(Collector.of(StringBuilder::new, (b, s) -> b.append(s.charAt(0)), StringBuilder::append, StringBuilder::toString)));
    }
}
