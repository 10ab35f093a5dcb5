import java.util.*;
import java.util.stream.*;

public class OptionalChains {
    static Optional<Integer> parse(String s) { try { return Optional.of(Integer.parseInt(s)); } catch (NumberFormatException e) { return Optional.empty(); } }

    public static void main(String[] args) throws Exception {
        for (String s : new String[] {"12", "7", "x", null}) {
            Optional<Integer> even = Optional.ofNullable(s).map(String::trim).flatMap(OptionalChains::parse).filter(n -> n % 2 == 0);
            even.ifPresentOrElse(n -> System.out.print("even " + n), () -> System.out.print("none"));
            System.out.println(" " + even + even.orElse(-1) + even.or(() -> parse("0")).get() + even.map(n -> n / 8.0).orElseGet(() -> 0.0) + even.isEmpty() + even.equals(Optional.of(12)) + even.hashCode());
        }
        System.out.println(Stream.of("1", "b", "3").map(OptionalChains::parse).flatMap(Optional::stream).toList() + " " + parse("1").orElseThrow(Exception::new));
        try { parse("").get(); } catch (NoSuchElementException e) { System.out.println(e.getMessage()); }
        try { parse("").orElseThrow(() -> new IllegalStateException("empty")); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        System.out.println(IntStream.empty().max() + " " + IntStream.of(1, 2).average() + " " + LongStream.of(4).findAny() + OptionalDouble.empty().orElse(1) + OptionalInt.of(3).equals(IntStream.of(3).min()));
        System.out.println(Objects.hash(1, "a", null) + Objects.toString(null, "-") + Objects.requireNonNullElse(null, "d") + Objects.equals(null, null) + Objects.compare("a", "b", String::compareTo));
        try { Objects.requireNonNull(null, "name"); } catch (NullPointerException e) { System.out.println(e.getMessage()); }
    }
}
