package vm

import "math"

// Value is an argument, a result or a register. A reference is in R, where nil is null.
// A primitive is in N: whole numbers sign-extended, a boolean as 0 or 1, and both
// double and float as the bits of a float64.
type Value struct {
	R *Object
	N int64
}

// Void is what a native method with no result returns.
var Void Value

// Ref makes a reference value.
func Ref(o *Object) Value { return Value{R: o} }

// Int makes an int value, wrapping as Java does. It serves for char, short and byte too.
func Int(n int) Value { return Value{N: int64(int32(n))} }

// Long makes a long value.
func Long(n int64) Value { return Value{N: n} }

// Double makes a double value, or a float if f is already rounded to one.
func Double(f float64) Value { return Value{N: int64(math.Float64bits(f))} }

// Bool makes a boolean value.
func Bool(b bool) Value {
	if b {
		return Value{N: 1}
	}
	return Value{}
}

// Int reads an int, char, short or byte.
func (v Value) Int() int { return int(v.N) }

// Double reads a double or a float.
func (v Value) Double() float64 { return math.Float64frombits(uint64(v.N)) }

// Bool reads a boolean.
func (v Value) Bool() bool { return v.N != 0 }
