package java.util;

public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
    public NoSuchElementException(String message, Throwable cause) { super(message, cause); }
    public NoSuchElementException(Throwable cause) { super(cause); }
}

public class ConcurrentModificationException extends RuntimeException {
    public ConcurrentModificationException() {}
    public ConcurrentModificationException(String message) { super(message); }
    public ConcurrentModificationException(String message, Throwable cause) { super(message, cause); }
    public ConcurrentModificationException(Throwable cause) { super(cause); }
}

public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}
    public InputMismatchException(String message) { super(message); }
}

public class EmptyStackException extends RuntimeException {}

public class IllegalFormatException extends IllegalArgumentException {
    IllegalFormatException(String message) { super(message); }
}

public class UnknownFormatConversionException extends IllegalFormatException {
    UnknownFormatConversionException(String message) { super(message); }
}

public class MissingFormatArgumentException extends IllegalFormatException {
    MissingFormatArgumentException(String message) { super(message); }
}

public class IllegalFormatConversionException extends IllegalFormatException {
    IllegalFormatConversionException(String message) { super(message); }
}

public class IllegalFormatPrecisionException extends IllegalFormatException {
    IllegalFormatPrecisionException(String message) { super(message); }
}

public class IllegalFormatWidthException extends IllegalFormatException {
    IllegalFormatWidthException(String message) { super(message); }
}

public class IllegalFormatFlagsException extends IllegalFormatException {
    IllegalFormatFlagsException(String message) { super(message); }
}

public class IllegalFormatCodePointException extends IllegalFormatException {
    IllegalFormatCodePointException(String message) { super(message); }
}

public class DuplicateFormatFlagsException extends IllegalFormatException {
    DuplicateFormatFlagsException(String message) { super(message); }
}

public class MissingFormatWidthException extends IllegalFormatException {
    MissingFormatWidthException(String message) { super(message); }
}

public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    FormatFlagsConversionMismatchException(String message) { super(message); }
}
