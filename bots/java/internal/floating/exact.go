package floating

import (
	"math"
	"math/bits"
)

// Remainder is Java's x % y. It divides 63 bits at a time, where math.Mod takes one.
func Remainder(x, y float64) float64 {
	switch {
	case y == 0 || math.IsInf(x, 0) || math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case math.Abs(x) < math.Abs(y):
		return x
	}
	xFraction, xExponent := math.Frexp(math.Abs(x))
	yFraction, yExponent := math.Frexp(math.Abs(y))
	divisor := uint64(yFraction * (1 << 53))
	rest := uint64(xFraction*(1<<53)) % divisor
	for shift := xExponent - yExponent; shift > 0; shift -= 63 {
		high, low := bits.Mul64(rest, 1<<min(shift, 63))
		_, rest = bits.Div64(high, low, divisor)
	}
	return math.Copysign(math.Ldexp(float64(rest), yExponent-53), x)
}

// NearestFloat is Java's (float) of a long. Going by way of a double could round twice, so
// the bits that a double would lose are first gathered into one that it keeps.
func NearestFloat(n int64) float64 {
	const lost = 1<<11 - 1
	if (n > 1<<53 || n < -1<<53) && n&lost != 0 {
		n = n&^lost | (lost + 1)
	}
	return float64(float32(float64(n)))
}
