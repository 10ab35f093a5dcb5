package java.text;

import java.util.Locale;

/** The decimal point and the mark between thousands. */
public class DecimalFormatSymbols {
    private char point, grouping;

    public DecimalFormatSymbols() { this(Locale.getDefault()); }

    public DecimalFormatSymbols(Locale locale) {
        point = locale.point;
        grouping = locale.grouping;
    }

    public static DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }

    public char getDecimalSeparator() { return point; }
    public char getGroupingSeparator() { return grouping; }
    public void setDecimalSeparator(char separator) { point = separator; }
    public void setGroupingSeparator(char separator) { grouping = separator; }
}
