import java.util.*;

public class LeagueTable {
    static class Team {
        private final String name; private int points, scored, conceded;
        Team(String name) { this.name = Objects.requireNonNull(name); }
        public int getPoints() { return points; }
        public int getDifference() { return scored - conceded; }
        public String getName() { return name; }
        void record(int us, int them) { scored += us; conceded += them; points += us > them ? 3 : us == them ? 1 : 0; }
        @Override public boolean equals(Object o) { if (this == o) return true; if (o == null || getClass() != o.getClass()) return false; return Objects.equals(name, ((Team) o).name); }
        @Override public int hashCode() { final int prime = 31; return prime + ((name == null) ? 0 : name.hashCode()); }
    }

    public static void main(String[] args) {
        Map<String, Team> teams = new HashMap<>();
        for (String line : """
                Reds 2-1 Blues
                Greens 0-0 Reds
                Blues 4-2 Greens
                Golds 1-3 Reds
                """.split("\n")) {
            String[] p = line.trim().split("[ -]");
            int a = Integer.parseInt(p[1]), b = Integer.valueOf(p[2]);
            teams.computeIfAbsent(p[0], Team::new).record(a, b);
            teams.computeIfAbsent(p[3], Team::new).record(b, a);
        }
        List<Team> table = new ArrayList<>(new HashSet<>(teams.values()));
        table.sort(Comparator.comparing(Team::getPoints, Comparator.reverseOrder()).thenComparing(Comparator.comparingInt(Team::getDifference).reversed()).thenComparing(Team::getName));
        int width = table.stream().map(Team::getName).mapToInt(String::length).max().orElse(0);
        System.out.println("=".repeat(width + 10));
        table.forEach(t -> System.out.printf("%d %-" + width + "s %2d %+3d%n", table.indexOf(t) + 1, t.name, t.points, t.getDifference()));
    }
}
