package floating

import "math"

// wide is a number of about 106 bits, as the sum of two doubles (Dekker, 1971). Working in these
// and rounding once at the end nearly always gives the nearest double, as the JDK nearly always does.
type wide struct{ hi, lo float64 }

func of(f float64) wide { return wide{hi: f} }

var one = of(1)

// sum is a + b exactly.
func sum(a, b float64) wide {
	s := a + b
	fromB := s - a
	return wide{s, (a - (s - fromB)) + (b - fromB)}
}

// ordered is sum for an a that is at least as large as b.
func ordered(a, b float64) wide {
	s := a + b
	return wide{s, b - (s - a)}
}

// halves splits a double into two of 26 bits each.
func halves(a float64) (float64, float64) {
	spread := float64(a * (1<<27 + 1))
	high := spread - (spread - a)
	return high, a - high
}

// product is a * b exactly.
func product(a, b float64) wide {
	p := float64(a * b)
	a1, a2 := halves(a)
	b1, b2 := halves(b)
	return wide{p, float64(a1*b1) - p + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)}
}

func (x wide) neg() wide { return wide{-x.hi, -x.lo} }

func (x wide) add(y wide) wide {
	s := sum(x.hi, y.hi)
	return sum(s.hi, s.lo+(x.lo+y.lo))
}

func (x wide) sub(y wide) wide { return x.add(y.neg()) }

func (x wide) mul(y wide) wide {
	p := product(x.hi, y.hi)
	return ordered(p.hi, p.lo+(float64(x.hi*y.lo)+float64(x.lo*y.hi)))
}

func (x wide) div(y wide) wide {
	q := float64(x.hi / y.hi)
	return ordered(q, float64(x.sub(y.mul(of(q))).hi/y.hi))
}

func (x wide) sqrt() wide {
	if x.hi == 0 {
		return x
	}
	root := math.Sqrt(x.hi)
	return ordered(root, float64(x.sub(product(root, root)).hi/root*0.5))
}

// scale multiplies by a power of two.
func (x wide) scale(power int) wide { return wide{math.Ldexp(x.hi, power), math.Ldexp(x.lo, power)} }

// series is the coefficients of a polynomial, from the constant term up.
type series []wide

// at needs wide arithmetic only for the first terms, as the rest are small.
func (s series) at(x wide) wide {
	const wideTerms = 5
	var tail float64
	for i := len(s) - 1; i >= wideTerms; i-- {
		tail = float64(tail*x.hi) + s[i].hi
	}
	total := of(tail)
	for i := wideTerms - 1; i >= 0; i-- {
		total = total.mul(x).add(s[i])
	}
	return total
}

// inverseFactorials is 1/first!, 1/(first+step)! and so on.
func inverseFactorials(first, step, count int) series {
	var s series
	term := one
	for n := 0; len(s) < count; n++ {
		if term = term.div(of(float64(max(n, 1)))); n >= first && (n-first)%step == 0 {
			s = append(s, term)
		}
	}
	return s
}

var (
	expm1Series = inverseFactorials(1, 1, 17) // (e^x - 1) / x
	sinSeries   = inverseFactorials(1, 2, 11) // sin(x) / x, in -x²
	cosSeries   = inverseFactorials(0, 2, 12) // in -x²

	// oddSeries is atanh(x) / x in x², and atan(x) / x in -x².
	oddSeries = func() series {
		s := make(series, 16)
		for i := range s {
			s[i] = one.div(of(float64(2*i + 1)))
		}
		return s
	}()
)
