import java.util.*;
import java.util.stream.*;

public class ShopReceipt {
    static class Item {
        String name; double price; int count;
        Item(String name, double price, int count) { this.name = name; this.price = price; this.count = count; }
        double total() { return price * count; }
        public String toString() { return String.format("%-10s%3d x%7.2f", name, count, price); }
    }

    public static void main(String[] args) {
        Item[] items = {new Item("potion", 2.675, 3), new Item("elixir", 1049.5, 1), new Item("rope", .045, 100)};
        for (Item item : items) System.out.printf("%s =%,10.2f%n", item, item.total());
        try {
            System.out.printf("total for %s: %d%n", "you", items[0].total());
        } catch (IllegalFormatException e) {
            System.out.println("<" + e.getMessage() + ">");
        }
        try {
            System.out.printf("%d items for %s%n", 3);
        } catch (IllegalFormatException e) {
            System.out.println("<" + e.getMessage() + ">");
        }
        try {
            System.out.printf("never shown %d, 10%!", 1.5);
        } catch (IllegalFormatException e) {
            System.out.println("<" + e.getMessage() + ">");
        }
        int width = 12;
        System.out.format("|%" + width + "s|%-" + width + "s|%0" + width + ".3f|%n", 'c', null, -Math.PI);
        System.out.println(String.format("%8s", Integer.toBinaryString(37)).replace(' ', '0') + String.format(" %02X%02x %5b %10.3e %s", 255, (byte) -2, 0, 0.00012345, new int[0].length));
        System.out.println(Arrays.stream(items).mapToDouble(Item::total).summaryStatistics());
        System.out.println(Math.round(2.675 * 100) / 100.0 + " " + Math.round(-2.5) + " " + (int) Math.ceil(7 / 2) + " " + Math.floorMod(-1, 5) + " " + (float) items[1].total() / 3);
        System.out.println(Stream.of(items).collect(Collectors.toMap(i -> i.name, i -> i.count)).entrySet().stream().map(Object::toString).sorted(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder())).collect(Collectors.joining("; ")));
    }
}
