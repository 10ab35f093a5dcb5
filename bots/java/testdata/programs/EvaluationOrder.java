import java.util.*;

public class EvaluationOrder {
    static int counter;
    int field;
    static int next(String why) { System.out.print(why + counter + " "); return counter++; }
    static EvaluationOrder self(EvaluationOrder o) { System.out.print("self "); return o; }
    static int add(int a, int b, int c) { return a * 100 + b * 10 + c; }

    public static void main(String[] args) {
        int i = 0; int[] a = new int[5];
        a[i++] = i++; a[i] = i = 4; i = i++ + ++i; i += i += 2; i = i--;
        System.out.println(i + " " + Arrays.toString(a));
        a[next("index")] += next("value"); a[next("bump")]++;
        int x = 1;
        System.out.println(add(x, x = 2, x++) + " " + (x + (x = 10) * x) + " " + (x > 3 || next("never") > 0) + (x < 3 & next("always") > 0));
        EvaluationOrder o = new EvaluationOrder(), first = o;
        self(o).field += 5; self(o).field++; self(null).counter = 40;
        o.field = (o = new EvaluationOrder()).field + 9;
        System.out.println(first.field + " " + o.field + " " + counter);
        int[] old = a; a[0] = (a = new int[] {7, 8})[1];
        String s = "a"; s += s += "b"; s += 1 + 2; s += 'c';
        Object text = "x"; text += "y";
        String[] words = new String[1]; words[0] += 1.5;
        System.out.println(old[0] + " " + a[0] + " " + s + " " + text + " " + words[0]);
        try { a[9] = next("first"); } catch (ArrayIndexOutOfBoundsException e) { System.out.println(e.getMessage()); }
        int p = 3, q = 5; p ^= q ^= p ^= q;
        boolean flag = false; flag = !flag == (flag = true);
        System.out.println(p + " " + q + " " + flag);
    }
}
