public class StateMachine {
    interface State { State next(int hp); }
    enum Mood implements State {
        CALM { public State next(int hp) { return hp < 50 ? WORRIED : this; } },
        WORRIED { private int patience = 2; public State next(int hp) { return --patience < 0 ? new Panic(hp) : hp > 70 ? CALM : this; } };
    }
    static class Panic implements State {
        final int since;
        Panic(int since) { this.since = since; }
        public State next(int hp) { return hp > since ? Mood.CALM : this; }
        public String toString() { return "panic" + since; }
    }
    static class Config {
        private final int turns; private final String name;
        private Config(Builder b) { turns = b.turns; name = b.name; }
        static class Builder {
            private int turns = 3; private String name;
            Builder turns(int turns) { this.turns = turns; return this; }
            Config build() { return new Config(this); }
        }
    }

    public static void main(String[] args) {
        Config config = new Config.Builder().turns(9).build();
        State state = Mood.CALM;
        final int start;
        if (config.name == null) start = 70; else start = 0;
        for (int t = 0, hp = start; t < config.turns; t++, hp += t < 7 ? -10 : 25) System.out.println(hp + " " + (state = state.next(hp)));
    }
}
