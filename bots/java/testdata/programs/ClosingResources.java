import java.util.*;

public class ClosingResources {
    static class Door implements AutoCloseable {
        final String name;
        Door(String name) { if (name.isEmpty()) throw new IllegalArgumentException("no name"); this.name = name; System.out.println("open " + name); }
        @Override public void close() { System.out.println("close " + name); if (name.startsWith("stuck")) throw new IllegalStateException(name); }
    }

    static String visit(String first, String second, boolean trip) {
        try (Door a = new Door(first); var b = new Door(second); Door none = null) {
            if (trip) throw new RuntimeException("tripped");
            return a.name + b.name;
        } catch (RuntimeException e) {
            return e.getMessage() + Arrays.toString(e.getSuppressed());
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(visit("a", "b", false));
        System.out.println(visit("stuck1", "stuck2", true));
        System.out.println(visit("stuck1", "stuck2", false));
        System.out.println(visit("a", "", false));
        Door existing = new Door("old");
        try (existing; AutoCloseable lambda = () -> System.out.println("lambda")) { System.out.println("body"); }
    }
}
