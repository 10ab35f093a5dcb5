// Package constant evaluates Java's constant expressions.
package constant

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"botarena/bots/java/internal/floating"
	"botarena/bots/java/internal/ir"
)

// Value is a primitive constant, or a string if its kind is ir.Ref.
type Value struct {
	Kind  ir.Kind
	Int   int64   // Boolean to Long
	Float float64 // Float and Double
	Chars []uint16
}

// OfBool makes a boolean.
func OfBool(b bool) *Value {
	if b {
		return &Value{Kind: ir.Boolean, Int: 1}
	}
	return &Value{Kind: ir.Boolean}
}

// OfString makes a string.
func OfString(s string) *Value { return &Value{Kind: ir.Ref, Chars: utf16.Encode([]rune(s))} }

// OfInt makes a whole number of the given kind, wrapping as Java does.
func OfInt(kind ir.Kind, n int64) *Value {
	switch kind {
	case ir.Byte:
		n = int64(int8(n))
	case ir.Char:
		n = int64(uint16(n))
	case ir.Short:
		n = int64(int16(n))
	case ir.Int:
		n = int64(int32(n))
	}
	return &Value{Kind: kind, Int: n}
}

func ofFloat(kind ir.Kind, f float64) *Value {
	if kind == ir.Float {
		f = float64(float32(f))
	}
	return &Value{Kind: kind, Float: f}
}

func isFloat(kind ir.Kind) bool { return kind == ir.Float || kind == ir.Double }

// Convert casts the value to another primitive kind.
func (v *Value) Convert(to ir.Kind) *Value {
	switch {
	case v.Kind == to:
		return v
	case isFloat(v.Kind) && isFloat(to):
		return ofFloat(to, v.Float)
	case to == ir.Float:
		return ofFloat(to, float64(float32(v.Int)))
	case to == ir.Double:
		return ofFloat(to, float64(v.Int))
	case !isFloat(v.Kind):
		return OfInt(to, v.Int)
	}
	least, most := int64(math.MinInt32), int64(math.MaxInt32)
	if to == ir.Long {
		least, most = math.MinInt64, math.MaxInt64
	}
	switch {
	case math.IsNaN(v.Float):
		return OfInt(to, 0)
	case v.Float <= float64(least):
		return OfInt(to, least)
	case v.Float >= float64(most):
		return OfInt(to, most)
	}
	return OfInt(to, int64(v.Float))
}

// Unary applies +, -, ~ or ! to a value that is already promoted.
func Unary(op string, v *Value) *Value {
	switch {
	case op == "!":
		return OfBool(v.Int == 0)
	case op == "~":
		return OfInt(v.Kind, ^v.Int)
	case op == "+":
		return v
	case isFloat(v.Kind):
		return ofFloat(v.Kind, -v.Float)
	}
	return OfInt(v.Kind, -v.Int)
}

// Binary applies an operator in the given kind. It is nil for a division by zero, which throws when run.
func Binary(op string, kind ir.Kind, x, y *Value) *Value {
	if kind == ir.Ref {
		return OfBool(slices.Equal(x.Chars, y.Chars) == (op == "=="))
	}
	x, y = x.Convert(kind), y.Convert(kind)
	if isFloat(kind) {
		return floatBinary(op, kind, x.Float, y.Float)
	}
	return intBinary(op, kind, x.Int, y.Int)
}

func intBinary(op string, kind ir.Kind, a, b int64) *Value {
	shift, unsigned := b&31, uint64(uint32(a))
	if kind == ir.Long {
		shift, unsigned = b&63, uint64(a)
	}
	switch op {
	case "+":
		return OfInt(kind, a+b)
	case "-":
		return OfInt(kind, a-b)
	case "*":
		return OfInt(kind, a*b)
	case "/", "%":
		if b == 0 {
			return nil
		}
		if op == "/" {
			return OfInt(kind, a/b)
		}
		return OfInt(kind, a%b)
	case "&", "&&":
		return OfInt(kind, a&b)
	case "|", "||":
		return OfInt(kind, a|b)
	case "^":
		return OfInt(kind, a^b)
	case "<<":
		return OfInt(kind, a<<shift)
	case ">>":
		return OfInt(kind, a>>shift)
	case ">>>":
		return OfInt(kind, int64(unsigned>>shift))
	}
	return compare(op, a, b)
}

func floatBinary(op string, kind ir.Kind, a, b float64) *Value {
	switch op {
	case "+":
		return ofFloat(kind, a+b)
	case "-":
		return ofFloat(kind, a-b)
	case "*":
		return ofFloat(kind, a*b)
	case "/":
		return ofFloat(kind, a/b)
	case "%":
		return ofFloat(kind, math.Mod(a, b))
	}
	return compare(op, a, b)
}

func compare[T cmp.Ordered](op string, a, b T) *Value {
	switch op {
	case "==":
		return OfBool(a == b)
	case "!=":
		return OfBool(a != b)
	case "<":
		return OfBool(a < b)
	case "<=":
		return OfBool(a <= b)
	case ">":
		return OfBool(a > b)
	}
	return OfBool(a >= b)
}

// Text returns the value as string concatenation writes it.
func (v *Value) Text() []uint16 {
	switch v.Kind {
	case ir.Ref:
		return v.Chars
	case ir.Char:
		return []uint16{uint16(v.Int)}
	case ir.Boolean:
		return OfString(strconv.FormatBool(v.Int != 0)).Chars
	case ir.Float:
		return OfString(string(floating.AppendFloat(nil, float32(v.Float)))).Chars
	case ir.Double:
		return OfString(string(floating.AppendDouble(nil, v.Float))).Chars
	}
	return OfString(strconv.FormatInt(v.Int, 10)).Chars
}
