// Package types models Java's types and the classes, fields and methods that
// declare them, with subtyping and the solving of inference variables.
package types

import (
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
)

// Type is a Java type. All its implementations are pointers.
type Type interface{ String() string }

// Basic is a primitive type, void, the type of null, or Invalid.
type Basic struct {
	Kind ir.Kind
	Name string
	Box  string // the simple name of its class in java.lang
}

var (
	Void    = &Basic{ir.Void, "void", ""}
	Boolean = &Basic{ir.Boolean, "boolean", "Boolean"}
	Byte    = &Basic{ir.Byte, "byte", "Byte"}
	Char    = &Basic{ir.Char, "char", "Character"}
	Short   = &Basic{ir.Short, "short", "Short"}
	Int     = &Basic{ir.Int, "int", "Integer"}
	Long    = &Basic{ir.Long, "long", "Long"}
	Float   = &Basic{ir.Float, "float", "Float"}
	Double  = &Basic{ir.Double, "double", "Double"}
	Null    = &Basic{ir.Ref, "null", ""}

	// Invalid is the type of what has already been reported. It fits everywhere, so one mistake gives one message.
	Invalid = &Basic{ir.Ref, "?", ""}

	// Primitives is indexed by ir.Kind.
	Primitives = []*Basic{Void, Boolean, Byte, Char, Short, Int, Long, Float, Double}
)

// Named is a class or interface type. Args matches Class.Params, or is nil for a raw type.
type Named struct {
	Class *Class
	Args  []Type
}

// Array is an array type.
type Array struct{ Elem Type }

// Variable is a declared type variable, or a captured wildcard.
type Variable struct {
	Name     string
	Upper    Type      // use Bound, since a declared one is resolved on demand
	Captured *Wildcard // nil for a declared one
	Resolve  func()    // sets Upper
}

// Wildcard is a type argument. A bare ? has Object as its bound.
type Wildcard struct {
	Bound Type
	Super bool
}

// Intersection is A & B, with any class first.
type Intersection struct{ Parts []Type }

// Bound returns the variable's upper bound.
func (v *Variable) Bound() Type {
	if resolve := v.Resolve; resolve != nil {
		v.Resolve = nil
		resolve()
	}
	return v.Upper
}

// IsRaw reports whether a generic class is used without type arguments.
func (t *Named) IsRaw() bool { return t.Args == nil && len(t.Class.Params) > 0 }

// Subst replaces the class's type parameters in a member's type, or erases it if t is raw.
func (t *Named) Subst(member Type) Type {
	if t.IsRaw() {
		return Erase(member)
	}
	return Subst(member, t.Class.Params, t.Args)
}

// KindOf returns how a value of the type is held at run time.
func KindOf(t Type) ir.Kind {
	if basic, ok := t.(*Basic); ok {
		return basic.Kind
	}
	return ir.Ref
}

// IsPrimitive reports whether t is boolean or a primitive number.
func IsPrimitive(t Type) bool { return KindOf(t) != ir.Ref && t != Void }

// IsReference reports whether t is neither primitive nor void.
func IsReference(t Type) bool { return KindOf(t) == ir.Ref }

// IsNumeric reports whether t is a primitive number or char.
func IsNumeric(t Type) bool { return ir.Byte <= KindOf(t) && KindOf(t) <= ir.Double }

// IsIntegral reports whether t is a primitive whole number or char.
func IsIntegral(t Type) bool { return ir.Byte <= KindOf(t) && KindOf(t) <= ir.Long }

// Is reports whether t is the library's class of the given binary name.
func Is(t Type, binaryName string) bool {
	named, ok := Shallow(t).(*Named)
	return ok && named.Class.Library && named.Class.Binary == binaryName
}

// IsObject reports whether t is java.lang.Object.
func IsObject(t Type) bool { return Is(t, "java.lang.Object") }

// IsString reports whether t is String or a variable bounded by it.
func IsString(t Type) bool { return Is(UpperBound(t), "java.lang.String") }

// UpperBound replaces a variable by its bound, until it is no variable.
func UpperBound(t Type) Type {
	for {
		v, ok := Shallow(t).(*Variable)
		if !ok {
			return Shallow(t)
		}
		t = v.Bound()
	}
}

