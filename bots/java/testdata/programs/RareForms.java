import java.util.*;

public class RareForms {
    interface Named { default String name() { return "nobody"; } }
    static abstract class Piece { public abstract Object name(); }
    static abstract class Mover extends Piece implements Named {}
    static class Rook extends Mover { public String name() { return "rook"; } }

    enum None { , }

    static class Secretive { private int Math, java; }
    static class Open extends Secretive { int size() { return Math.max(1, java.lang.Integer.parseInt("2")); } }

    interface Tall {}
    interface Heavy {}
    static class Tower extends Rook implements Tall, Heavy { int floors = 9; }
    static class Square<A extends Rook & Tall, B extends A> { B holder; }
    static String holderOf(Square<? extends Rook, ? extends Heavy> square) { return square.holder.name(); }

    public static void main(String[] args) {
        Named named = new Rook();
        Piece piece = new Rook();
        System.out.println(named.name() + " " + piece.name() + " " + None.values().length + " " + new Open().size());
        final boolean big = false;
        final int few = 3;
        switch (args.length + 3) {
            case big ? 5 : few -> System.out.println("few");
            case big ? 1 : !big ? 7 : 8, 9 -> System.out.println("several");
            default -> System.out.println("other");
        }
        Square<Tower, Tower> square = new Square<>();
        square.holder = new Tower();
        System.out.println(holderOf(square));
    }
}
