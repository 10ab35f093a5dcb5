package java.util;

/** Decides only how format writes numbers. The default is the same on every computer. */
public final class Locale {
    public static final Locale ROOT = new Locale("", '.', ',');
    public static final Locale ENGLISH = new Locale("en", '.', ',');
    public static final Locale US = new Locale("en_US", '.', ',');
    public static final Locale UK = new Locale("en_GB", '.', ',');
    public static final Locale CANADA = new Locale("en_CA", '.', ',');
    public static final Locale GERMAN = new Locale("de", ',', '.');
    public static final Locale GERMANY = new Locale("de_DE", ',', '.');
    public static final Locale FRENCH = new Locale("fr", ',', '\u202f');
    public static final Locale FRANCE = new Locale("fr_FR", ',', '\u202f');
    public static final Locale ITALIAN = new Locale("it", ',', '.');
    public static final Locale ITALY = new Locale("it_IT", ',', '.');
    public static final Locale JAPAN = new Locale("ja_JP", '.', ',');
    public static final Locale CHINA = new Locale("zh_CN", '.', ',');
    public static final Locale KOREA = new Locale("ko_KR", '.', ',');

    private final String name;
    final char point, grouping;

    private Locale(String name, char point, char grouping) {
        this.name = name;
        this.point = point;
        this.grouping = grouping;
    }

    public static Locale getDefault() { return Formatter.defaultLocale == null ? US : Formatter.defaultLocale; }
    public static void setDefault(Locale locale) { Formatter.defaultLocale = Objects.requireNonNull(locale); }
    public String getCountry() { return name.length() > 3 ? name.substring(3) : ""; }
    public String getLanguage() { return name.isEmpty() ? "" : name.substring(0, 2); }
    public String toString() { return name; }
}
