import java.util.function.*;

public class InnerClasses {
    private int power = 10;
    private static String secret() { return "secret"; }
    class Arm {
        int power = 2;
        class Hand {
            int power = 1;
            String all() { return power + " " + Arm.this.power + " " + InnerClasses.this.power++ + " " + secret() + describe(); }
        }
    }
    class StrongArm extends Arm { StrongArm() { power = InnerClasses.this.power * 2; } }
    static class Detached extends Arm { Detached(InnerClasses owner) { owner.super(); } }
    String describe() { return "!"; }

    Supplier<String> counter(int start, String unit) {
        int[] calls = {0};
        class Counter implements Supplier<String> {
            int value = start;
            Counter copy() { return new Counter(); }
            public String get() { calls[0]++; return value++ + unit + power + calls[0]; }
        }
        class Doubler extends Counter { public String get() { return super.get() + "/" + copy().get(); } }
        Supplier<Counter> maker = Doubler::new;
        return maker.get();
    }

    public static void main(String[] args) {
        InnerClasses robot = new InnerClasses();
        InnerClasses.Arm.Hand hand = robot.new Arm().new Hand();
        System.out.println(hand.all() + " " + robot.new StrongArm().new Hand().all() + " " + new Detached(robot).new Hand().all());
        Supplier<String> counter = robot.counter(5, "m");
        System.out.println(counter.get() + " " + counter.get());
        System.out.println(hand.getClass().getName() + " " + hand.getClass().getSimpleName() + " " + counter.getClass().getName());
    }
}
