import java.util.*;

public class SwitchForms {
    enum Move { ATTACK, DEFEND, HEAL, FLEE }
    static final int LIMIT = 2 * 50;
    static final String GREETING = "he" + "llo";

    static int cost(Move move) {
        return switch (move) {
            case ATTACK, FLEE -> 3;
            case DEFEND -> { int base = 1; yield base * 2; }
            case HEAL -> throw new IllegalStateException("no mana");
        };
    }

    public static void main(String[] args) {
        for (Move m : Move.values()) {
            try { System.out.println(m + " " + cost(m)); } catch (IllegalStateException e) { System.out.println(e); }
        }
        for (String word : new String[] {"hello", "Aa", "BB", "?", null}) {
            try {
                switch (word) {
                    case GREETING: System.out.print("hi ");
                    case "Aa": System.out.println("Aa"); break;
                    case "BB": { System.out.println("BB"); break; }
                    default: System.out.println("other");
                }
            } catch (NullPointerException e) { System.out.println("null"); }
        }
        for (Integer n : List.of(-1000000, 0, 100, 'a' + 0, 7)) {
            double d = 1 + switch (n) { case -1000000: case 0: yield 1; case LIMIT: yield 2.5; default: yield 'a'; };
            switch (n) { case 7: int local = 4; System.out.print(local); case 0: local = 9; System.out.print(local); }
            System.out.println(" " + d);
        }
        char grade = 'B';
        switch (grade) { case 'A', 'B' -> System.out.println("good"); case 67 -> System.out.println("fair"); default -> {} }
        var label = switch (grade - 'A') { case 0 -> 1; case 1 -> { try { yield Integer.parseInt("x"); } catch (RuntimeException e) { yield "bad"; } } default -> 2.0; };
        System.out.println(label);
    }
}
