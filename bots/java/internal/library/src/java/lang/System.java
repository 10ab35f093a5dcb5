package java.lang;

import java.io.PrintStream;

public final class System {
    public static final PrintStream out = new PrintStream(false);
    public static final PrintStream err = new PrintStream(true);

    private System() {}

    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);
    /** Counted in steps, not read from a clock: 2,000 steps are a millisecond. */
    public static native long nanoTime();
    /** Counted in steps, not read from a clock: 2,000 steps are a millisecond. */
    public static native long currentTimeMillis();
    public static native int identityHashCode(Object value);
    public static String lineSeparator() { return "\n"; }
    public static void gc() {}

    /** An empty array of the same class as another. */
    static native <T> T[] newArray(T[] like, int length);
    /** A copy of any array, cut or padded to a length. */
    static native <A> A resized(A array, int length);
    /** Object.clone, for a class that is known to be Cloneable. */
    static native <T> T shallowCopy(T object);
}
