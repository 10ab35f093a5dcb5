package java.lang;

public final class Class<T> {
    private Class() {}

    public native String getName();
    public native String getSimpleName();
    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    /** Null for a local or anonymous class, which has a number in its name. */
    public String getCanonicalName() { return getName().matches(".*\\$\\d.*") ? null : getTypeName().replace('$', '.'); }

    public native boolean isInstance(Object value);
    public native boolean isInterface();
    public native boolean isPrimitive();
    public native boolean isAnonymousClass();
    public boolean isArray() { return getComponentType() != null; }
    public boolean isEnum() { return getSuperclass() == (Object) Enum.class; }
    public boolean isRecord() { return getSuperclass() == (Object) Record.class; }
    public native boolean isAssignableFrom(Class<?> other);
    public native Class<?> getComponentType();
    public native Class<? super T> getSuperclass();
    public T[] getEnumConstants() { return isEnum() ? (T[]) enumValues() : null; }

    public T cast(Object value) {
        if (value != null && !isInstance(value)) {
            throw new ClassCastException("Cannot cast " + value.getClass().getName() + " to " + getName());
        }
        return (T) value;
    }

    public String toString() { return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName(); }

    private native Object[] enumValues();
}
