import java.util.*;

public class SloppyComparators {
    static long questions;

    static List<Double> scores(Random random, int size, int shape) {
        List<Double> scores = new ArrayList<>();
        double level = 0;
        for (int i = 0; i < size; i++) {
            if (random.nextInt(40) == 0) level = random.nextInt(30);
            level += shape == 1 ? 0.25 : -0.25;
            scores.add(shape == 0 ? random.nextInt(200) / 10.0 : shape == 3 ? random.nextInt(3) : level);
        }
        return scores;
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        List<Comparator<Double>> orders = List.of(
                Double::compare,
                (a, b) -> (int) (a - b),
                (a, b) -> a > b ? 1 : -1,
                (a, b) -> a < b ? -1 : 1,
                (a, b) -> a > b ? 1 : 0,
                (a, b) -> random.nextInt(3) - 1);
        for (int size : new int[] {2, 31, 32, 33, 64, 65, 150, 700}) {
            for (Comparator<Double> order : orders) {
                for (int shape = 0; shape < 4; shape++) {
                    List<Double> scores = scores(random, size, shape);
                    try {
                        scores.sort((a, b) -> {
                            questions = questions * 31 + (long) (a * 1000 + b * 4);
                            return order.compare(a, b);
                        });
                    } catch (IllegalArgumentException e) {
                        System.out.print(e.getMessage() + " ");
                    }
                    System.out.print(Integer.toHexString(scores.hashCode()) + " ");
                }
                System.out.println(size + " asked " + questions);
            }
        }
    }
}
