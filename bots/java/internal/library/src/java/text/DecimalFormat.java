package java.text;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers by a pattern such as "#,##0.00", "0.#%" or "0.00E0". */
public class DecimalFormat extends NumberFormat {
    private char point, grouping;
    private String prefix, suffix, negativePrefix, negativeSuffix;
    private int groupSize, exponentDigits, multiplier;
    private boolean alwaysPoint;

    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        setDecimalFormatSymbols(symbols);
        applyPattern(pattern);
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        point = symbols.getDecimalSeparator();
        grouping = symbols.getGroupingSeparator();
    }

    public void setGroupingSize(int size) { groupSize = size; }
    public void setDecimalSeparatorAlwaysShown(boolean shown) { alwaysPoint = shown; }
    public void setPositivePrefix(String text) { prefix = text; }

    public void applyPattern(String pattern) {
        Form positive = new Form(pattern, 0);
        Form negative = positive.end + 1 < pattern.length() ? new Form(pattern, positive.end + 1) : positive;
        prefix = positive.prefix;
        suffix = positive.suffix;
        negativePrefix = negative.prefix.equals(prefix) && negative.suffix.equals(suffix) ? "-" + prefix : negative.prefix;
        negativeSuffix = negative.suffix;
        multiplier = positive.multiplier;
        exponentDigits = positive.exponentDigits;

        String digits = pattern.isEmpty() ? "#,###." + "#".repeat(340) : positive.digits;
        int dot = digits.indexOf('.');
        String whole = dot < 0 ? digits : digits.substring(0, dot), fraction = dot < 0 ? "" : digits.substring(dot + 1);
        if (fraction.contains(".")) throw new IllegalArgumentException("Multiple decimal separators in pattern \"" + pattern + '"');
        grouped = whole.contains(",");
        groupSize = grouped ? whole.length() - 1 - whole.lastIndexOf(',') : 0;
        whole = whole.replace(",", "");
        if (fraction.contains("#0")) throw new IllegalArgumentException("Unexpected '0' in pattern \"" + pattern + '"');
        if (whole.contains("0#") || fraction.contains(",") || grouped && groupSize == 0) {
            throw new IllegalArgumentException("Malformed pattern \"" + pattern + '"');
        }
        leastWhole = whole.replace("#", "").length();
        mostWhole = exponentDigits > 0 ? whole.length() : Integer.MAX_VALUE;
        leastFraction = fraction.replace("#", "").length();
        mostFraction = fraction.length();
        alwaysPoint = dot >= 0 && (whole.isEmpty() || fraction.isEmpty());
        // With a point and no 0, the digit next to the point counts as a 0.
        if (dot >= 0 && leastWhole + leastFraction == 0 && !pattern.isEmpty()) {
            if (whole.isEmpty()) leastFraction = Math.min(1, mostFraction);
            else leastWhole = 1;
        }
    }

    /** One side of a pattern's semicolon. */
    private static final class Form {
        final String pattern, prefix, digits, suffix;
        int end, exponentDigits, multiplier = 1;

        Form(String pattern, int start) {
            this.pattern = pattern;
            end = start;
            prefix = words();
            String number = run("#0,.");
            if (pattern.startsWith("E0", end)) {
                end++;
                exponentDigits = run("0").length();
            }
            String after = words();
            while (end < pattern.length() && pattern.charAt(end) != ';') {
                number += run("#0,.");
                after += words();
            }
            digits = number;
            suffix = after;
        }

        String run(String of) {
            int start = end;
            while (end < pattern.length() && of.indexOf(pattern.charAt(end)) >= 0) end++;
            return pattern.substring(start, end);
        }

        String words() {
            StringBuilder text = new StringBuilder();
            for (boolean quoted = false; end < pattern.length(); end++) {
                char c = pattern.charAt(end);
                if (pattern.startsWith("''", end)) text.append(pattern.charAt(end++));
                else if (c == '\'') quoted = !quoted;
                else if (!quoted && "#0,.;".indexOf(c) >= 0) break;
                else text.append(c);
                if (!quoted && (c == '%' || c == '\u2030')) multiplier = c == '%' ? 100 : 1000;
            }
            return text.toString();
        }
    }

    String write(double number) {
        if (Double.isNaN(number)) return "NaN";
        boolean negative = number < 0 || 1 / number < 0;
        number *= multiplier;
        if (Double.isInfinite(number)) return signed("\u221e", negative);
        // The digits are those that println shows, but the exact value decides what looks like a tie.
        BigDecimal shown = BigDecimal.valueOf(number).stripTrailingZeros();
        boolean cut = exponentDigits > 0 ? shown.precision() > mostWhole + mostFraction : shown.scale() > mostFraction;
        return signed(digitsOf(cut && rounding.name().startsWith("HALF") ? new BigDecimal(number) : shown), negative);
    }

    String write(BigDecimal number, boolean negative) { return signed(digitsOf(number.multiply(BigDecimal.valueOf(multiplier))), negative); }

    private String signed(String digits, boolean negative) { return negative ? negativePrefix + digits + negativeSuffix : prefix + digits + suffix; }

    private String digitsOf(BigDecimal number) {
        if (exponentDigits == 0) return plain(number.scale() > mostFraction ? number.setScale(mostFraction, rounding) : number, leastWhole, leastFraction);
        number = number.round(new MathContext(mostWhole + mostFraction, rounding));
        boolean inSteps = mostWhole > Math.max(1, leastWhole);
        int whole = number.precision() - number.scale();
        int exponent = number.signum() == 0 ? 0 : inSteps ? Math.floorDiv(whole - 1, mostWhole) * mostWhole : whole - leastWhole;
        int padded = inSteps ? leastWhole + leastFraction - Math.max(1, whole - exponent) : leastFraction;
        return plain(number.movePointLeft(exponent), inSteps ? 1 : leastWhole, padded) + (exponent < 0 ? "E-" : "E") + zerosBefore("" + Math.abs(exponent), exponentDigits);
    }

    private static String zerosBefore(String digits, int length) { return "0".repeat(Math.max(0, length - digits.length())) + digits; }

    private String plain(BigDecimal number, int wholeDigits, int fractionDigits) {
        String text = number.abs().stripTrailingZeros().toPlainString();
        int dot = text.indexOf('.');
        String whole = dot < 0 ? text : text.substring(0, dot), fraction = dot < 0 ? "" : text.substring(dot + 1);
        fraction += "0".repeat(Math.max(0, fractionDigits - fraction.length()));
        whole = zerosBefore(whole.equals("0") && !fraction.isEmpty() ? "" : whole, wholeDigits);
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < whole.length(); i++) {
            if (i > 0 && grouped && groupSize > 0 && exponentDigits == 0 && (whole.length() - i) % groupSize == 0) out.append(grouping);
            out.append(whole.charAt(i));
        }
        if (alwaysPoint || !fraction.isEmpty()) out.append(point);
        return out.append(fraction).toString();
    }
}
