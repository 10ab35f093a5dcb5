import java.util.*;

public class CoreMessages {
    enum Move { UP, DOWN { } }

    interface Attempt { Object run() throws Exception; }

    static void show(Attempt... attempts) {
        for (Attempt attempt : attempts) {
            try { System.out.println(attempt.run()); } catch (Exception e) { System.out.println(e); }
        }
    }

    static Object copy(Object from, int i, Object to, int j, int n) {
        System.arraycopy(from, i, to, j, n);
        return "copied";
    }

    static StringBuilder abc() { return new StringBuilder("abc"); }

    public static void main(String[] args) {
        CharSequence sequence = "abc";
        show(() -> "abc".charAt(3), () -> sequence.charAt(-1), () -> "abc".substring(4), () -> "abc".substring(2, 1), () -> "a".repeat(-1),
            () -> new String(new char[2], 1, 2), () -> abc().charAt(3), () -> abc().insert(4, 1), () -> abc().delete(2, 1), () -> abc().deleteCharAt(3),
            () -> abc().substring(4), () -> abc().replace(1, 9, "--").insert(1, "long text to make it grow past its room").delete(2, 30), () -> abc().append("\uD83D\uDE00").reverse().codePointAt(0));
        for (String text : new String[] {"", "-", "+7", "-0", "2147483648", "-2147483648", "1_0", " 1", "99999999999999999999", "\u0663", null}) {
            show(() -> Integer.parseInt(text), () -> Long.valueOf(text));
        }
        for (String text : new String[] {"", " 1.5f ", "1e400", "-.5e1", "1.2.3", "nan", "-Infinity", "0x1.8p1", "1,5", ".", "5.D"}) show(() -> Double.parseDouble(text));
        show(() -> Integer.parseInt("zz", 36), () -> Integer.parseInt("2", 2), () -> Integer.parseInt("1", 99), () -> Byte.parseByte("200"), () -> Integer.decode("-0x1F"),
            () -> Long.parseLong("-9223372036854775808"), () -> Float.parseFloat("1.1") + 0.0, () -> Math.multiplyExact(1L << 62, 2), () -> Math.multiplyExact(-1L << 62, 2),
            () -> Math.addExact(Integer.MAX_VALUE, 1), () -> Math.floorMod(5, 0), () -> Math.round(-0.5) + " " + Math.round(0.49999999999999994) + " " + Math.round(1e30) + " " + Math.round(-2.5f),
            () -> Math.ulp(1.0) + " " + Math.toDegrees(1) + " " + Math.toRadians(33) + " " + Math.abs(-0.0), () -> new int[-1], () -> new int[0][-2]);
        show(() -> copy(new int[3], 2, new int[3], 0, 2), () -> copy(new int[3], 0, new int[1], 0, 2), () -> copy(new String[3], -1, new Object[3], 0, 2),
            () -> copy(new int[3], 0, new int[3], 0, -2), () -> copy(new int[3], 0, new long[3], 0, 2), () -> copy("x", 0, new long[3], 0, 2));
        show(() -> Move.valueOf("up"), () -> Enum.valueOf(Move.class, "DOWN").getDeclaringClass(), () -> Arrays.toString(Move.class.getEnumConstants()),
            () -> int[][].class.getName() + " " + int.class + " " + List.class + " " + new String[0].getClass().getSimpleName(), () -> (Move) (Object) "UP");
        show(() -> "aaa".replace("", "-") + "aaa".replace("aa", "b") + "abc".indexOf("", 9) + "abc".lastIndexOf("") + "abc".lastIndexOf('a', -1),
            () -> "stra\u00dfe".toUpperCase() + "\u2003x ".strip() + "a\nb\r\n\nc\n".lines().toList() + "".lines().count() + " a\n  b".indent(-1),
            () -> new String("ab").intern() == "ab", () -> new String("ab") == "ab", () -> "ab".substring(0) == "ab", () -> String.valueOf(true) == "true", () -> "\uD83D");
    }
}