// ClassOf returns the class that t erases to, or nil.
func ClassOf(t Type) *Class {
	if named, ok := Erase(t).(*Named); ok {
		return named.Class
	}
	return nil
}

// Unbox returns the primitive type that t boxes, or else t.
func Unbox(t Type) Type {
	if class := ClassOf(t); class != nil && class.Unboxed != nil {
		return class.Unboxed
	}
	return t
}

// Promote gives the type in which arithmetic on two numeric types is done.
func Promote(a, b Type) *Basic { return Primitives[max(ir.Int, KindOf(a), KindOf(b))] }

// Erase drops type arguments and replaces variables by their bounds.
func Erase(t Type) Type {
	switch t := UpperBound(t).(type) {
	case *Named:
		return t.Class.Raw()
	case *Array:
		if elem := Erase(t.Elem); elem != t.Elem {
			return &Array{elem}
		}
		return t
	case *Intersection:
		return Erase(t.Parts[0])
	case *Wildcard:
		return Erase(t.Bound)
	case *Unknown:
		return Erase(t.Param)
	default:
		return t
	}
}

// SameErasure reports whether two types are one at run time.
func SameErasure(a, b Type) bool {
	a, b = Erase(a), Erase(b)
	if x, ok := a.(*Array); ok {
		y, ok := b.(*Array)
		return ok && SameErasure(x.Elem, y.Elem)
	}
	return a == b
}

// Subst replaces each of the variables by the type at its index.
func Subst(t Type, from []*Variable, to []Type) Type {
	if len(from) == 0 {
		return t
	}
	if v, ok := t.(*Variable); ok {
		if i := slices.Index(from, v); i >= 0 {
			return to[i]
		}
	}
	return mapParts(t, func(part Type) Type { return Subst(part, from, to) })
}

// mapParts rebuilds t from its direct parts, or returns t itself if none changes.
func mapParts(t Type, f func(Type) Type) Type {
	stack.Use(2)
	switch t := t.(type) {
	case *Named:
		if args, changed := mapAll(t.Args, f); changed {
			return &Named{t.Class, args}
		}
	case *Intersection:
		if parts, changed := mapAll(t.Parts, f); changed {
			return &Intersection{parts}
		}
	case *Array:
		if elem := f(t.Elem); elem != t.Elem {
			return &Array{elem}
		}
	case *Wildcard:
		if bound := f(t.Bound); bound != t.Bound {
			return &Wildcard{bound, t.Super}
		}
	}
	return t
}

func mapAll(list []Type, f func(Type) Type) (mapped []Type, changed bool) {
	for i, t := range list {
		if result := f(t); result != t {
			if mapped == nil {
				mapped = slices.Clone(list)
			}
			mapped[i] = result
		}
	}
	return mapped, mapped != nil
}

// Any reports whether t or any type written inside it passes the test.
func Any(t Type, test func(Type) bool) bool {
	stack.Use(1)
	if t = Shallow(t); test(t) {
		return true
	}
	var parts []Type
	switch t := t.(type) {
	case *Named:
		parts = t.Args
	case *Intersection:
		parts = t.Parts
	case *Array:
		return Any(t.Elem, test)
	case *Wildcard:
		return Any(t.Bound, test)
	}
	for _, part := range parts {
		if Any(part, test) {
			return true
		}
	}
	return false
}

// IsInvalid reports whether t mentions a type that could not be resolved.
func IsInvalid(t Type) bool { return Any(t, func(part Type) bool { return part == Invalid }) }

// maxSize limits the parts of a type, which could otherwise double with each step of a program.
const maxSize = 1000

// TooBig reports whether t has more parts than any pass should have to walk.
func TooBig(t Type) bool {
	size := 0
	return Any(t, func(Type) bool { size++; return size > maxSize })
}

// IsChecked reports whether an exception of type t must be caught or declared.
func IsChecked(t Type) bool {
	class := ClassOf(t)
	return class != nil && !slices.ContainsFunc(class.Supers(), func(super *Named) bool {
		return Is(super, "java.lang.RuntimeException") || Is(super, "java.lang.Error")
	})
}
