// Package floating is Java's floating point where Go's would differ, or would depend on the processor:
// printing, and the functions of Math.
//
// Go may fuse a multiplication with an addition, and its math package does so, or uses assembly,
// on some processors only. So every product here is wrapped in float64(), which forbids fusing,
// and only the exactly specified parts of package math are used.
package floating

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// AppendDouble writes what JDK 17's Double.toString gives.
func AppendDouble(text []byte, f float64) []byte { return appendNumber(text, f, 53, -1022) }

// AppendFloat writes what JDK 17's Float.toString gives.
func AppendFloat(text []byte, f float32) []byte { return appendNumber(text, float64(f), 24, -126) }

func appendNumber(text []byte, f float64, precision, leastExponent int) []byte {
	if math.IsNaN(f) {
		return append(text, "NaN"...)
	}
	if math.Signbit(f) {
		text, f = append(text, '-'), -f
	}
	if f == 0 {
		return append(text, "0.0"...)
	}
	if math.IsInf(f, 0) {
		return append(text, "Infinity"...)
	}
	d := decimalOf(f, precision, leastExponent)
	switch {
	case d.exponent < -3 || d.exponent >= 7:
		text = appendPointed(text, d.digits, 1)
		return strconv.AppendInt(append(text, 'E'), int64(d.exponent), 10)
	case d.exponent < 0:
		return append(append(text, "0.00"[:1-d.exponent]...), d.digits...)
	}
	return appendPointed(text, d.digits, d.exponent+1)
}

func appendPointed(text, digits []byte, whole int) []byte {
	for len(digits) <= whole {
		digits = append(digits, '0')
	}
	return append(append(append(text, digits[:whole]...), '.'), digits[whole:]...)
}

// decimal is d.ddd times ten to the exponent.
type decimal struct {
	digits   []byte
	exponent int
}

// decimalOf picks the digits that JDK 17 does, which are not always the fewest that would do.
func decimalOf(f float64, precision, leastExponent int) decimal {
	fraction, exponent := math.Frexp(f)
	mantissa := uint64(fraction * (1 << 53))
	exponent--
	precision -= max(0, leastExponent-exponent)
	if f == math.Floor(f) && exponent < 63 {
		return wholeDecimal(uint64(f), exponent-precision-1)
	}
	// No two decimals of 15 digits stand for one double, so here any way of choosing agrees.
	if precision == 53 && exponent < 50 && mantissa != 1<<52 {
		digits, power, _ := bytes.Cut(strconv.AppendFloat(nil, f, 'e', -1, 64), []byte("e"))
		if digits = bytes.Replace(digits, []byte("."), nil, 1); len(digits) <= 15 {
			n, _ := strconv.Atoi(string(power))
			return decimal{digits, n}
		}
	}
	return newGenerator(mantissa, exponent, precision).run()
}

// wholeDecimal rounds off as many digits as lie wholly within 2^noise.
func wholeDecimal(n uint64, noise int) decimal {
	unit := uint64(1)
	for noise > 1 && unit*10 <= 1<<noise {
		unit *= 10
	}
	digits := strconv.AppendUint(nil, (n+unit/2)/unit*unit, 10)
	return decimal{bytes.TrimRight(digits, "0"), len(digits) - 1}
}

// generator is Steele and White's free-format algorithm: the number is rest/unit times ten to
// the exponent, and digits are taken off until what remains is within the margin.
type generator struct {
	rest, unit, margin *big.Int
	exponent           int
	// wordBits is 32 or 64 where the JDK works in an int or a long, whose overflow shows in its digits.
	wordBits int
}

func newGenerator(mantissa uint64, exponent, precision int) *generator {
	// An estimate of the decimal exponent that is right or one too high.
	line := float64((float64(float64(mantissa)/(1<<52))-1.5)*0.289529654) + 0.176091259
	g := &generator{exponent: int(math.Floor(line + float64(float64(exponent)*0.301029995663981)))}

	mantissa >>= bits.TrailingZeros64(mantissa)
	length := bits.Len64(mantissa)
	restFives, unitFives := max(0, -g.exponent), max(0, g.exponent)
	restTwos, unitTwos := restFives+exponent-length+1, unitFives
	marginTwos := restFives + exponent - precision
	if length == 1 {
		marginTwos-- // below a power of two the doubles are twice as close
	}
	common := min(restTwos, unitTwos, marginTwos)
	restTwos, unitTwos, marginTwos = restTwos-common, unitTwos-common, marginTwos-common
	g.rest, g.unit, g.margin = scaled(mantissa, restFives, restTwos), scaled(1, unitFives, unitTwos), scaled(1, restFives, marginTwos)

	width := max(length+restTwos+scaled(1, restFives, 0).BitLen()-1+min(restFives, 1), scaled(1, unitFives+1, unitTwos+1).BitLen())
	if width < 32 {
		g.wordBits = 32
	} else if width < 64 {
		g.wordBits = 64
	}
	return g
}

func scaled(n uint64, fives, twos int) *big.Int {
	result := new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(fives)), nil)
	return result.Lsh(result.Mul(result, new(big.Int).SetUint64(n)), uint(twos))
}

// wrap cuts n to the word that the JDK would hold it in.
func (g *generator) wrap(n *big.Int) *big.Int {
	if g.wordBits == 0 {
		return n
	}
	low := new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	return n.SetInt64(int64(low<<(64-g.wordBits)) >> (64 - g.wordBits))
}

func (g *generator) run() decimal {
	ten := big.NewInt(10)
	tenUnits := new(big.Int).Mul(g.unit, ten)
	var digits []byte
	var digit, sum big.Int
	var mayStop, mayRoundUp bool
	for first := true; !mayStop && !mayRoundUp; first = false {
		digit.QuoRem(g.rest, g.unit, g.rest)
		g.rest.Mul(g.rest, ten)
		g.wrap(g.margin.Mul(g.margin, ten))
		reach := g.wrap(sum.Add(g.rest, g.margin)).Cmp(tenUnits)
		mayStop, mayRoundUp = g.rest.Cmp(g.margin) < 0, reach > 0 || reach == 0 && g.wordBits == 0
		if !first && g.margin.Sign() <= 0 {
			mayStop, mayRoundUp = true, true
		}
		if first && digit.Sign() == 0 && !mayRoundUp {
			g.exponent--
		} else {
			digits = append(digits, '0'+byte(digit.Int64()))
		}
		if first && (g.exponent < -3 || g.exponent >= 8) {
			mayStop, mayRoundUp = false, false // the form with an E shows two digits anyway
		}
	}
	d := decimal{digits, g.exponent}
	pastHalf := sum.Lsh(g.rest, 1).Cmp(tenUnits)
	if mayRoundUp && (!mayStop || pastHalf > 0 || pastHalf == 0 && digits[len(digits)-1]%2 == 1) {
		d.roundUp()
	}
	return d
}

func (d *decimal) roundUp() {
	for i := len(d.digits) - 1; i >= 0; i-- {
		if d.digits[i] != '9' {
			d.digits[i]++
			return
		}
		d.digits[i] = '0'
	}
	d.digits[0] = '1'
	d.exponent++
}
