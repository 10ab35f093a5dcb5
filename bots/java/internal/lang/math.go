package lang

import (
	"math"
	"math/bits"

	"botarena/bots/java/internal/floating"
	"botarena/bots/java/internal/vm"
)

// What a function such as sin costs beyond its call, and what it costs for a huge angle.
const (
	seriesSteps    = 3
	hugeAngleSteps = 50
	remainderSteps = 500 // it may halve the divisor two thousand times
)

func mathNatives() vm.Natives {
	const class = "java.lang.Math."
	natives := vm.Natives{
		class + "randomSeed": func(m *machine, _ []value) value { return vm.Long(int64(m.Random())) },
		class + "scalb":      func(_ *machine, a []value) value { return vm.Double(math.Ldexp(a[0].Double(), a[1].Int())) },
		class + "multiplyHigh": func(_ *machine, a []value) value {
			x, y := a[0].N, a[1].N
			high, _ := bits.Mul64(uint64(x), uint64(y))
			return vm.Long(int64(high) - x>>63&y - y>>63&x)
		},
		class + "max":           ofTwo(0, func(x, y float64) float64 { return max(x, y) }),
		class + "min":           ofTwo(0, func(x, y float64) float64 { return min(x, y) }),
		class + "nextAfter":     ofTwo(0, math.Nextafter),
		class + "pow":           ofTwo(seriesSteps, floating.Pow),
		class + "hypot":         ofTwo(seriesSteps, floating.Hypot),
		class + "atan2":         ofTwo(seriesSteps, floating.Atan2),
		class + "IEEEremainder": ofTwo(remainderSteps, math.Remainder),
		class + "fma": func(_ *machine, a []value) value {
			return vm.Double(math.FMA(a[0].Double(), a[1].Double(), a[2].Double()))
		},
	}
	for name, f := range map[string]func(float64) float64{"floor": math.Floor, "ceil": math.Ceil, "rint": math.RoundToEven, "sqrt": math.Sqrt} {
		natives[class+name] = ofOne(0, f)
	}
	for name, f := range map[string]func(float64) float64{
		"cbrt": floating.Cbrt, "exp": floating.Exp, "expm1": floating.Expm1,
		"log": floating.Log, "log10": floating.Log10, "log1p": floating.Log1p,
		"asin": floating.Asin, "acos": floating.Acos, "atan": floating.Atan,
		"sinh": floating.Sinh, "cosh": floating.Cosh, "tanh": floating.Tanh,
	} {
		natives[class+name] = ofOne(seriesSteps, f)
	}
	for name, f := range map[string]func(float64) float64{"sin": floating.Sin, "cos": floating.Cos, "tan": floating.Tan} {
		natives[class+name] = func(m *machine, a []value) value {
			if m.Charge(seriesSteps); math.Abs(a[0].Double()) >= floating.HugeAngle {
				m.Charge(hugeAngleSteps)
			}
			return vm.Double(f(a[0].Double()))
		}
	}
	return natives
}

func ofOne(steps int, f func(float64) float64) vm.Native {
	return func(m *machine, a []value) value {
		m.Charge(steps)
		return vm.Double(f(a[0].Double()))
	}
}

func ofTwo(steps int, f func(x, y float64) float64) vm.Native {
	return func(m *machine, a []value) value {
		m.Charge(steps)
		return vm.Double(f(a[0].Double(), a[1].Double()))
	}
}
