package check

import (
	"cmp"
	"slices"
	"strings"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// jdkPackages are packages of the JDK that a student might import whole.
var jdkPackages = strings.Fields(`java.io java.lang java.lang.annotation java.lang.invoke java.lang.ref java.lang.reflect
	java.math java.net java.nio java.nio.charset java.nio.file java.security java.sql java.text java.time java.time.format
	java.time.temporal java.util java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks
	java.util.function java.util.logging java.util.random java.util.regex java.util.stream java.util.zip java.applet
	java.awt java.awt.event java.awt.geom java.awt.image javax.swing javax.swing.event javax.imageio javax.script`)

// jdkClasses are classes of the JDK that a student might name, by package.
var jdkClasses = map[string]string{
	"java.lang": "Thread ThreadLocal ThreadGroup Runtime Process ProcessBuilder ClassLoader SecurityManager StrictMath Module Package " +
		"NoSuchFieldException NoSuchMethodException ClassNotFoundException InstantiationException IllegalAccessException Appendable Readable",
	"java.io": "File FileReader FileWriter FileInputStream FileOutputStream BufferedReader BufferedWriter InputStream OutputStream " +
		"InputStreamReader PrintWriter Reader Writer StringReader StringWriter Console RandomAccessFile FileNotFoundException " +
		"Closeable UncheckedIOException",
	"java.util": "Date Calendar Timer TimerTask UUID Properties Base64 IdentityHashMap " +
		"WeakHashMap Formatter Observable Observer Spliterators AbstractQueue AbstractSequentialList Dictionary " +
		"Currency GregorianCalendar",
	"java.util.concurrent": "ConcurrentHashMap ExecutorService Executors Future CompletableFuture Callable CopyOnWriteArrayList " +
		"ArrayBlockingQueue BlockingQueue LinkedBlockingQueue LinkedBlockingDeque ConcurrentLinkedQueue ConcurrentLinkedDeque " +
		"ConcurrentMap ConcurrentSkipListMap CountDownLatch",
	"java.lang.reflect": "Field Method Constructor",
	"java.nio":          "ByteBuffer",
	"java.util.logging": "Logger Level",
	"java.net":          "URL URI Socket ServerSocket",
	"java.nio.file":     "Files Path Paths",
	"java.security":     "SecureRandom",
	"java.text":         "DateFormat SimpleDateFormat MessageFormat",
	"java.time":         "Instant Duration LocalDate LocalTime LocalDateTime",
	"java.awt":          "Color Polygon Rectangle Dimension Graphics",
	"java.awt.geom":     "Line2D Rectangle2D",
	"javax.swing":       "JFrame JOptionPane JPanel",
}

// withheld are members that the JDK has and bots do not, by class.
var withheld = map[string]string{
	"java.lang.System":              "exit in gc getProperty getProperties setProperty getenv setOut setErr setIn console load loadLibrary",
	"java.lang.Object":              "wait notify notifyAll",
	"java.util.concurrent.TimeUnit": "sleep timedWait timedJoin",
}

// substitutes say what to do without a member, a class or a whole package.
var substitutes = map[string]string{
	"java.lang.System.in":   "a bot has no keyboard; a Scanner can read a String",
	"java.lang.System.exit": "return from the method instead",
	"java.lang.Thread":      "a bot has one thread, and never needs to wait",
	"java.lang.StrictMath":  "use Math",
	"java.lang.Class":       "of reflection there is only getClass() and its names",
	"java.io":               "a bot has no files; keep what it needs in fields, and print with System.out",
	"java.nio.file":         "a bot has no files; keep what it needs in fields",
	"java.net":              "a bot has no network",
	"java.security":         "use java.util.Random",
	"java.time":             "measure time with System.nanoTime()",
	"java.util.concurrent":  "a bot has one thread, so the collections of java.util will do",
	"java.util.logging":     "print with System.out",
}

// unavailable reports what the JDK has in a package or class, and bots do not.
func (c *checker) unavailable(name syntax.Ident, owner string) *diag.Diagnostic {
	full := strings.TrimPrefix(owner+"."+name.Name, ".")
	d := c.errorf(name.Span, "%s is not available to bots", full)
	d.Code, d.Hint = diag.Unavailable, cmp.Or(substitutes[full], substitutes[owner], "write what you need of it in this file")
	return d
}

// elsewhereHint is for a class that may be in a second file, or in a package of the JDK that is imported whole.
func (c *checker) elsewhereHint(name string) string {
	hint := "a bot is one file, so if " + name + " is in another, copy it into this one"
	partial := slices.DeleteFunc(slices.Clone(c.imported().packages), func(pkg string) bool { return !slices.Contains(jdkPackages, pkg) })
	if len(partial) > 0 {
		hint += "; if it is the JDK's, from " + strings.Join(partial, " or ") + ", write what you need of it here"
	}
	return hint
}

func jdkPackageOf(name string) string {
	for pkg, names := range jdkClasses {
		if slices.Contains(strings.Fields(names), name) {
			return pkg
		}
	}
	return ""
}

func (s *scope) isWithheld(class *types.Class, name string) bool {
	return class.Binary == "java.lang.Class" || slices.Contains(strings.Fields(withheld[class.Binary]+" "+withheld["java.lang.Object"]), name)
}
