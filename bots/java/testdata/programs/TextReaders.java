import java.util.*;
import java.util.function.*;

public class TextReaders {
    static void show(Supplier<Object> read) {
        try {
            System.out.print("[" + read.get() + "] ");
        } catch (RuntimeException e) {
            System.out.print(e.getClass().getSimpleName() + " ");
        }
    }

    public static void main(String[] args) {
        String[] texts = {"", "  ", "12 -3\t+4 x 1,000 1,00 3.5 1e3 2f NaN TRUE 99999999999", "a,b,,c,", ",a, b ,c", "one\r\ntwo\n\nthree\n"};
        for (String text : texts) {
            try (Scanner in = new Scanner(text)) {
                while (in.hasNext()) {
                    if (in.hasNextInt()) show(() -> "int " + in.nextInt());
                    else if (in.hasNextLong()) show(() -> "long " + in.nextLong());
                    else if (in.hasNextDouble()) show(() -> "double " + in.nextDouble());
                    else if (in.hasNextBoolean()) show(() -> "boolean " + in.nextBoolean());
                    else show(in::next);
                }
                show(in::next);
            }
            for (String delimiter : List.of(",", "\\s*,\\s*", "", "[,\\s]+")) show(() -> new Scanner(text).useDelimiter(delimiter).tokens().map(t -> t.trim() + t.length()).toList());
            for (Scanner lines = new Scanner(text); lines.hasNextLine(); ) show(lines::nextLine);
            System.out.println();
            for (StringTokenizer words : List.of(new StringTokenizer(text), new StringTokenizer(text, ", \r\n"), new StringTokenizer(text.replaceAll("\\s", "_"), ",_", true))) {
                show(words::countTokens);
                while (words.hasMoreTokens()) show(words::nextToken);
                show(words::nextToken);
            }
            System.out.println();
        }
        Scanner mixed = new Scanner("7\nff left 2,5 0,10  rest");
        for (Supplier<Object> read : List.<Supplier<Object>>of(mixed::nextInt, mixed::nextLine, () -> mixed.nextInt(16), mixed::nextInt, () -> mixed.next("l.*"),
                () -> mixed.useLocale(Locale.GERMANY).nextDouble(), mixed::nextBigDecimal, mixed::nextInt, mixed::nextLine, mixed::nextInt)) show(read);
        mixed.close();
        show(mixed::hasNext);
        System.out.println();
    }
}
