import java.math.*;
import java.text.*;
import java.util.*;

public class NumberPatterns {
    public static void main(String[] args) {
        Object[] numbers = {0, 0.0, -0.0, 0.5, 1.5, 2.5, -0.001, 0.125, 0.135, 0.15, 1.005, 99.995, 1234567.891, -42, 1e15, 0.00012345, 0.1f,
            Long.MIN_VALUE, new BigDecimal("12.345"), BigInteger.TEN.pow(22), Double.NaN, Double.NEGATIVE_INFINITY};
        String[] patterns = {"0", "#", "0.00", "#.##", "#.00", ".##", "#.", "000.0#", "#,###", "#,##0.00", "#,####.0", "0.#%", "$#,##0.00;($#)", "+0.0;-0.0",
            "'#'0 'o''clock'", "0.0 HP", "0.00E0", "00.###E00", "##0.##E0", "0.0000000000000000000", ""};
        for (String pattern : patterns) {
            DecimalFormat format = new DecimalFormat(pattern);
            StringJoiner line = new StringJoiner(" | ", pattern + ": ", "");
            for (Object number : numbers) line.add(format.format(number).replace("\u221e", "inf"));
            System.out.println(line);
        }
        for (RoundingMode mode : EnumSet.range(RoundingMode.UP, RoundingMode.HALF_EVEN)) {
            DecimalFormat format = new DecimalFormat("0.0");
            format.setRoundingMode(mode);
            for (double number : new double[] {0.25, -0.25, 0.35, 1.1, -1.11, 2.45}) System.out.print(format.format(number) + " ");
            System.out.println(mode);
        }
        NumberFormat german = NumberFormat.getInstance(Locale.GERMANY);
        german.setMinimumFractionDigits(4);
        german.setMinimumIntegerDigits(5);
        System.out.println(german.format(1234.5) + " " + NumberFormat.getPercentInstance().format(0.256) + " " + NumberFormat.getIntegerInstance().format(12345.5));
        for (String pattern : List.of("0.0.0", "0#", "0.#0", "#,")) {
            try {
                System.out.println(new DecimalFormat(pattern).format(1));
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
