import java.util.*;

public class MonteCarloTree {
    private static final Random RANDOM = new Random(1234);

    private static final class Node {
        final Node parent; final int stones; final List<Node> children = new ArrayList<>(3);
        int visits; double wins;
        Node(Node parent, int stones) { this.parent = parent; this.stones = stones; }
        double urgency() { return visits == 0 ? Double.MAX_VALUE : wins / visits + Math.sqrt(2.0 * parent.visits) / (1 + visits); }
    }

    static boolean moverWins(int stones) { return stones != 0 && !moverWins(stones - 1 - RANDOM.nextInt(Math.min(3, stones))); }

    public static void main(String[] args) {
        Node root = new Node(null, 10);
        for (int i = 0; i < 1500; i++) {
            Node n = root;
            while (!n.children.isEmpty()) n = Collections.max(n.children, Comparator.comparingDouble(Node::urgency));
            for (int take = 1; take <= 3 && take <= n.stones; take++) n.children.add(new Node(n, n.stones - take));
            for (boolean won = !moverWins(n.stones); n != null; n = n.parent, won ^= true) { n.visits++; n.wins += won ? 1 : 0; }
        }
        root.children.stream().sorted(Comparator.comparing((Node n) -> n.visits).reversed()).forEach(n -> System.out.format("take %d: %4d %6.3f\n", 10 - n.stones, n.visits, n.wins / n.visits));
    }
}
