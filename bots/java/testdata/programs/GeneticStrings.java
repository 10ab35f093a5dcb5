import java.util.*;
import java.util.stream.*;

public class GeneticStrings {
    static final String TARGET = "ROCKET";
    static final Random rng = new Random("seed".hashCode());

    static class Genome implements Comparable<Genome>, Cloneable {
        char[] genes = new char[TARGET.length()];
        { for (int i = 0; i < genes.length; i++) genes[i] = (char) (rng.nextInt(26) + 'A'); }
        Integer error() { int e = 0, i = 0; for (char g : genes) e += Math.abs(g - TARGET.charAt(i++)); return e; }
        public int compareTo(Genome o) { return error().compareTo(o.error()); }
        protected Object clone() throws CloneNotSupportedException { Genome g = (Genome) super.clone(); g.genes = genes.clone(); return g; }
        public String toString() { return String.valueOf(genes); }
    }

    public static void main(String[] args) throws CloneNotSupportedException {
        ArrayList<Genome> pool = Stream.generate(Genome::new).limit(40).collect(Collectors.toCollection(ArrayList<Genome>::new));
        for (int generation = 0; generation < 25; generation++) {
            Collections.sort(pool);
            if (generation % 6 == 0) System.out.println(pool.subList(0, 3) + " " + pool.stream().mapToDouble(Genome::error).average().orElse(Double.NaN));
            for (int i = 10; i < pool.size(); i++) {
                Genome child = (Genome) pool.get(i % 10).clone();
                child.genes[rng.nextInt(6)] += rng.nextBoolean() ? 1 : -1;
                pool.set(i, child);
            }
        }
    }
}
