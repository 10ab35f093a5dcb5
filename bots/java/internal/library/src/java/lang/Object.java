package java.lang;

public class Object {
    public Object() {}

    public final native Class<?> getClass();
    public native int hashCode();
    public boolean equals(Object other) { return this == other; }
    public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
    protected native Object clone() throws CloneNotSupportedException;
    /** Never called. */
    protected void finalize() throws Throwable {}
}
