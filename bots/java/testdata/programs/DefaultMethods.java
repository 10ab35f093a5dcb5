public class DefaultMethods {
    interface Named { String PREFIX = "#"; default String name() { return PREFIX + id(); } int id(); static Named of(int id) { return () -> id; } }
    interface Flyer extends Named { default String move() { return "fly" + twice(); } private String twice() { return name() + name(); } }
    interface Swimmer extends Named { default String move() { return "swim"; } default String name() { return "fish" + Named.super.name(); } }
    static class Base { public int id() { return 7; } }
    static class Duck extends Base implements Flyer, Swimmer { public String move() { return Flyer.super.move() + "+" + Swimmer.super.move(); } }
    static class Stone { public String name() { return "stone"; } }
    static class FlyingStone extends Stone implements Flyer { public int id() { return 0; } }
    static abstract class Partial implements Swimmer { int doubled() { return 2 * id(); } }

    public static void main(String[] args) {
        for (Named n : new Named[] {new Duck(), new FlyingStone(), Named.of(3), (Swimmer) () -> 4}) {
            System.out.println(n.name() + " " + (n instanceof Flyer f ? f.move() : "walk") + " " + (n instanceof Swimmer) + " " + n.equals(n));
        }
        System.out.println(new Partial() { public int id() { return 21; } }.doubled() + Duck.PREFIX);
    }
}
