package check

import (
	"slices"
	"strings"

	"botarena/bots/java/internal/types"
)

// jdkPackages are packages of the JDK that a student might import whole.
var jdkPackages = strings.Fields(`java.io java.lang java.lang.annotation java.lang.invoke java.lang.ref java.lang.reflect
	java.math java.net java.nio java.nio.charset java.nio.file java.security java.sql java.text java.time java.time.format
	java.time.temporal java.util java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks
	java.util.function java.util.logging java.util.random java.util.regex java.util.stream java.util.zip java.applet
	java.awt java.awt.event java.awt.geom java.awt.image javax.swing javax.swing.event javax.imageio javax.script`)

// jdkClasses are classes of the JDK that a student might name, by package. Those that the library has are never looked up here.
var jdkClasses = map[string]string{
	"java.lang": "Thread ThreadLocal ThreadGroup Runtime Process ProcessBuilder ClassLoader SecurityManager StrictMath Void Module Package " +
		"NoSuchFieldException NoSuchMethodException ClassNotFoundException InstantiationException IllegalAccessException Appendable Readable",
	"java.io": "File FileReader FileWriter FileInputStream FileOutputStream BufferedReader BufferedWriter InputStream OutputStream " +
		"InputStreamReader PrintWriter Reader Writer StringReader StringWriter Console RandomAccessFile FileNotFoundException " +
		"Closeable UncheckedIOException",
	"java.util": "Scanner Date Calendar Timer TimerTask UUID BitSet Hashtable Properties StringTokenizer Base64 IdentityHashMap " +
		"WeakHashMap SplittableRandom Formatter Observable Observer Spliterators AbstractQueue AbstractSequentialList Dictionary " +
		"Currency GregorianCalendar",
	"java.util.concurrent": "ConcurrentHashMap ExecutorService Executors Future CompletableFuture Callable TimeUnit CopyOnWriteArrayList " +
		"ArrayBlockingQueue BlockingQueue LinkedBlockingQueue LinkedBlockingDeque ConcurrentLinkedQueue ConcurrentLinkedDeque " +
		"ConcurrentMap ConcurrentSkipListMap CountDownLatch",
	"java.util.concurrent.atomic": "AtomicInteger AtomicLong AtomicBoolean AtomicReference",
	"java.lang.reflect":           "Field Method Constructor",
	"java.math":                   "BigInteger",
	"java.net":                    "URL URI Socket ServerSocket",
	"java.nio.file":               "Files Path Paths",
	"java.security":               "SecureRandom",
	"java.text":                   "DecimalFormat NumberFormat DateFormat SimpleDateFormat MessageFormat",
	"java.time":                   "Instant Duration LocalDate LocalTime LocalDateTime",
	"java.awt":                    "Color Rectangle Dimension Graphics",
	"java.awt.geom":               "Point2D Line2D",
	"javax.swing":                 "JFrame JOptionPane JPanel",
}

// withheld are members that the JDK has and bots do not, by class.
var withheld = map[string]string{
	"java.lang.System": "exit in gc getProperty getProperties setProperty getenv setOut setErr setIn console load loadLibrary",
	"java.lang.Object": "wait notify notifyAll",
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
