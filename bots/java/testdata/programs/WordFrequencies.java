import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;
import static java.util.Comparator.*;

public class WordFrequencies {
    public static void main(String[] args) {
        String text = "the cat and the hat and the bat sat on a mat with a cat";
        var counts = Arrays.stream(text.split(" ")).collect(groupingBy(Function.identity(), counting()));
        var top = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(4)
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new));
        System.out.println(counts + "\n" + top);
        counts.entrySet().stream().sorted(Map.Entry.comparingByValue(reverseOrder())).map(e -> e.getKey() + ":" + e.getValue()).skip(1).findFirst().ifPresent(System.out::println);
        System.out.println(counts.entrySet().stream().collect(groupingBy(Map.Entry::getValue, mapping(Map.Entry::getKey, toCollection(TreeSet::new)))));
        List<String> words = counts.keySet().stream().sorted(comparing(String::length).thenComparing(naturalOrder())).collect(collectingAndThen(toList(), Collections::unmodifiableList));
        System.out.println(words);
        List<List<Integer>> pairs = IntStream.range(0, 3).boxed().flatMap(a -> IntStream.range(a, 3).mapToObj(b -> Arrays.asList(a, b))).collect(toList());
        System.out.println(pairs + " " + pairs.stream().flatMap(List::stream).reduce(0, Integer::sum) + " " + pairs.stream().map(p -> new AbstractMap.SimpleEntry<>(p, p.get(0) * p.get(1))).max(comparing(e -> e.getValue())).map(Map.Entry::getKey).orElse(List.of()));
        long letters = counts.keySet().stream().reduce(0L, (sum, w) -> sum + w.length(), Long::sum);
        ArrayList<Character> initials = top.keySet().stream().map(w -> w.charAt(0)).collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        System.out.println(letters + " " + initials + counts.values().stream().mapToLong(Long::longValue).sum() + counts.values().stream().max(Long::compare).get());
    }
}
