import java.util.*;

public class BoxingTraps {
    static String pick(long n) { return "long"; }
    static String pick(Integer n) { return "Integer"; }
    static String pick(Object o) { return "Object"; }
    static String pick(int... n) { return "varargs" + n.length; }

    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 128, d = 128;
        System.out.println((a == b) + " " + (c == d) + " " + c.equals(d) + " " + (c <= d) + " " + (c == 128));
        Long five = 5L; Character letter = 'a'; Byte small = 3; Double half = 0.5;
        System.out.println(five.equals(5) + " " + five.equals(5L) + " " + (five == 5));
        letter++; small++; half *= 3; a += 1; five <<= 2;
        System.out.println(letter + " " + small + " " + half + " " + a + " " + five + " " + (letter + small));
        System.out.println(pick(1) + pick(a) + pick('c') + pick(1.0) + pick() + pick(1, 2) + pick(five) + pick(small));
        Object mixed = args.length == 0 ? (Integer) 1 : (Double) 2.0;
        int zero = 0;
        System.out.println(mixed + " " + (true ? 'a' : 0) + " " + (true ? 'a' : zero) + " " + (false ? 1 : 'b') + " " + (true ? null : 0) + " " + (true ? 1 : "s"));
        Map<String, Integer> scores = new HashMap<>();
        try {
            int missing = scores.get("nobody");
            System.out.println(missing);
        } catch (NullPointerException e) {
            System.out.println("unboxed null");
        }
        List<Integer> list = new ArrayList<>(List.of(10, 20, 1, 30));
        list.remove(1); list.remove(Integer.valueOf(1));
        Integer[] counts = {1, 2}; counts[0]++; --counts[1];
        Number n = 3.99; Comparable<Integer> seven = 7; Boolean flag = true; flag &= false;
        System.out.println(list + " " + Arrays.toString(counts) + " " + n.intValue() + " " + seven.compareTo(9) + " " + (int) (Object) 4 + " " + (double) c + " " + !flag);
    }
}
