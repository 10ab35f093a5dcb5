import java.math.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class DigimonPlanner {
    enum Move { ATTACK(0), MATTACK(10), HEAL(15), TAG(0); final BigDecimal cost; Move(int c) { cost = BigDecimal.valueOf(c); } }
    static final BigDecimal HUNDRED = new BigDecimal("100");
    interface Rule extends Function<BigDecimal, Optional<Move>> { static Rule below(double x, Move m) { return hp -> Optional.of(m).filter(k -> hp.compareTo(new BigDecimal(x)) < 0); } }
    static class Node implements Comparable<Node> { final int x, y; double g; Node from; Node(int x, int y) { this.x = x; this.y = y; }
        @Override public int compareTo(Node o) { return (int) Math.signum(g - o.g); }
        @Override public boolean equals(Object o) { if (o == null || getClass() != o.getClass()) return false; Node n = (Node) o; return x == n.x && y == n.y; }
        @Override public int hashCode() { return Objects.hash(x, y); } public String toString() { return x + ":" + y; } }
    public static void main(String[] args) {
        Random r = new Random(2015); BigDecimal hp = new BigDecimal("150.00"); EnumMap<Move, Integer> used = new EnumMap<>(Move.class);
        List<Rule> rules = Arrays.asList(Rule.below(30.1, Move.HEAL), Rule.below(80, Move.MATTACK), h -> h.remainder(BigDecimal.TEN).intValue() == 3 ? Optional.of(Move.TAG) : Optional.empty());
        for (int t = 0; t < 12; t++) {
            BigDecimal now = hp;
            Move m = rules.stream().map(x -> x.apply(now)).filter(Optional::isPresent).map(Optional::get).findFirst().orElse(Move.ATTACK);
            used.merge(m, 1, Integer::sum);
            hp = hp.subtract(BigDecimal.valueOf(r.nextGaussian() * 3 + 15).setScale(2, RoundingMode.HALF_EVEN)).add(m.cost).max(BigDecimal.ZERO);
            System.out.printf("%2d %-8s %7.1f %s%% %s%n", t, m, hp, hp.multiply(HUNDRED).divide(new BigDecimal(150), MathContext.DECIMAL32).stripTrailingZeros(), hp.movePointLeft(9));
        }
        System.out.println(used + " " + Stream.of(Move.values()).map(m -> m.cost).reduce(BigDecimal.ZERO, BigDecimal::add) + new TreeSet<>(List.of(new BigDecimal("1.0"), new BigDecimal("1.00"))) + new HashSet<>(List.of(new BigDecimal("1.0"), new BigDecimal("1.00"), HUNDRED.stripTrailingZeros())));
        Set<Node> seen = new HashSet<>(); PriorityQueue<Node> open = new PriorityQueue<>(); open.add(new Node(0, 0));
        while (seen.size() < 60) { Node n = open.poll(); if (!seen.add(n)) continue; for (int d = 0; d < 8; d++) { Node k = new Node(n.x + (int) Math.round(Math.sin(d * Math.PI / 4)), n.y - (int) Math.round(Math.cos(d * Math.PI / 4))); k.g = n.g + (d % 2 == 0 ? 1 : Math.sqrt(2)); open.offer(k); } }
        System.out.println(seen); System.out.println(open.stream().limit(20).map(Object::toString).collect(Collectors.joining(" ")));
        Map<java.awt.Point, Integer> heat = new HashMap<>(); for (int i = 0; i < 400; i++) heat.merge(new java.awt.Point(r.nextInt(15), r.nextInt(10)), 1, Integer::sum);
        System.out.println(heat.values() + " " + Collections.max(heat.entrySet(), Map.Entry.comparingByValue()));
        Map<Double, Long> byDouble = r.doubles(300).map(d -> Math.floor(d * 90) / 2).boxed().collect(Collectors.groupingBy(d -> d, Collectors.counting())); System.out.println(byDouble);
        Set<List<Integer>> pairs = new HashSet<>(); for (int i = 0; i < 300; i++) { pairs.add(List.of(r.nextInt(20), r.nextInt(20) * 32)); if (i % 3 == 0) pairs.remove(List.of(r.nextInt(20), r.nextInt(20) * 32)); } System.out.println(pairs);
        List<Integer> big = r.ints(200, 0, 30).boxed().collect(Collectors.toList()); Integer[] idx = IntStream.range(0, 200).boxed().toArray(Integer[]::new);
        Arrays.sort(idx, (a, b) -> big.get(b) - big.get(a)); System.out.println(Arrays.toString(idx));
        Arrays.sort(idx, 0, 30, (a, b) -> big.get(a) > big.get(b) ? 1 : -1); System.out.println(Arrays.toString(idx));
        System.out.println(r.nextLong(100) + " " + r.nextInt(3, 9) + " " + r.nextFloat() + " " + r.nextDouble(2, 3) + " " + r.longs(2, 5, 50).sum() + " " + r.nextBoolean());
        BigInteger p = BigInteger.TWO.pow(89).subtract(BigInteger.ONE);
        System.out.println(p.isProbablePrime(9) + " " + p.nextProbablePrime() + " " + p.negate().bitCount() + " " + p.xor(BigInteger.TEN).not().and(p.shiftLeft(3)).clearBit(3).flipBit(100).getLowestSetBit() + " " + p.negate().testBit(95));
    }
}
