package java.lang;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, java.io.Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public String toString() { return name; }
    public final boolean equals(Object other) { return this == other; }
    public final int hashCode() { return System.identityHashCode(this); }
    public final int compareTo(E other) { return ordinal - other.ordinal(); }

    public final Class<E> getDeclaringClass() {
        Class<?> own = getClass();
        Object declaring = own.isEnum() ? own : own.getSuperclass();
        return (Class<E>) declaring;
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        return (T) find(type.getEnumConstants(), name, type.getName().replace('$', '.'));
    }

    static Enum find(Enum[] constants, String name, String className) {
        if (name == null) throw new NullPointerException("Name is null");
        for (Enum constant : constants) {
            if (constant.name().equals(name)) return constant;
        }
        throw new IllegalArgumentException("No enum constant " + className + "." + name);
    }
}
