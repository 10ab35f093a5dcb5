import java.util.*;

public class NumberHelpers {
    static void show(Object... parts) { System.out.println(Arrays.toString(parts)); }

    public static void main(String[] args) {
        show(Integer.toBinaryString(-5), Integer.toHexString(255), Integer.toOctalString(8), Integer.toString(-35, 36), Integer.parseInt("-ff", 16), Integer.valueOf("+7"), Integer.decode("0x1F"), Long.toBinaryString(1L << 40));
        show(Integer.bitCount(255), Integer.highestOneBit(100), Integer.lowestOneBit(12), Integer.numberOfLeadingZeros(1), Long.numberOfTrailingZeros(0), Integer.reverse(1), Integer.rotateLeft(1, 33), Long.rotateRight(1, 1), Integer.signum(-4));
        show(Integer.compare(1, 9), Character.compare('a', 'd'), Boolean.compare(true, false), Short.compare((short) 1, (short) 9), Integer.sum(1, 2), Long.max(1, 2), Long.hashCode(-1L << 35), Boolean.hashCode(true), Integer.toUnsignedLong(-1));
        show(Boolean.parseBoolean("TRUE"), Long.parseLong("-9223372036854775808"), Byte.MIN_VALUE, Short.MAX_VALUE, (int) Character.MAX_VALUE, Integer.BYTES, Long.SIZE, Double.isFinite(1 / 0.0), Float.parseFloat("1.1"), Integer.valueOf(300).byteValue());
        for (char c : "aZ5 _é\n".toCharArray()) show(Character.isLetter(c), Character.isDigit(c), Character.isLetterOrDigit(c), Character.isWhitespace(c), Character.isUpperCase(c), (int) Character.toUpperCase(c), Character.getNumericValue(c), Character.digit(c, 16), Character.isAlphabetic(c));
        show(Character.forDigit(11, 16), Character.toString('x'), Character.toString(66), Character.valueOf('b').compareTo('a'), Character.toLowerCase(65), Character.toChars(97)[0]);
        for (Runnable bad : List.<Runnable>of(() -> Integer.parseInt("2147483648"), () -> Integer.parseInt(""), () -> Integer.parseInt(" 1"), () -> Byte.parseByte("200"), () -> Integer.parseInt("2", 2), () -> Long.valueOf("1.0"))) {
            try { bad.run(); } catch (NumberFormatException e) { System.out.println(e.getMessage()); }
        }
    }
}
