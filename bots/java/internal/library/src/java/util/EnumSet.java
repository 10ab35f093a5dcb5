package java.util;

public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable {
    private final EnumMap<E, Object> map;

    private EnumSet(E[] universe) { map = new EnumMap<E, Object>(universe); }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(type.getEnumConstants()); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return EnumSet.<E>complementOf(EnumSet.<E>noneOf(type)); }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = EnumSet.<E>noneOf(first.getDeclaringClass());
        set.add(first);
        for (E element : rest) set.add(element);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = EnumSet.<E>noneOf(from.getDeclaringClass());
        for (int i = from.ordinal(); i <= to.ordinal(); i++) set.add(set.map.universe[i]);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) {
        EnumSet<E> set = new EnumSet<E>(others.map.universe);
        for (E element : set.map.universe) {
            if (!others.contains(element)) set.add(element);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> elements) {
        if (elements instanceof EnumSet) return ((EnumSet<E>) elements).clone();
        if (elements.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = EnumSet.<E>noneOf(elements.iterator().next().getDeclaringClass());
        set.addAll(elements);
        return set;
    }

    public int size() { return map.size(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, this) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keyIterator(); }

    public EnumSet<E> clone() {
        EnumSet<E> copy = new EnumSet<E>(map.universe);
        copy.addAll(this);
        return copy;
    }
}
