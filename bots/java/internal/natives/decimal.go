package natives

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"botarena/bots/java/internal/vm"
)

var decimalNatives = vm.Natives{
	"java.math.BigDecimal.add": func(m *vm.Machine, a []vm.Value) vm.Value {
		return sum(m, numberOf(a[0].R), numberOf(a[1].R), 1).value(m)
	},
	"java.math.BigDecimal.subtract": func(m *vm.Machine, a []vm.Value) vm.Value {
		return sum(m, numberOf(a[0].R), numberOf(a[1].R), -1).value(m)
	},
	"java.math.BigDecimal.multiply": func(m *vm.Machine, a []vm.Value) vm.Value {
		return multiply(m, numberOf(a[0].R), numberOf(a[1].R)).value(m)
	},
	"java.math.BigDecimal.quotient": func(m *vm.Machine, a []vm.Value) vm.Value {
		return quotient(m, numberOf(a[0].R), numberOf(a[1].R), a[2].N, roundingMode(a[3].N)).value(m)
	},
	"java.math.BigDecimal.pow": func(m *vm.Machine, a []vm.Value) vm.Value {
		return power(m, numberOf(a[0].R), a[1].N).value(m)
	},
	"java.math.BigDecimal.compareTo": func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Int(compare(m, numberOf(a[0].R), numberOf(a[1].R)))
	},
	"java.math.BigDecimal.signum": func(_ *vm.Machine, a []vm.Value) vm.Value {
		return vm.Int(numberOf(a[0].R).sign())
	},
	"java.math.BigDecimal.precision": func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Int(len(strings.TrimPrefix(unscaledText(m, numberOf(a[0].R), 10), "-")))
	},
	"java.math.BigDecimal.unscaledText": func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Ref(m.NewString(unscaledText(m, numberOf(a[0].R), a[1].Int())))
	},
	"java.math.BigDecimal.unscaledHash": func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Int(unscaledHash(m, numberOf(a[0].R)))
	},
	"java.math.BigDecimal.withScale": func(m *vm.Machine, a []vm.Value) vm.Value {
		n := numberOf(a[0].R)
		n.scale = a[1].N
		return n.value(m)
	},
	"java.math.BigDecimal.wholeSquareRoot": func(m *vm.Machine, a []vm.Value) vm.Value {
		n := numberOf(a[0].R)
		chargeDigits(m, 4*n.digitBound())
		return fromUnscaled(new(big.Int).Sqrt(n.unscaled()), 0).value(m)
	},
	"java.math.BigDecimal.bitwise": func(m *vm.Machine, a []vm.Value) vm.Value {
		x, y := numberOf(a[0].R), numberOf(a[1].R)
		m.Charge(int(10 + (x.bitLen()+y.bitLen())/64))
		return fromUnscaled(bitOperators[a[2].N](new(big.Int), x.unscaled(), y.unscaled()), 0).value(m)
	},
	"java.math.BigDecimal.isPrime": func(m *vm.Machine, a []vm.Value) vm.Value {
		n := numberOf(a[0].R)
		words := min(n.bitLen()/64+1, 1<<15)
		m.Charge(int(stepsToTestPrime * words * (1 + words*words/8)))
		return vm.Bool(n.unscaled().ProbablyPrime(0))
	},
	"java.math.BigDecimal.lowBits": func(m *vm.Machine, a []vm.Value) vm.Value {
		n := numberOf(a[0].R)
		if n.large == nil {
			return vm.Long(n.small)
		}
		m.Charge(int(n.bitLen() / 64))
		return vm.Long(int64(new(big.Int).And(n.large, new(big.Int).SetUint64(math.MaxUint64)).Uint64()))
	},
	"java.math.BigDecimal.parse": func(m *vm.Machine, a []vm.Value) vm.Value {
		return parse(m, m.Text(a[0].R)).value(m)
	},
	"java.math.BigDecimal.exactly": func(m *vm.Machine, a []vm.Value) vm.Value {
		return exactly(m, a[0].Double()).value(m)
	},
}

var bitOperators = map[int64]func(z, x, y *big.Int) *big.Int{'&': (*big.Int).And, '|': (*big.Int).Or, '^': (*big.Int).Xor}

// stepsToTestPrime is for one word. The test's time grows with the cube of the length.
const stepsToTestPrime = 500

func sum(m *vm.Machine, a, b number, sign int64) number {
	if x, y, ok := aligned(a, b); ok {
		return number{small: x + sign*y, scale: max(a.scale, b.scale)}
	}
	chargeAligning(m, a, b)
	if sign < 0 {
		return fromDecimal(a.decimal().Sub(b.decimal()))
	}
	return fromDecimal(a.decimal().Add(b.decimal()))
}

func compare(m *vm.Machine, a, b number) int {
	if x, y, ok := aligned(a, b); ok {
		return cmp.Compare(x, y)
	}
	if a.sign() != b.sign() || a.sign() == 0 {
		return cmp.Compare(a.sign(), b.sign())
	}
	chargeAligning(m, a, b)
	return a.decimal().Cmp(b.decimal())
}

func multiply(m *vm.Machine, a, b number) number {
	scale := a.scale + b.scale
	if p, ok := product(a.small, b.small); ok && a.large == nil && b.large == nil {
		return number{small: p, scale: scale}
	}
	checkScale(m, scale)
	chargeDigits(m, a.digitBound()+b.digitBound())
	return fromDecimal(a.decimal().Mul(b.decimal()))
}

func power(m *vm.Machine, base number, exponent int64) number {
	if exponent < 0 || exponent > 999_999_999 {
		m.Throw(arithmeticException, "Invalid operation")
	}
	checkScale(m, base.scale*exponent)
	if base.bitLen() > 1 {
		chargeDigits(m, base.bitLen()*exponent/3)
	}
	return fromUnscaled(new(big.Int).Exp(base.unscaled(), big.NewInt(exponent), nil), base.scale*exponent)
}

