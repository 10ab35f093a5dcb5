import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;

/** Calls a class's main over and over in one JVM, and prints the seconds that each call took. */
public class TimeMain {
    public static void main(String[] args) throws ReflectiveOperationException {
        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        PrintStream report = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        for (int call = Integer.parseInt(args[1]); call > 0; call--) {
            long start = System.nanoTime();
            main.invoke(null, (Object) new String[0]);
            report.println((System.nanoTime() - start) / 1e9);
        }
    }
}
