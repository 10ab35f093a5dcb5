import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import java.awt.Point;

public class AStarGrid {
    static final String[] MAP = {"S..#....", ".#.#.##.", ".#...#..", "...#...G"};

    static class Node implements Comparable<Node> {
        Point at; Node from; double g, f;
        Node(Point at, Node from, Point goal) { this.at = at; this.from = from; g = from == null ? 0 : from.g + at.distance(from.at); f = g + at.distance(goal); }
        @Override public int compareTo(Node o) { return (int) Math.signum(f - o.f); }
    }

    static Stream<Point> around(Point p) {
        return IntStream.rangeClosed(-1, 1).boxed().flatMap(dx -> IntStream.rangeClosed(-1, 1).mapToObj(dy -> new Point(p.x + dx, p.y + dy)))
                .filter(q -> q.y >= 0 && q.y < MAP.length && q.x >= 0 && q.x < MAP[0].length() && MAP[q.y].charAt(q.x) != '#');
    }

    public static void main(String[] args) {
        Point goal = new Point(7, 3);
        Queue<Node> open = new PriorityQueue<>(Collections.singleton(new Node(new Point(), null, goal)));
        Set<Point> closed = new HashSet<>();
        Node n;
        while ((n = open.poll()) != null && !n.at.equals(goal)) {
            Node here = n;
            if (closed.add(n.at)) around(n.at).filter(Predicate.not(closed::contains)).map(p -> new Node(p, here, goal)).forEach(open::offer);
        }
        System.out.println(Stream.iterate(n, Objects::nonNull, k -> k.from).map(k -> k.at.x + "," + k.at.y).collect(Collectors.joining(" <- ")) + " " + n.g + " " + closed.size());
    }
}
