package kit

import "math"

// Vec is a point or a size in CSS pixels, with y downward.
type Vec struct{ X, Y float64 }

// V makes a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// Polar is a step of a length at an angle, in radians clockwise from the right.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

// Plus adds.
func (v Vec) Plus(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Minus subtracts.
func (v Vec) Minus(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times scales.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Toward is the point a fraction of the way to w.
func (v Vec) Toward(w Vec, t float64) Vec { return Vec{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Length is the distance from the origin.
func (v Vec) Length() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Angle is the inverse of Polar.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Rect is a box by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// Around is the box of a size centred on a point.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Centre is the box's middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves every edge inward.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Clamp keeps t between 0 and 1.
func Clamp(t float64) float64 {
	switch {
	case t < 0:
		return 0
	case t > 1:
		return 1
	}
	return t
}

// Lerp runs from a to b as t runs from 0 to 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Span is how far t has got between from and to, kept between 0 and 1.
func Span(t, from, to float64) float64 { return Clamp((t - from) / (to - from)) }

// EaseIn starts slowly.
func EaseIn(t float64) float64 { return t * t * t }

// EaseOut ends slowly.
func EaseOut(t float64) float64 { return 1 - EaseIn(1-t) }

// Smooth starts and ends slowly.
func Smooth(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot passes 1 and settles back on it.
func Overshoot(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) }

// Hump rises from 0 to 1 and falls back.
func Hump(t float64) float64 { return 4 * t * (1 - t) }
