package java.io;

import java.util.Formatter;
import java.util.Locale;

public final class PrintStream {
    private final boolean isErr;

    PrintStream(boolean isErr) { this.isErr = isErr; }

    public void print(boolean value) { write(String.valueOf(value), false); }
    public void print(char value) { write(String.valueOf(value), false); }
    public void print(int value) { write(String.valueOf(value), false); }
    public void print(long value) { write(String.valueOf(value), false); }
    public void print(float value) { write(String.valueOf(value), false); }
    public void print(double value) { write(String.valueOf(value), false); }
    public void print(char[] chars) { write(String.valueOf(chars), false); }
    public void print(String text) { write(text, false); }
    public void print(Object value) { write(String.valueOf(value), false); }

    public void println() { write("", true); }
    public void println(boolean value) { write(String.valueOf(value), true); }
    public void println(char value) { write(String.valueOf(value), true); }
    public void println(int value) { write(String.valueOf(value), true); }
    public void println(long value) { write(String.valueOf(value), true); }
    public void println(float value) { write(String.valueOf(value), true); }
    public void println(double value) { write(String.valueOf(value), true); }
    public void println(char[] chars) { write(String.valueOf(chars), true); }
    public void println(String text) { write(text, true); }
    public void println(Object value) { write(String.valueOf(value), true); }

    public PrintStream printf(String format, Object... args) { return Formatter.print(this, null, format, args); }
    public PrintStream printf(Locale locale, String format, Object... args) { return Formatter.print(this, locale, format, args); }
    public PrintStream format(String format, Object... args) { return printf(format, args); }
    public PrintStream format(Locale locale, String format, Object... args) { return printf(locale, format, args); }
    public PrintStream append(char value) { return append(String.valueOf(value)); }

    public PrintStream append(CharSequence text) {
        print(text);
        return this;
    }

    public void flush() {}
    public void write(int ascii) { print((char) (ascii & 0xff)); }

    private native void write(String text, boolean endLine);
}
