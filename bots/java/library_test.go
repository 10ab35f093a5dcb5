package java_test

import (
	"testing"

	"botarena/bots/java"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

func TestNoLibraryCallIsSlowForFree(t *testing.T) {
	for _, statement := range []string{
		`BigDecimal.TEN.pow(999999999);`,
		`BigDecimal.ONE.setScale(2000000000);`,
		`BigDecimal.ONE.divide(new BigDecimal(3), new MathContext(1000000000));`,
		`new BigDecimal("1e-2000000000").add(BigDecimal.ONE);`,
		`new BigDecimal("1e2000000000").toPlainString();`,
		`new BigDecimal("1e2000000000").intValue();`,
		`new BigDecimal("7".repeat(900000));`,
		`new BigDecimal(2).sqrt(new MathContext(5000000));`,
		`for (BigDecimal d = new BigDecimal(3); ; d = d.multiply(d)) if (d == null) break;`,
		`BigInteger.ONE.shiftLeft(1 << 29);`,
		`BigInteger.ONE.shiftLeft(20000).add(BigInteger.ONE).isProbablePrime(1);`,
		`BigInteger.ONE.shiftLeft(1000).nextProbablePrime().nextProbablePrime().nextProbablePrime();`,
		`for (int i = 0; i < 10000; i++) Math.IEEEremainder(1e300, 3e-300);`,
		`String.format("%2000000000d", 1);`,
		`String.format("%.2000000000f", 1.0);`,
		`"a".repeat(100000).matches("(a?){500}b*a*c");`,
		`"a".repeat(100000).replaceAll("a*b|a", "");`,
		`for (int i = 0; i >= 0; i++) "".matches("(?i)[b-\\x{1e900}]" + i);`,
		`Stream.generate(() -> 1).count();`,
		`IntStream.iterate(0, n -> n).distinct().limit(2).sum();`,
		`LongStream.range(0, Long.MAX_VALUE).skip(1L << 60).findFirst();`,
		`Collections.nCopies(Integer.MAX_VALUE, "").toString();`,
		`new HashMap<Integer, Integer>(1 << 30).put(1, 1);`,
		`new BitSet().set(0, Integer.MAX_VALUE);`,
		`int[] a = new int[500000]; for (int i = 0; i < 100; i++) Arrays.sort(a);`,
		`int[] a = new int[500000]; for (int i = 0; i < 100; i++) Arrays.fill(a, i);`,
	} {
		if fault := faultOfShot(t, statement); fault.Kind != match.FaultSteps && fault.Kind != match.FaultMemory {
			t.Errorf("%s\nended in %q, not at a limit", statement, fault.Message)
		}
	}
}

func faultOfShot(t *testing.T, statement string) match.Fault {
	t.Helper()
	program, err := java.Compile("Greedy.java", []byte(`import java.math.*; import java.util.*; import java.util.stream.*;
		public class Greedy extends Bot { public LinkedList<Integer> fireRocket(Rocket[][] g) { `+statement+` return null; } }`))
	if err != nil {
		t.Fatal(err)
	}
	bot, err := program.RocketBot()
	if err != nil {
		t.Fatal(err)
	}
	for _, note := range rocket.Play(rocket.Standard, 1, bot, bot).Sides[0].Notes {
		if note.Fault != nil {
			return *note.Fault
		}
	}
	return match.Fault{}
}
