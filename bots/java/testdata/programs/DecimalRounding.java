import java.math.*;
import java.util.stream.*;

public class DecimalRounding {
    public static void main(String[] args) {
        for (RoundingMode mode : RoundingMode.values()) {
            StringBuilder row = new StringBuilder(mode + ":");
            for (String s : "5.5 2.5 1.6 1.1 1.0 -1.1 -2.5 -0.4 99999999999999999999.5 -20000000000000000000.5".split(" ")) {
                try { row.append(' ').append(new BigDecimal(s).setScale(0, mode)); } catch (ArithmeticException e) { row.append(' ').append(e.getMessage()); }
            }
            System.out.println(row);
        }
        System.out.println(new BigDecimal(0.1) + " " + BigDecimal.valueOf(0.1) + " " + new BigDecimal(100.0) + " " + BigDecimal.valueOf(100.0) + " " + BigDecimal.valueOf(1e10) + " " + new BigDecimal(-1e22) + " " + BigDecimal.valueOf(1234, 2) + " " + new BigDecimal("+.5") + new BigDecimal("5."));
        MathContext three = new MathContext(3);
        System.out.println(new BigDecimal("999.9").round(three) + " " + new BigDecimal(Math.PI, three) + " " + new BigDecimal("1.05").pow(30, MathContext.DECIMAL64) + " " + BigDecimal.TEN.pow(-2, three) + " " + three + " " + new BigDecimal("1234.5").setScale(-2, BigDecimal.ROUND_HALF_UP));
        System.out.println(BigDecimal.ONE.divide(new BigDecimal(3), MathContext.DECIMAL128) + " " + new BigDecimal("10.0").divide(new BigDecimal(3), RoundingMode.UP) + " " + new BigDecimal("1.44").sqrt(three) + " " + new BigDecimal("100").sqrt(three) + " " + new BigDecimal("4.0000").sqrt(MathContext.DECIMAL64));
        System.out.println(Stream.of("1.10", "2.2").map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add).max(BigDecimal.ONE) + " " + (BigDecimal.valueOf(0) == BigDecimal.ZERO));
        for (String bad : new String[] {"abc", "1.2.3", "", " 1", "-", "1,5"}) {
            try { new BigDecimal(bad); } catch (NumberFormatException e) { System.out.println(e.getMessage()); }
        }
    }
}
