package java.util;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The work of String.format and printf. Its fields describe the %-specifier being written. */
final class Formatter {
    private static final String ALL_FLAGS = "-#+ 0,(<";
    /** Null until a program sets it, so that the locales are not made for nothing. */
    static Locale defaultLocale;

    private final String format;
    private final char point, grouping;
    private int at;
    private String flags;
    private int position, width, precision;
    private char conversion;

    private Formatter(Locale locale, String format) {
        this.format = format;
        if (locale == null) locale = defaultLocale;
        point = locale == null ? '.' : locale.point;
        grouping = locale == null ? ',' : locale.grouping;
    }

    static String render(Locale locale, String format, Object[] arguments) { return new Formatter(locale, format).fill(arguments, null); }

    /** As in the JDK, the text before a wrong or missing argument is printed, unless the format itself is wrong. */
    static PrintStream print(PrintStream stream, Locale locale, String format, Object[] arguments) {
        stream.print(new Formatter(locale, format).fill(arguments, stream));
        return stream;
    }

    private String fill(Object[] arguments, PrintStream stream) {
        StringBuilder out = new StringBuilder();
        try {
            write(arguments, out);
        } catch (RuntimeException failure) {
            for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', at)) readSpecifier(start + 1);
            if (stream != null) stream.print(out);
            throw failure;
        }
        return out.toString();
    }

