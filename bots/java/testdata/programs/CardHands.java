import java.util.*;
import java.util.stream.*;

public class CardHands {
    enum Suit { CLUBS('c'), HEARTS('h'), SPADES('s'); private final char symbol; private Suit(char symbol) { this.symbol = symbol; } }
    record Card(int rank, Suit suit) implements Comparable<Card> {
        private static final Comparator<Card> ORDER = Comparator.comparingInt(Card::rank).thenComparing(Card::suit);
        static final String RANKS = "23456789TJQKA";
        public int compareTo(Card o) { return ORDER.compare(this, o); }
        public String toString() { return "" + RANKS.charAt(rank) + suit.symbol; }
    }

    static String value(List<Card> hand) {
        List<Long> groups = hand.stream().collect(Collectors.groupingBy(Card::rank, Collectors.counting())).values().stream().sorted(Collections.reverseOrder()).collect(Collectors.toList());
        return switch (groups.get(0).intValue()) {
            case 3 -> groups.get(1) == 2 ? "full house" : "three";
            case 2 -> groups.get(1).equals(2L) ? "two pair" : "pair";
            default -> hand.stream().map(c -> c.suit).distinct().count() == 1 ? "flush" : "high " + Collections.max(hand);
        };
    }

    public static void main(String[] args) {
        List<Card> deck = Arrays.stream(Suit.values()).flatMap(s -> IntStream.range(0, 13).mapToObj(r -> new Card(r, s))).collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(deck, new Random(21));
        while (deck.size() >= 5) {
            List<Card> hand = deck.subList(0, 5);
            hand.sort(null);
            System.out.println(hand + " " + value(hand));
            hand.clear();
        }
    }
}