// roundingMode is the ordinal of a java.math.RoundingMode.
type roundingMode int64

const (
	roundUp roundingMode = iota
	roundDown
	roundCeiling
	roundFloor
	roundHalfUp
	roundHalfDown
	roundHalfEven
	roundUnnecessary
)

// awayFromZero decides an inexact result. The part cut off is below, at or above a half as half is -1, 0 or 1.
func (mode roundingMode) awayFromZero(m *vm.Machine, sign, half int, odd bool) bool {
	switch mode {
	case roundUp, roundDown:
		return mode == roundUp
	case roundCeiling, roundFloor:
		return (mode == roundCeiling) == (sign > 0)
	case roundUnnecessary:
		m.Throw(arithmeticException, "Rounding necessary")
	}
	return half > 0 || half == 0 && (mode == roundHalfUp || mode == roundHalfEven && odd)
}

// quotient is a/b rounded to the given scale.
func quotient(m *vm.Machine, a, b number, scale int64, mode roundingMode) number {
	if mode < roundUp || mode > roundUnnecessary {
		m.Throw("java.lang.IllegalArgumentException", "Invalid rounding mode")
	}
	// With these scales the whole-number quotient is the unscaled result.
	a.scale, b.scale = max(0, a.scale-b.scale-scale), max(0, scale+b.scale-a.scale)
	sign := a.sign() * b.sign()
	x, y, small := aligned(a, b)
	switch {
	case b.sign() == 0 && small:
		m.Throw(arithmeticException, "/ by zero")
	case b.sign() == 0:
		m.Throw(arithmeticException, "BigInteger divide by zero")
	case sign == 0:
		return number{scale: scale}
	case small:
		q, r := x/y, x%y
		if r != 0 && mode.awayFromZero(m, sign, cmp.Compare(2*magnitude(r), magnitude(y)), q&1 != 0) {
			q += int64(sign)
		}
		return number{small: q, scale: scale}
	}
	checkScale(m, a.scale+b.scale)
	chargeAligning(m, a, b)
	divisor := b.decimal()
	whole, rest := a.decimal().QuoRem(divisor, 0)
	q := whole.Coefficient()
	if !rest.IsZero() && mode.awayFromZero(m, sign, rest.Add(rest).Abs().Cmp(divisor.Abs()), q.Bit(0) != 0) {
		q.Add(q, big.NewInt(int64(sign)))
	}
	return fromUnscaled(q, scale)
}

func unscaledText(m *vm.Machine, n number, radix int) string {
	if n.large == nil {
		return strconv.FormatInt(n.small, radix)
	}
	chargeDigits(m, 2*n.digitBound())
	return n.large.Text(radix)
}

// unscaledHash is BigInteger.hashCode, which decides the order of a HashSet of numbers.
func unscaledHash(m *vm.Machine, n number) int {
	m.Charge(int(n.bitLen() / 32))
	digits := n.unscaled().FillBytes(make([]byte, (n.bitLen()+31)/32*4))
	var hash, word uint32
	for i, digit := range digits {
		word = word<<8 | uint32(digit)
		if i%4 == 3 {
			hash = 31*hash + word
		}
	}
	return int(int32(hash)) * n.sign()
}

const numberFormatException = "java.lang.NumberFormatException"

func parse(m *vm.Machine, text string) number {
	if problem := notANumber(text); problem != "" {
		m.Throw(numberFormatException, problem)
	}
	chargeDigits(m, 2*int64(len(text)))
	// The exponent is read here, since decimal refuses a large one and Java does not.
	digits, exponent, hasExponent := strings.Cut(strings.ToLower(text), "e")
	d, err := decimal.NewFromString(digits)
	if err != nil {
		m.Throw(numberFormatException, "")
	}
	n := fromDecimal(d)
	if hasExponent {
		n.scale -= parseExponent(m, exponent)
	}
	return n
}

func parseExponent(m *vm.Machine, text string) int64 {
	exponent, err := strconv.ParseInt(text, 10, 32)
	switch {
	case strings.Trim(text, "+-") == "":
		m.Throw(numberFormatException, "")
	case errors.Is(err, strconv.ErrRange):
		m.Throw(numberFormatException, "Exponent overflow.")
	case err != nil:
		m.Throw(numberFormatException, "Not a digit.")
	}
	return exponent
}

// notANumber gives the JDK's complaint about the part of a number before its exponent, if it has one.
func notANumber(text string) string {
	points, digits := 0, 0
	for i, r := range text {
		switch {
		case r == 'e' || r == 'E':
			return ""
		case r >= '0' && r <= '9':
			digits++
		case r == '.':
			if points++; points > 1 {
				return "Character array contains more than one decimal point."
			}
		case i > 0 || r != '+' && r != '-':
			return fmt.Sprintf(`Character %c is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`, r)
		}
	}
	if digits == 0 && text != "" {
		return "No digits found."
	}
	return ""
}

// exactly writes out a double in full: m × 2^-k is m × 5^k at scale k.
func exactly(m *vm.Machine, f float64) number {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		m.Throw(numberFormatException, "Infinite or NaN")
	}
	if f == 0 {
		return number{}
	}
	fraction, exponent := math.Frexp(f)
	mantissa := int64(fraction * (1 << 53))
	zeros := bits.TrailingZeros64(uint64(mantissa))
	odd, twos := number{small: mantissa >> zeros}, int64(exponent-53+zeros)
	if twos >= 0 {
		return multiply(m, odd, power(m, number{small: 2}, twos))
	}
	return multiply(m, odd, power(m, number{small: 5, scale: 1}, -twos))
}
