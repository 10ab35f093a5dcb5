import java.util.*;

public class ComparatorChains {
    record Player(String name, String school, int wins, double rate) { public String toString() { return name; } }

    public static void main(String[] args) {
        List<Player> players = new ArrayList<>(List.of(new Player("Ann", "North", 3, .5), new Player("bob", null, 5, .5), new Player("Cy", "East", 3, .7), new Player("Di", "North", 5, .1)));
        players.sort(Comparator.comparing(Player::wins).reversed().thenComparing(Player::name, String.CASE_INSENSITIVE_ORDER)); System.out.println(players);
        players.sort(Comparator.comparing(Player::school, Comparator.nullsLast(Comparator.reverseOrder()))); System.out.println(players);
        players.sort(Comparator.<Player>comparingDouble(p -> -p.rate()).thenComparingInt(p -> p.name().length()).thenComparingLong(Player::wins)); System.out.println(players);
        players.sort(Comparator.comparing((Player p) -> p.wins() > 3).thenComparing(p -> p.name().charAt(1))); System.out.println(players);
        players.sort(Collections.reverseOrder(Comparator.comparing(p -> p.name()))); System.out.println(players);
        players.sort((a, b) -> a.wins() > b.wins() ? 1 : -1); System.out.println(players);
        Random random = new Random(2);
        List<Integer> many = new ArrayList<>();
        for (int i = 0; i < 150; i++) many.add(random.nextInt(1000));
        many.sort(Comparator.comparingInt(n -> n % 10));
        System.out.println(many);
        try { Collections.sort((List) new ArrayList<>(players)); } catch (ClassCastException e) { System.out.println("not comparable"); }
    }
}
