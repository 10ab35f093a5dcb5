package java.lang;

public final class StackTraceElement {
    private final String className, methodName, fileName;
    private final int lineNumber;

    public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    public String getClassName() { return className; }
    public String getMethodName() { return methodName; }
    public String getFileName() { return fileName; }
    public int getLineNumber() { return lineNumber; }
    public String toString() { return className + "." + methodName + "(" + fileName + ":" + lineNumber + ")"; }
}
