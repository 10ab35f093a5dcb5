public class StaticInitialisers {
    static int say(String s) { System.out.println(s); return s.length(); }
    static class Parent { static int p = say("parent"); static void touch() {} }
    static class Child extends Parent { static final int CONSTANT = 4; static final Integer BOXED = say("child"); }
    static class Ping { static int value = Pong.value + 1; }
    static class Pong { static int value = Ping.value + 10; }
    static class Single { static Single one = new Single(); static int made = 0; static int kept; Single() { made++; kept++; } }
    static class Broken { static int value = 1 / say(""); }
    interface Table { int[] ROW = {say("table")}; }
    static class User implements Table { static { say("user"); } }
    static final long[] POWERS;
    static { POWERS = new long[5]; for (int i = 0; i < POWERS.length; i++) POWERS[i] = i == 0 ? 1 : POWERS[i - 1] * 1000; }

    public static void main(String[] args) {
        Child[] none = new Child[2];
        say("constant " + Child.CONSTANT + none[0]);
        Child.touch();
        say("boxed " + Child.BOXED);
        say(Ping.value + " " + Pong.value + " " + Single.made + " " + Single.kept + " " + POWERS[4]);
        new User();
        say("row " + User.ROW[0]);
        for (int i = 0; i < 2; i++) {
            try { say("" + Broken.value); } catch (ExceptionInInitializerError e) { say("failed " + e.getCause()); } catch (NoClassDefFoundError e) { say(e.getMessage()); }
        }
    }
}
