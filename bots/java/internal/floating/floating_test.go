package floating

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

var samplesFile = flag.String("samples", "testdata/jdk17.txt", "what testdata/Samples.java printed")

type sample struct {
	name string
	x, y float64
	want string
}

func fromHex(t *testing.T, text string) float64 {
	bits, err := strconv.ParseUint(text, 16, 64)
	if err != nil {
		t.Fatal(err)
	}
	return math.Float64frombits(bits)
}

func samples(t *testing.T) []sample {
	text, err := os.ReadFile(*samplesFile)
	if err != nil {
		t.Fatal(err)
	}
	var all []sample
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		all = append(all, sample{words[0], fromHex(t, words[1]), fromHex(t, words[2]), words[3]})
	}
	return all
}

var ofOne = map[string]func(float64) float64{
	"sin": Sin, "cos": Cos, "tan": Tan, "asin": Asin, "acos": Acos, "atan": Atan, "sinh": Sinh, "cosh": Cosh, "tanh": Tanh,
	"exp": Exp, "expm1": Expm1, "log": Log, "log10": Log10, "log1p": Log1p, "cbrt": Cbrt,
}

var ofTwo = map[string]func(x, y float64) float64{"pow": Pow, "atan2": Atan2, "hypot": Hypot, "%": Remainder}

func (s sample) result() (float64, bool) {
	if f := ofOne[s.name]; f != nil {
		return f(s.x), true
	}
	if f := ofTwo[s.name]; f != nil {
		return f(s.x, s.y), true
	}
	return 0, false
}

func TestNumbersPrintAsInJDK17(t *testing.T) {
	for _, s := range samples(t) {
		got := s.want
		switch s.name {
		case "double":
			got = string(AppendDouble(nil, s.x))
		case "float":
			got = string(AppendFloat(nil, float32(s.x)))
		}
		if got != s.want {
			t.Errorf("the %s %x prints as %s, want %s", s.name, s.x, got, s.want)
		}
	}
}

// The JDK promises only to be within an ulp, or two and a half for the hyperbolic functions.
func TestFunctionsAgreeWithTheJDK(t *testing.T) {
	compared, differing := 0, 0
	for _, s := range samples(t) {
		got, isFunction := s.result()
		if !isFunction {
			continue
		}
		want := fromHex(t, s.want)
		ulps := int64(math.Float64bits(got) - math.Float64bits(want))
		if compared++; ulps == 0 || math.IsNaN(got) && math.IsNaN(want) {
			continue
		}
		allowed := map[string]int64{"sinh": 2, "cosh": 2, "tanh": 2}[s.name]
		if differing++; s.name == "%" || max(ulps, -ulps) > max(1, allowed) {
			t.Errorf("%s(%v, %v) = %v, want %v", s.name, s.x, s.y, got, want)
		}
	}
	if compared == 0 || differing > compared/25 {
		t.Errorf("%d of %d results differ in the last bit", differing, compared)
	}
}

// Run on another processor, or in WebAssembly, this shows that no bit depends on it.
func TestFunctionsGiveTheSameBitsEverywhere(t *testing.T) {
	digest := sha256.New()
	for _, s := range samples(t) {
		if got, isFunction := s.result(); isFunction {
			fmt.Fprintf(digest, "%x ", got)
		}
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "39a8e82e3903440f"; got != want {
		t.Errorf("the results' digest is %s, want %s", got, want)
	}
}

func TestALongIsRoundedToAFloatOnce(t *testing.T) {
	const justPastHalf = 1<<60 + 1<<36 + 1
	for n, want := range map[int64]float64{justPastHalf: 1<<60 + 1<<37, -justPastHalf: -(1<<60 + 1<<37), justPastHalf - 1: 1 << 60, 7: 7} {
		if got := NearestFloat(n); got != want {
			t.Errorf("(float) %d = %v, want %v", n, got, want)
		}
	}
}
