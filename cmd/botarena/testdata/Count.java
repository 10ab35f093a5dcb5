public class Count {
    public static void main(String[] args) {
        double half = 1;
        for (int i = 0; i < 2; i++) {
            char c = (char) ('a' + i);
            half /= 2;
            System.out.print(c);
        }
    }
}
