import java.util.*;

public class GenericGraph<V, W extends Number> {
    public class Edge { final V to; final W weight; Edge(V to, W weight) { this.to = to; this.weight = weight; } }
    private final Map<V, List<Edge>> edges = new HashMap<V, List<Edge>>();

    public GenericGraph<V, W> link(V a, V b, W weight) {
        edges.computeIfAbsent(a, k -> new ArrayList<>()).add(new Edge(b, weight));
        return this;
    }

    Map<V, Double> distances(V start) {
        Map<V, Double> best = new LinkedHashMap<>();
        PriorityQueue<Map.Entry<V, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        open.add(Map.entry(start, 0.0));
        while (!open.isEmpty()) {
            var next = open.remove();
            if (best.putIfAbsent(next.getKey(), next.getValue()) != null) continue;
            for (Edge e : edges.getOrDefault(next.getKey(), List.of())) open.add(new AbstractMap.SimpleEntry<>(e.to, next.getValue() + e.weight.doubleValue()));
        }
        return best;
    }

    public static void main(String[] args) {
        GenericGraph<String, Integer> g = new GenericGraph<String, Integer>().link("a", "b", 4).link("a", "c", 1).link("c", "b", 2).link("b", "d", 5);
        GenericGraph<String, Integer>.Edge first = g.edges.get("a").get(0);
        System.out.println(g.distances("a") + " " + first.to.toUpperCase() + (first.weight + 1) + g.new Edge("z", 3).weight * 2);
        System.out.println(g.edges.values().stream().flatMap(Collection::stream).mapToInt(e -> e.weight).sum());
    }
}
