package lang

import (
	"fmt"
	"math"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"botarena/bots/java/internal/vm"
)

var numbers = vm.Natives{
	"java.lang.Integer.parseInt": func(m *machine, a []value) value {
		return parseWhole(m, a[0].R, a[1].Int(), math.MinInt32, math.MaxInt32)
	},
	"java.lang.Long.parseWithin": func(m *machine, a []value) value { return parseWhole(m, a[0].R, a[1].Int(), a[2].N, a[3].N) },
	"java.lang.Long.toString": func(m *machine, a []value) value {
		return vm.Ref(m.NewString(strconv.FormatInt(a[0].N, radixOrTen(a[1]))))
	},
	"java.lang.Long.toUnsignedString": func(m *machine, a []value) value {
		return vm.Ref(m.NewString(strconv.FormatUint(uint64(a[0].N), radixOrTen(a[1]))))
	},
	"java.lang.Long.divideUnsigned": func(m *machine, a []value) value {
		if a[1].N == 0 {
			m.Throw("java.lang.ArithmeticException", "/ by zero")
		}
		return vm.Long(int64(uint64(a[0].N) / uint64(a[1].N)))
	},
	"java.lang.Long.bitCount":              onBits(bits.OnesCount64),
	"java.lang.Long.numberOfLeadingZeros":  onBits(bits.LeadingZeros64),
	"java.lang.Long.numberOfTrailingZeros": onBits(bits.TrailingZeros64),
	"java.lang.Long.reverse":               onBits(bits.Reverse64),
	"java.lang.Long.reverseBytes":          onBits(bits.ReverseBytes64),

	"java.lang.Double.parseDouble":      func(m *machine, a []value) value { return parseFloating(m, a[0].R, 64) },
	"java.lang.Float.parseFloat":        func(m *machine, a []value) value { return parseFloating(m, a[0].R, 32) },
	"java.lang.Double.longBitsToDouble": func(_ *machine, a []value) value { return a[0] },
	"java.lang.Double.doubleToLongBits": func(_ *machine, a []value) value {
		if math.IsNaN(a[0].Double()) {
			return vm.Long(0x7ff8 << 48)
		}
		return a[0]
	},
	"java.lang.Float.intBitsToFloat": func(_ *machine, a []value) value { return vm.Double(float64(math.Float32frombits(uint32(a[0].N)))) },
	"java.lang.Float.floatToIntBits": func(_ *machine, a []value) value {
		if math.IsNaN(a[0].Double()) {
			return vm.Int(0x7fc0 << 16)
		}
		return vm.Int(int(math.Float32bits(float32(a[0].Double()))))
	},
}

func onBits[Result int | uint64](f func(uint64) Result) vm.Native {
	return func(_ *machine, a []value) value { return vm.Long(int64(f(uint64(a[0].N)))) }
}

func radixOrTen(radix value) int {
	if isRadix(radix.Int()) {
		return radix.Int()
	}
	return 10
}

func parseWhole(m *machine, text *vm.Object, radix int, least, most int64) value {
	switch {
	case text == nil:
		m.Throw(numberFormat, "Cannot parse null string")
	case radix < 2:
		m.Throw(numberFormat, fmt.Sprintf("radix %d less than Character.MIN_RADIX", radix))
	case radix > maxRadix:
		m.Throw(numberFormat, fmt.Sprintf("radix %d greater than Character.MAX_RADIX", radix))
	}
	chars, sign, limit := text.Chars(), int64(1), uint64(most)
	m.Charge(len(chars))
	if len(chars) > 0 && chars[0] == '-' {
		chars, sign, limit = chars[1:], -1, -uint64(least)
	} else if len(chars) > 0 && chars[0] == '+' {
		chars = chars[1:]
	}
	n, ok := magnitude(chars, radix)
	if !ok || n > limit {
		message := forInput(m.Text(text))
		if radix != 10 {
			message += fmt.Sprint(" under radix ", radix)
		}
		m.Throw(numberFormat, message)
	}
	return vm.Long(sign * int64(n))
}

func forInput(text string) string { return `For input string: "` + text + `"` }

func magnitude(digits []uint16, radix int) (n uint64, ok bool) {
	for _, c := range digits {
		d := digit(rune(c), radix)
		high, low := bits.Mul64(n, uint64(radix))
		if n = low + uint64(d); d < 0 || high > 0 || n < low {
			return 0, false
		}
	}
	return n, len(digits) > 0
}

// floatingSyntax is Java's, which is narrower than strconv's but allows a type letter.
var floatingSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[+-]?(NaN|Infinity|((\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|0[xX][[:xdigit:].]+[pP][+-]?\d+)[fFdD]?)$`)
})

func parseFloating(m *machine, s *vm.Object, size int) value {
	text := strings.TrimFunc(m.Text(s), isControlOrSpace)
	if !floatingSyntax().MatchString(text) {
		message := forInput(text)
		if text == "" {
			message = "empty String"
		} else if rest := strings.TrimLeft(text, "+-0123456789"); strings.HasPrefix(rest, ".") && strings.HasPrefix(strings.TrimLeft(rest[1:], "0123456789"), ".") {
			message = "multiple points"
		}
		m.Throw(numberFormat, message)
	}
	if strings.HasSuffix(text, "NaN") {
		return vm.Double(math.NaN())
	}
	f, _ := strconv.ParseFloat(strings.TrimRight(text, "fFdD"), size) // out of range is infinite, as in Java
	if m.ChargeFloatText(f); math.IsInf(f, 0) || f == 0 && strings.ContainsAny(text, "123456789") {
		m.ChargeFloatText(math.MaxFloat64)
	}
	return vm.Double(f)
}
