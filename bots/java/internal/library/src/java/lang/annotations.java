package java.lang;

public @interface Override {}

public @interface Deprecated {}

public @interface FunctionalInterface {}

public @interface SafeVarargs {}

public @interface SuppressWarnings {}
