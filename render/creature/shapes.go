package creature

import (
	"math"
	"slices"
)

var (
	unitCircle  = trace("M1 0 C1 .552 .552 1 0 1 C-.552 1 -1 .552 -1 0 C-1 -.552 -.552 -1 0 -1 C.552 -1 1 -.552 1 0 Z")
	unitPillow  = trace("M1 0 C1 .9 .9 1 0 1 C-.9 1 -1 .9 -1 0 C-1 -.9 -.9 -1 0 -1 C.9 -1 1 -.9 1 0 Z")
	unitSparkle = trace("M0 -1 Q.15 -.15 1 0 Q.15 .15 0 1 Q-.15 .15 -1 0 Q-.15 -.15 0 -1 Z")
	unitDrop    = trace("M0 -1.7 C.3 -1 1 -.6 1 .1 C1 1.3 -1 1.3 -1 .1 C-1 -.6 -.3 -1 0 -1.7 Z")
)

func oval(x, y, rx, ry float64) path   { return unitCircle.scaled(rx, ry).at(x, y) }
func disc(x, y, r float64) path        { return oval(x, y, r, r) }
func pillow(x, y, rx, ry float64) path { return unitPillow.scaled(rx, ry).at(x, y) }
func sparkle(x, y, r float64) path     { return unitSparkle.scaled(r, r).at(x, y) }
func drop(x, y, r float64) path        { return unitDrop.scaled(r, r).at(x, y) }

// polygon and polyline take x, y pairs.
func polygon(numbers ...float64) path { return append(polyline(numbers...), step{command: 'Z'}) }

func polyline(numbers ...float64) path {
	var p path
	for _, corner := range pairs(numbers) {
		p = append(p, step{'L', []point{corner}})
	}
	p[0].command = 'M'
	return p
}

// arc runs from one point to another, bowed towards a third.
func arc(x0, y0, cx, cy, x1, y1 float64) path {
	return path{{'M', []point{{x0, y0}}}, {'Q', []point{{cx, cy}, {x1, y1}}}}
}

// ruffled is an oval with so many bays or bulges, as reach is under or over 1.
func ruffled(x, y, rx, ry float64, count int, reach float64) path {
	around := func(n, radius float64) point {
		sin, cos := math.Sincos(2*math.Pi*n/float64(count) + 0.2)
		return point{x + cos*rx*radius, y + sin*ry*radius}
	}
	p := path{{'M', []point{around(0, 1)}}}
	for i := range count {
		n := float64(i)
		p = append(p, step{'C', []point{around(n+0.2, reach), around(n+0.8, reach), around(n+1, 1)}})
	}
	return append(p, step{command: 'Z'})
}

func cloud(x, y, rx, ry float64, count int) path {
	return ruffled(x, y, rx, ry, count, 1+2.4/float64(count))
}

// leaf is pointed at both ends.
func leaf(x0, y0, x1, y1, width float64) path {
	from, to := point{x0, y0}, point{x1, y1}
	side := to.minus(from).normal().times(width)
	near, far := from.towards(to, 0.15), from.towards(to, 0.7)
	return path{
		{'M', []point{from}},
		{'C', []point{near.plus(side), far.plus(side), to}},
		{'C', []point{far.minus(side), near.minus(side), from}},
		{command: 'Z'},
	}
}

// tube is a smooth limb with round ends, through triples of x, y and radius.
func tube(numbers ...float64) path {
	const samples = 4
	last := len(numbers)/3 - 1
	along := func(t float64, axis int) float64 {
		i := min(int(t), last-1)
		knot := func(n int) float64 { return numbers[3*min(max(n, 0), last)+axis] }
		a, b, c, d, u := knot(i-1), knot(i), knot(i+1), knot(i+2), t-float64(i)
		return b + u*(c-a+u*(2*a-5*b+4*c-d+u*(3*(b-c)+d-a)))/2
	}
	spine := func(t float64) point { return point{along(t, 0), along(t, 1)} }
	var left, right []point
	for i := range last*samples + 1 {
		t := float64(i) / samples
		side := spine(min(t+0.05, float64(last))).minus(spine(max(t-0.05, 0))).normal().times(along(t, 2))
		forward := point{side.y, -side.x}
		if i == 0 {
			left, right = append(left, spine(t).minus(forward).plus(side.times(0.6))), append(right, spine(t).minus(forward).minus(side.times(0.6)))
		}
		left, right = append(left, spine(t).plus(side)), append(right, spine(t).minus(side))
		if i == last*samples {
			left, right = append(left, spine(t).plus(forward).plus(side.times(0.6))), append(right, spine(t).plus(forward).minus(side.times(0.6)))
		}
	}
	slices.Reverse(right)
	return rounded(append(left, right...))
}

// rounded is the closed curve that cuts every corner of a polygon.
func rounded(corners []point) path {
	p := path{{'M', []point{corners[len(corners)-1].towards(corners[0], 0.5)}}}
	for i, corner := range corners {
		p = append(p, step{'Q', []point{corner, corner.towards(corners[(i+1)%len(corners)], 0.5)}})
	}
	return append(p, step{command: 'Z'})
}

// leg stands on the ground at x, toes to the right, its hip at the given height.
func leg(x, hip, r float64) path {
	return rounded(pairs([]float64{
		x - r*1.2, hip - r, x + r*1.2, hip - r, x + r*0.8, Ground - r*1.1, x + r*1.5, Ground - r*0.8, x + r*1.5, Ground,
		x, Ground, x - r, Ground, x - r, Ground - r,
	}))
}
