import java.math.*;
import java.util.*;
import java.util.function.*;

public class RareMethods {
    static void show(Supplier<?> call) {
        try { System.out.println(call.get()); } catch (RuntimeException e) { System.out.println(e); }
    }

    public static void main(String[] args) {
        show(() -> Long.parseUnsignedLong("18446744073709551615") + " " + Integer.toUnsignedString(-1, 36) + " " + Integer.parseInt("x123", 1, 3, 10));
        show(() -> Integer.parseUnsignedInt("-1"));
        show(() -> Long.parseLong("18446744073709551616"));
        show(() -> Short.valueOf("ff", 16) + " " + Byte.toUnsignedLong((byte) -1));
        show(() -> Math.IEEEremainder(11, 4) + " " + Math.fma(0.1, 10, -1) + " " + Math.ulp(1f) + " " + Math.getExponent(8f) + " " + Math.multiplyFull(1 << 30, 8));
        show(() -> Math.absExact(Long.MIN_VALUE));
        show(() -> "a😀b".codePointBefore(3) + " " + "a😀b".offsetByCodePoints(0, 2) + " " + Character.isSupplementaryCodePoint(0x1f600) + Character.isSpace('\t'));
        show(() -> "abc".codePointAt(3));
        show(() -> "  a \n\n    b\n ".stripIndent().replace('\n', '|'));
        show(() -> "a\r\nb".replaceAll(".", "?").equals("?\r\n?") + " " + "a\rb".matches("(?s)a.b"));
        for (String number : "1e20000 1.5E-3 1e 1e+ 1ex 1e99999999999 e5 +.5".split(" ")) show(() -> { try { return new BigDecimal(number); } catch (NumberFormatException e) { return "not a number"; } });
        show(() -> new BigDecimal("-128").byteValueExact() + " " + new BigDecimal("3e2").shortValueExact());
        show(() -> new BigDecimal("128").byteValueExact());
        show(() -> BigInteger.ZERO.getLowestSetBit() + " " + BigInteger.ZERO.nextProbablePrime() + " " + BigInteger.valueOf(-12).or(BigInteger.ONE).setBit(1).andNot(BigInteger.TEN));
        show(() -> BigInteger.ONE.testBit(-1));
        show(() -> Arrays.equals(new int[] {1, 2, 3}, 1, 3, new int[] {2, 3}, 0, 2) + " " + Arrays.equals("ab".toCharArray(), 0, 1, "ba".toCharArray(), 0, 1));
        show(() -> Arrays.asList(1, 2).remove((Integer) 2));
        show(() -> Collections.emptyMap().remove(1) + " " + Collections.singleton(1).remove(2) + Collections.singletonMap("a", null) + Collections.EMPTY_SET);
        show(() -> Collections.singletonMap(1, 2).put(3, 4));
        show(() -> Map.of(1, 2).computeIfPresent(3, (k, v) -> v));
        SortedMap<Integer, String> frozen = Collections.unmodifiableSortedMap(new TreeMap<>(Map.of(1, "a", 2, "b", 3, "c")));
        show(() -> frozen.tailMap(2) + " " + frozen.lastKey() + Collections.unmodifiableSortedSet(new TreeSet<>(frozen.keySet())).headSet(3).last());
        show(() -> frozen.headMap(2).remove(1));
        Vector<Integer> vector = new Vector<>(List.of(1, 2, 1));
        show(() -> vector.indexOf(1, 1) + " " + vector.lastIndexOf(1, 1) + " " + new Stack<>().capacity());
        show(() -> vector.remove(-1));
        show(() -> new BitSet().get(3, 1));
        show(() -> String.format("%5n"));
        show(() -> String.format("50% %"));
        Random random = new Random(1);
        long bits = 0;
        for (int i = 0; i < 2000; i++) bits = 31 * bits + Double.doubleToLongBits(random.nextGaussian());
        System.out.println(bits);
    }
}
