package floating

import (
	"math"
	"math/big"
	"sync"
)

const (
	rightAngleHigh = 0x1.921fb54442d18p0
	rightAngleLow  = 0x1.1a62633145c07p-54
	rightAngleRest = math.Pi/2 - rightAngleHigh - rightAngleLow
)

var rightAngle = wide{rightAngleHigh, rightAngleLow}

// HugeAngle is the size from which Sin, Cos and Tan are slow.
const HugeAngle = 1 << 40

// reduce gives a finite x as a number of right angles and a rest of about half of one at most.
func reduce(x float64) (quarters int, rest wide) {
	if math.Abs(x) >= HugeAngle {
		return reduceHuge(x)
	}
	k := math.RoundToEven(x / rightAngleHigh)
	rest = of(x).sub(product(k, rightAngleHigh)).sub(product(k, rightAngleLow)).sub(product(k, rightAngleRest))
	return int(int64(k) & 3), rest
}

// fixedPoint is enough bits after the point to reduce the largest double.
const fixedPoint = 1300

// longRightAngle comes from Machin's formula: a right angle is 8 atan(1/5) - 2 atan(1/239).
var longRightAngle = sync.OnceValue(func() *big.Int {
	arctan := func(times, n int64) *big.Int {
		total, power := new(big.Int), new(big.Int).Lsh(big.NewInt(times), fixedPoint)
		power.Quo(power, big.NewInt(n))
		for odd := int64(1); power.Sign() != 0; odd += 2 {
			total.Add(total, new(big.Int).Quo(power, big.NewInt(odd)))
			power.Quo(power, big.NewInt(-n*n))
		}
		return total
	}
	return new(big.Int).Sub(arctan(8, 5), arctan(2, 239))
})

func reduceHuge(x float64) (quarters int, rest wide) {
	fixed, _ := new(big.Float).SetMantExp(big.NewFloat(x), fixedPoint).Int(nil)
	half := new(big.Int).Rsh(longRightAngle(), 1)
	count, remainder := new(big.Int).DivMod(fixed.Add(fixed, half), longRightAngle(), new(big.Int))
	exact := new(big.Float).SetInt(remainder.Sub(remainder, half))
	rest.hi, _ = exact.SetMantExp(exact, -fixedPoint).Float64()
	rest.lo, _ = exact.Sub(exact, big.NewFloat(rest.hi)).Float64()
	return int(count.And(count, big.NewInt(3)).Int64()), rest
}

func sine(quarters int, rest wide) wide {
	square := rest.mul(rest).neg()
	var result wide
	if quarters&1 == 0 {
		result = sinSeries.at(square).mul(rest)
	} else {
		result = cosSeries.at(square)
	}
	if quarters&2 != 0 {
		return result.neg()
	}
	return result
}

// Sin is Math.sin.
func Sin(x float64) float64 {
	if !isOrdinary(x) {
		return math.Sin(x)
	}
	return sine(reduce(x)).hi
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !isOrdinary(x) {
		return math.Cos(x)
	}
	quarters, rest := reduce(x)
	return sine(quarters+1, rest).hi
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !isOrdinary(x) {
		return math.Tan(x)
	}
	quarters, rest := reduce(x)
	return sine(quarters, rest).div(sine(quarters+1, rest)).hi
}

// angle is the direction of a point on or above the x axis, other than the origin, and of moderate size.
func angle(y, x wide) wide {
	switch {
	case x.hi < 0:
		return rightAngle.scale(1).sub(angle(y, x.neg()))
	case y.hi > x.hi:
		return rightAngle.sub(angle(x, y))
	}
	// Halving the angle twice makes the series short.
	slope := y.div(x)
	for range 2 {
		slope = slope.div(slope.mul(slope).add(one).sqrt().add(one))
	}
	return oddSeries.at(slope.mul(slope).neg()).mul(slope).scale(2)
}

// Atan2 is Math.atan2.
func Atan2(y, x float64) float64 {
	if !isOrdinary(x) || !isOrdinary(y) {
		return math.Atan2(y, x) // all constants
	}
	if slope := y / x; x > 0 && math.Abs(slope) < negligible {
		return slope
	}
	_, power := math.Frexp(max(math.Abs(x), math.Abs(y)))
	return math.Copysign(angle(of(math.Abs(y)).scale(-power), of(x).scale(-power)).hi, y)
}

// Atan is Math.atan.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherLeg completes a right triangle whose hypotenuse is 1.
func otherLeg(x float64) wide { return one.sub(product(x, x)).sqrt() }

// Asin is Math.asin.
func Asin(x float64) float64 {
	if math.Abs(x) < negligible {
		return x
	}
	return math.Copysign(angle(of(math.Abs(x)), otherLeg(x)).hi, x)
}

// Acos is Math.acos.
func Acos(x float64) float64 { return angle(otherLeg(x), of(x)).hi }
