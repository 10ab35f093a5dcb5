package floating

import "math"

// Constant arithmetic is exact, so each second half is what the first leaves over.
var (
	ln2  = wide{0x1.62e42fefa39efp-1, math.Ln2 - 0x1.62e42fefa39efp-1}
	ln10 = wide{0x1.26bb1bbb55516p1, math.Ln10 - 0x1.26bb1bbb55516p1}
)

// Beyond this, e^x is infinite or zero as a double.
const expRange = 750

// exponential gives e^x as (1 + excess) * 2^power.
func exponential(x wide) (excess wide, power int) {
	k := math.RoundToEven(x.hi / math.Ln2)
	rest := x.sub(ln2.mul(of(k)))
	return expm1Series.at(rest).mul(rest), int(k)
}

func exp(x wide) float64 {
	excess, power := exponential(x)
	return math.Ldexp(excess.add(one).hi, power)
}

func expm1(x float64) wide {
	excess, power := exponential(of(x))
	if power == 0 {
		return excess
	}
	return excess.add(one).scale(power).sub(one)
}

// log takes a positive finite number.
func log(x wide) wide {
	fraction, power := math.Frexp(x.hi)
	if fraction < math.Sqrt2/2 {
		power--
	}
	x = x.scale(-power)
	ratio := x.sub(one).div(x.add(one))
	half := oddSeries.at(ratio.mul(ratio)).mul(ratio)
	return half.add(half).add(ln2.mul(of(float64(power))))
}

func isOrdinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// Exp is Math.exp.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	return exp(of(max(-expRange, min(x, expRange))))
}

// Below this size, functions such as sin(x) round to x itself.
const negligible = 0x1p-60

// Expm1 is Math.expm1.
func Expm1(x float64) float64 {
	switch {
	case math.Abs(x) < negligible:
		return x
	case math.Abs(x) < 100:
		return expm1(x).hi
	}
	return Exp(x) - 1
}

// Log is Math.log.
func Log(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log(x)
	}
	return log(of(x)).hi
}

// Log10 is Math.log10.
func Log10(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log(x)
	}
	return log(of(x)).div(ln10).hi
}

// Log1p is Math.log1p.
func Log1p(x float64) float64 {
	switch {
	case math.Abs(x) < negligible:
		return x
	case x <= -1 || !isOrdinary(x):
		return math.Log(1 + x)
	}
	return log(sum(1, x)).hi
}

// Pow is Math.pow.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case math.IsNaN(y), math.Abs(x) == 1 && math.IsInf(y, 0), x < 0 && isOrdinary(x) && y != math.Floor(y):
		return math.NaN()
	case !isOrdinary(x) || !isOrdinary(y):
		return math.Pow(x, y) // all exact: 0, 1, infinite or NaN
	}
	sign := 1.0
	if x < 0 && Remainder(y, 2) != 0 {
		sign = -1
	}
	if x = math.Abs(x); x == 1 {
		return sign
	}
	if exact, ok := wholePower(x, y); ok {
		return sign * exact
	}
	logarithm := log(of(x))
	if rough := logarithm.hi * y; math.Abs(rough) > expRange {
		return sign * Exp(rough)
	}
	return sign * exp(logarithm.mul(of(y)))
}

// wholePower is the quick way for small whole numbers, whose products are exact.
func wholePower(x, y float64) (float64, bool) {
	if y < 0 || y > 53 || y != math.Floor(y) || x != math.Floor(x) {
		return 0, false
	}
	result := 1.0
	for range int(y) {
		result *= x
	}
	return result, result < 1<<53
}

// Cbrt is Math.cbrt.
func Cbrt(x float64) float64 {
	if !isOrdinary(x) {
		return x
	}
	return math.Copysign(exp(log(of(math.Abs(x))).div(of(3))), x)
}

// Hypot is Math.hypot.
func Hypot(x, y float64) float64 {
	if !isOrdinary(x) || !isOrdinary(y) {
		return math.Hypot(x, y)
	}
	_, power := math.Frexp(max(math.Abs(x), math.Abs(y)))
	x, y = math.Ldexp(x, -power), math.Ldexp(y, -power)
	return math.Ldexp(product(x, x).add(product(y, y)).sqrt().hi, power)
}

// Beyond this, e^-x is nothing beside e^x.
const hyperbolicRange = 40

// Sinh is Math.sinh.
func Sinh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < negligible:
		return x
	case size < hyperbolicRange:
		return expm1(x).sub(expm1(-x)).hi / 2
	}
	return math.Copysign(Cosh(x), x)
}

// Cosh is Math.cosh.
func Cosh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < hyperbolicRange:
		return expm1(x).add(expm1(-x)).add(of(2)).hi / 2
	case size < expRange:
		return exp(of(size).sub(ln2))
	default:
		return Exp(size)
	}
}

// Tanh is Math.tanh.
func Tanh(x float64) float64 {
	if math.Abs(x) < negligible || math.IsNaN(x) {
		return x
	}
	excess := expm1(float64(2 * max(-hyperbolicRange, min(x, hyperbolicRange))))
	return excess.div(excess.add(of(2))).hi
}
