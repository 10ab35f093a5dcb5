import java.util.*;

public class ArrayShapes {
    static int count(Object... things) { return things == null ? -1 : things.length; }
    static int[] row(int n)[] { return new int[n][]; }

    public static void main(String[] args) {
        int[][] triangle = row(4);
        for (int i = 0; i < 4; i++) { triangle[i] = new int[i + 1]; for (int j = 0; j <= i; j++) triangle[i][j] = j == 0 || j == i ? 1 : triangle[i - 1][j - 1] + triangle[i - 1][j]; }
        int flat[] = {1, 2, 3,}, single = 4, cube[][][] = new int[2][1][];
        int[][] shallow = triangle.clone(); shallow[0][0] = single; shallow[1] = flat;
        System.out.println(Arrays.deepToString(triangle) + Arrays.deepToString(shallow) + Arrays.deepToString(cube));
        System.out.println(Arrays.toString(new boolean[1]) + Arrays.toString(new double[1]) + Arrays.toString(new String[1]) + (int) (new char[1])[0] + Arrays.toString(new float[] {1, 'a', 2L}));
        System.out.println(count() + " " + count(flat) + " " + count(triangle) + " " + count((Object) triangle) + " " + count((Object[]) null) + " " + count(null, null) + " " + count(1, "a", 2.0));
        System.arraycopy(flat, 0, flat, 1, 2);
        byte[] bytes = {(byte) 200, 100}; bytes[1] += 100; short[] shorts = {32767}; shorts[0]++; char[] word = {'h', 105};
        System.out.println(Arrays.toString(flat) + Arrays.toString(bytes) + shorts[0] + (bytes[0] & 0xff));
        System.out.println(word);
        System.out.println(flat.getClass().getSimpleName() + " " + triangle.getClass().getName() + " " + args.getClass().getName() + " " + flat.equals(flat.clone()));
        try { System.arraycopy(flat, 1, flat, 0, 3); } catch (IndexOutOfBoundsException e) { System.out.println(e); }
        try { flat[-1]++; } catch (ArrayIndexOutOfBoundsException e) { System.out.println(e.getMessage()); }
    }
}