    private void write(Object[] arguments, StringBuilder out) {
        int unnumbered = 0, index = -1;
        for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', at)) {
            out.append(format, at, start);
            boolean upperCase = readSpecifier(start + 1);
            String text = conversion == 'n' ? "\n" : "%";
            if (conversion != 'n' && conversion != '%') {
                if (!has('<')) index = position > 0 ? position - 1 : unnumbered++;
                if (index < 0 || arguments != null && index >= arguments.length) {
                    throw new MissingFormatArgumentException("Format specifier '" + format.substring(start, at) + "'");
                }
                text = convert(arguments == null ? null : arguments[index]);
            }
            if (upperCase) text = text.toUpperCase();
            String padding = width > text.length() ? " ".repeat(width - text.length()) : "";
            if (has('-')) out.append(text).append(padding);
            else out.append(padding).append(text);
        }
        out.append(format, at, format.length());
    }

    /** Reads [position$][flags][width][.precision]conversion, and says whether the conversion was a capital. */
    private boolean readSpecifier(int start) {
        at = start;
        position = readNumber();
        if (position < 0 || !skip('$')) {
            position = -1;
            at = start;
        }
        for (flags = ""; ALL_FLAGS.indexOf(peek()) >= 0; at++) {
            if (has(peek())) throw new DuplicateFormatFlagsException("Flags = '" + peek() + "'");
            flags += peek();
        }
        width = readNumber();
        boolean dotted = skip('.');
        precision = dotted ? readNumber() : -1;
        char letter = peek();
        if (dotted && precision < 0 || letter != '%' && !Character.isLetter(letter)) throw unknown(start < format.length() ? format.charAt(start) : '%');
        if ("bBhHsScCdoxXeEfgGn%".indexOf(letter) < 0) throw unknown(letter);
        at++;
        conversion = Character.toLowerCase(letter);
        if (precision >= 0 && "cdoxn%".indexOf(conversion) >= 0) throw new IllegalFormatPrecisionException(String.valueOf(precision));
        if (conversion == 'n' && width >= 0) throw new IllegalFormatWidthException(String.valueOf(width));
        if (!flags.isEmpty()) checkFlags(start);
        return conversion != letter;
    }

    private void checkFlags(int start) {
        if (conversion == 'n' || conversion == '%' && !flags.equals("-")) throw new IllegalFormatFlagsException("Flags = '" + flags + "'");
        String allowed = switch (conversion) {
            case 'd', 'g' -> "-+ 0,(<";
            case 'o', 'x', 'e' -> "-#+ 0(<";
            case 'f' -> ALL_FLAGS;
            default -> "-<";
        };
        if (width < 0 && (has('-') || has('0') && allowed.contains("0"))) throw new MissingFormatWidthException(format.substring(start - 1, at));
        if (allowed.contains("0") && (has('+') && has(' ') || has('-') && has('0'))) throw new IllegalFormatFlagsException("Flags = '" + flags + "'");
        for (char flag : flags.toCharArray()) {
            if (allowed.indexOf(flag) < 0) throw mismatch(flag);
        }
    }

    private char peek() { return at < format.length() ? format.charAt(at) : '\0'; }
    private boolean has(char flag) { return flags.indexOf(flag) >= 0; }

    private boolean skip(char expected) {
        boolean found = peek() == expected;
        if (found) at++;
        return found;
    }

    private int readNumber() {
        long number = -1;
        for (char digit = peek(); digit >= '0' && digit <= '9'; at++, digit = peek()) {
            number = Math.min(10 * Math.max(number, 0) + digit - '0', Integer.MAX_VALUE);
        }
        return (int) number;
    }

    private static RuntimeException unknown(char letter) { return new UnknownFormatConversionException("Conversion = '" + letter + "'"); }
    private RuntimeException mismatch(char flag) { return new FormatFlagsConversionMismatchException("Conversion = " + conversion + ", Flags = " + flag); }
    private RuntimeException wrongType(Object value) { return new IllegalFormatConversionException(conversion + " != " + value.getClass().getName()); }

    private String convert(Object value) {
        if (conversion == 'b') return clipped(String.valueOf(value instanceof Boolean ? (boolean) (Boolean) value : value != null));
        if (conversion == 's' || value == null) return clipped(String.valueOf(value));
        return switch (conversion) {
            case 'h' -> clipped(Integer.toHexString(value.hashCode()));
            case 'c' -> character(value);
            case 'd', 'o', 'x' -> whole(value);
            default -> fraction(value);
        };
    }

    private String clipped(String text) {
        if (text == null) text = "null";
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String character(Object value) {
        if (value instanceof Character) return value.toString();
        if (!(value instanceof Integer || value instanceof Short || value instanceof Byte)) throw wrongType(value);
        int codePoint = ((Number) value).intValue();
        if (codePoint < 0 || codePoint > 0x10ffff) throw new IllegalFormatCodePointException("Code point = 0x" + Integer.toHexString(codePoint));
        return Character.toString(codePoint);
    }

    private String whole(Object value) {
        int bits = value instanceof Integer ? 32 : value instanceof Long ? 64 : value instanceof Short ? 16 : value instanceof Byte ? 8 : 0;
        if (bits == 0 && !(value instanceof BigInteger)) throw wrongType(value);
        String text;
        if (conversion == 'd') {
            text = value.toString();
        } else if (bits == 0) {
            text = ((BigInteger) value).toString(conversion == 'x' ? 16 : 8);
        } else {
            for (char flag : "(+ ".toCharArray()) {
                if (has(flag)) throw mismatch(flag);
            }
            long unsigned = ((Number) value).longValue() & -1L >>> (64 - bits);
            text = conversion == 'x' ? Long.toHexString(unsigned) : Long.toOctalString(unsigned);
        }
        if (flags.isEmpty()) return text;
        boolean negative = text.charAt(0) == '-';
        return signed(negative, !has('#') ? "" : conversion == 'x' ? "0x" : "0", localised(negative ? text.substring(1) : text), has('0'));
    }

    private String fraction(Object value) {
        if (value instanceof BigDecimal exact) return signed(exact.signum() < 0, "", localised(digits(exact.abs())), has('0'));
        if (!(value instanceof Double || value instanceof Float)) throw wrongType(value);
        double number = ((Number) value).doubleValue();
        if (number != number) return "NaN";
        boolean negative = Double.compare(number, 0) < 0;
        if (Double.isInfinite(number)) return signed(negative, "", "Infinity", false);
        // Java rounds the digits that it would print, not the exact binary value.
        return signed(negative, "", localised(digits(BigDecimal.valueOf(Math.abs(number)))), has('0'));
    }

    private String digits(BigDecimal size) {
        int places = precision < 0 ? 6 : precision;
        if (conversion == 'f') return size.setScale(places, RoundingMode.HALF_UP).toPlainString() + (places == 0 && has('#') ? "." : "");
        int significant = conversion == 'e' ? places + 1 : Math.max(places, 1);
        size = size.round(new MathContext(significant));
        int exponent = size.signum() == 0 ? 0 : size.precision() - size.scale() - 1;
        if (conversion == 'g' && exponent >= -4 && exponent < significant) return size.setScale(significant - 1 - exponent).toPlainString();
        String mantissa = size.scaleByPowerOfTen(-exponent).setScale(significant - 1).toPlainString();
        return mantissa + (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
    }

    private String localised(String digits) {
        int end = digits.indexOf('.');
        if (point != '.') digits = digits.replace('.', point);
        if (!has(',')) return digits;
        if (end < 0) end = digits.length();
        StringBuilder grouped = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            if (i > 0 && i < end && (end - i) % 3 == 0) grouped.append(grouping);
            grouped.append(digits.charAt(i));
        }
        return grouped.toString();
    }

    private String signed(boolean negative, String radix, String digits, boolean padWithZeros) {
        String before = (negative ? has('(') ? "(" : "-" : has('+') ? "+" : has(' ') ? " " : "") + radix;
        String after = negative && has('(') ? ")" : "";
        int zeros = padWithZeros ? width - before.length() - digits.length() - after.length() : 0;
        return before + (zeros > 0 ? "0".repeat(zeros) : "") + digits + after;
    }
}
