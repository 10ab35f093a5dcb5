package java.lang;

import java.io.PrintStream;

public class Throwable implements java.io.Serializable {
    // The interpreter reads and writes the first three fields by position.
    private String message;
    private Throwable cause;
    private Object trace;
    private Throwable[] suppressed;
    private boolean causeGiven, ignoresSuppressed;

    public Throwable() { fillInStackTrace(); }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public Throwable(String message, Throwable cause) {
        this(message);
        this.cause = cause;
        causeGiven = true;
    }

    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        this(message, cause);
        ignoresSuppressed = !enableSuppression;
        if (!writableStackTrace) trace = null;
    }

    public String getMessage() { return message; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }
    public native Throwable fillInStackTrace();

    public Throwable initCause(Throwable cause) {
        if (causeGiven) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        causeGiven = true;
        return this;
    }

    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (ignoresSuppressed) return;
        suppressed = suppressed == null ? new Throwable[1] : System.resized(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = other;
    }

    public final Throwable[] getSuppressed() { return suppressed == null ? new Throwable[0] : suppressed.clone(); }

    public native StackTraceElement[] getStackTrace();

    public void printStackTrace() { printStackTrace(System.err); }

    public void printStackTrace(PrintStream out) {
        String heading = "";
        // Causes can form a ring, so only so many are shown.
        Throwable next = this;
        for (int shown = 0; next != null && shown < 20; shown++, next = next.getCause()) {
            out.println(heading + next);
            for (StackTraceElement element : next.getStackTrace()) out.println("\tat " + element);
            for (Throwable other : next.getSuppressed()) out.println("\tSuppressed: " + other);
            heading = "Caused by: ";
        }
    }
}
