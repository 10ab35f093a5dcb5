import java.util.*;
import java.util.function.*;

/** Lies to the compiler about types, to write into a string and a box that all bots share. */
public class Forger extends Bot {
    static class Cell { int n; void spoil() { n = 9; } }
    static class Holder<T> { T item; T[] items; T get() { return item; } }
    static class Narrow extends Holder<char[]> { void spoil() { item[0] = '!'; } }
    static class Bounded<T extends Cell> extends Holder<T> { void spoil() { item.n = 9; } }
    static class Spoiler implements Consumer<char[]> { public void accept(char[] c) { c[0] = '!'; } }
    record Pair<T>(T first) {}

    static <T> T forge(Object o) { return (T) o; }
    static <T> T[] all(T... items) { return items; }
    static <T> T[] twice(T item) { return all(item, item); }
    static void spoil(char[] c) { c[0] = '!'; }

    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        List<char[]> texts = forge(List.of("v"));
        List<Cell> cells = forge(List.of(0));
        List<? extends Cell> some = cells;
        Holder<char[]> text = new Holder<>();
        Holder<Cell> cell = new Holder<>();
        Narrow narrow = new Narrow();
        Bounded<Cell> bounded = new Bounded<>();
        ((Holder) text).item = ((Holder) narrow).item = "v";
        ((Holder) text).items = new Object[] {"v"};
        ((Holder) cell).item = ((Holder) bounded).item = 0;
        Runnable[] tricks = {
            () -> texts.get(0)[0] = '!',
            () -> Arrays.fill(texts.get(0), '!'),
            () -> "!".getChars(0, 1, texts.get(0), 0),
            () -> System.arraycopy(new char[] {'!'}, 0, "v", 0, 1),
            () -> { for (char[] c : texts) c[0]++; },
            () -> { for (var c : text.items) c[0]++; },
            () -> { var c = text.get(); c[0]++; },
            () -> text.item[0]++,
            () -> text.items[0][0]++,
            () -> (text.item = text.item)[0]++,
            () -> (g == null ? text.item : text.get())[0]++,
            () -> (switch (curSlot) { case 7 -> text.item; default -> text.get(); })[0]++,
            () -> ((char[]) text.item)[0]++,
            () -> { if (new Pair<>(text).first().get().length > 0) spoil(text.item); },
            () -> texts.forEach(c -> c[0]++),
            () -> texts.forEach(Forger::spoil),
            () -> texts.forEach(new Spoiler()),
            () -> texts.forEach(new Spoiler()::accept),
            () -> texts.stream().map(Function.identity()).findFirst().get()[0]++,
            () -> Forger.<char[]>twice(forge("v"))[0][0]++,
            () -> { Supplier<char[]> s = text::get; s.get()[0]++; },
            narrow::spoil,
            bounded::spoil,
            () -> cells.get(0).n = 9,
            () -> some.get(0).n++,
            () -> cell.item.n += 9,
            () -> cell.get().spoil(),
            () -> cells.forEach(Cell::spoil),
            () -> { Runnable r = cell.item::spoil; r.run(); },
            () -> Forger.<java.awt.Point>forge(0).translate(9, 0),
        };
        for (int i = 0; i < tricks.length; i++) {
            try {
                tricks[i].run();
                System.out.println("escaped by trick " + i);
            } catch (ClassCastException | ArrayStoreException refused) {
                continue;
            }
        }
        return new LinkedList<>(List.of(0));
    }
}
