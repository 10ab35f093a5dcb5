import java.util.*;

public class StringBuilding {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder("path");
        b.append(1).append('c').append(2.5f).append(3L).append(true).append((Object) null).append(new char[] {'x', 'y'}).append("hello", 1, 3).appendCodePoint(33);
        System.out.println(b + " " + b.length() + " " + b.indexOf("true") + " " + b.lastIndexOf("l"));
        b.insert(0, 7).insert(1, "--").insert(3, 'c').delete(8, 99).deleteCharAt(0).replace(0, 2, "<<<").reverse();
        b.setCharAt(0, 'H'); System.out.println(b + " " + b.charAt(1) + b.substring(2) + b.substring(1, 2));
        b.setLength(2); b.append(b);
        System.out.println(b + " " + b.equals(new StringBuilder(b)) + " " + b.compareTo(new StringBuilder("Hz")) + " " + new StringBuilder(65).isEmpty() + new StringBuilder('a').length());
        StringBuffer old = new StringBuffer().append(1.0).insert(0, false).reverse();
        System.out.println(old + " " + old.chars().sum() + new StringBuilder("a😀b").reverse());
        StringJoiner joiner = new StringJoiner(", ", "{", "}").setEmptyValue("none");
        System.out.println(joiner + " " + joiner.add("a").add(null).merge(new StringJoiner("|").add("b").add("c")) + joiner.length());
        for (Runnable bad : List.<Runnable>of(() -> b.charAt(9), () -> b.insert(9, "x"), () -> b.delete(3, 1), () -> b.setLength(-1), () -> b.substring(7), () -> b.setCharAt(4, 'x'))) {
            try { bad.run(); } catch (IndexOutOfBoundsException e) { System.out.println(e); }
        }
    }
}
