public class PrintingDoubles {
    public static void main(String[] args) {
        double[] values = {0, 1, 100, 1e7, 9999999, 0.001, 0.0009, 1.0 / 3, 2e-3, 0.1 + 0.2, 1e21, 1e22, 2e23, 123456789.125, Double.MAX_VALUE, Double.MIN_VALUE, -1.5e-10};
        for (double v : values) System.out.println(v + " " + (float) v + " " + Math.round(v) + " " + (long) v);
        System.out.println(Float.MAX_VALUE + " " + Float.MIN_VALUE + " " + 1.1f * 1.1f + " " + 100f / 3);
        for (String text : new String[] {"1.5", " 2e3 ", "-.5", "7d", "NaN", "-Infinity", "1,5", "", "0x10", "1e", "inf", "1_0"}) {
            try {
                System.out.println(Double.parseDouble(text));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(Double.compare(0.0, -0.0) + " " + Double.valueOf(Double.NaN).equals(Double.NaN) + " " + Double.hashCode(2.5) + " " + Float.hashCode(2.5f));
    }
}
