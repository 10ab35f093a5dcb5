public class MathFunctions {
    public static void main(String[] args) {
        for (double v : new double[] {-2.5, -0.4, 0.49999999999999994, 2.5, 3.5, Double.NaN}) {
            System.out.println(Math.round(v) + " " + Math.round((float) v) + " " + Math.rint(v) + " " + Math.floor(v) + " " + Math.ceil(v) + " " + Math.signum(v) + " " + Math.abs(v) + " " + Math.max(v, 0) + " " + Math.min(v, -0f));
        }
        System.out.println(Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 3) + " " + Math.floorMod(7L, -3L) + " " + Math.max(1, 2L) + " " + Math.min(1f, 2) + " " + Math.abs('a') + " " + Math.negateExact(4));
        System.out.println(Math.pow(2, 10) + " " + Math.pow(10, 15) + " " + Math.pow(-8, 1.0 / 3) + " " + (int) Math.pow(5, 3) + " " + Math.sqrt(2) + " " + Math.cbrt(27) + " " + Math.hypot(3, 4) + " " + Math.log10(1000) + " " + Math.pow(9, 0.5));
        System.out.printf("%.10f %.10f %.10f %.10f %.10f %.10f %.10f%n", Math.sin(1), Math.cos(Math.PI / 3), Math.tan(0.5), Math.atan2(-1, -1), Math.exp(1), Math.log(10), Math.tanh(0.3));
        System.out.println(Math.toDegrees(Math.PI) + " " + Math.toRadians(90) + " " + Math.copySign(3, -0.0) + " " + Math.ulp(1.0) + " " + Math.nextUp(1f) + " " + Math.E + " " + (int) (Math.log(8) / Math.log(2)));
        double r = Math.random();
        System.out.println((r >= 0 && r < 1) + " " + (System.nanoTime() <= System.nanoTime()) + " " + System.lineSeparator().length());
        try { Math.multiplyExact(1L << 40, 1L << 40); } catch (ArithmeticException e) { System.out.println(e.getMessage()); }
    }
}
