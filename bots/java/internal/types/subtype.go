package types

import (
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
)

// Solver answers questions about types. Where a type has Unknowns in it, a
// question is also a demand: the answer is yes if their bounds can be
// narrowed to make it so, and they are. Mark and Undo take that back.
type Solver struct {
	Lang func(simpleName string) *Class // finds a class of java.lang

	// Unchecked is set when a raw type is let pass for a parameterised one.
	Unchecked bool

	trail []change
	depth int
	work  int
}

// TooComplex is what a Solver panics with when a program's types would take too long to work out.
type TooComplex struct{}

const (
	maxWork  = 20_000_000
	maxDepth = 600
)

func (s *Solver) tick() { s.Spend(1) }

// Spend counts work against the limit for one file.
func (s *Solver) Spend(work int) {
	if s.work += work; s.work > maxWork || s.depth > maxDepth {
		panic(TooComplex{})
	}
}

// Object returns the type java.lang.Object.
func (s *Solver) Object() *Named { return s.Lang("Object").Raw() }

// Box returns the class that boxes a primitive type, and any other type as it is.
func (s *Solver) Box(t Type) Type {
	if IsPrimitive(t) {
		return s.Lang(t.(*Basic).Box).Raw()
	}
	return t
}

// Subtype reports whether a is a subtype of b. Among primitives that is widening.
func (s *Solver) Subtype(a, b Type) bool {
	stack.Use(4)
	a, b = Shallow(a), Shallow(b)
	if a == b || a == Invalid || b == Invalid {
		return true
	}
	if !IsReference(a) || !IsReference(b) {
		return IsNumeric(a) && IsNumeric(b) && KindOf(a) < KindOf(b) && b != Char && (a != Char || b != Short)
	}
	if a == Null || IsObject(b) {
		return true
	}
	s.depth++
	s.tick()
	ok := s.referenceSubtype(a, b)
	s.depth--
	return ok
}

func (s *Solver) referenceSubtype(a, b Type) bool {
	lower, aUnknown := a.(*Unknown)
	upper, bUnknown := b.(*Unknown)
	if aUnknown || bUnknown {
		return (!aUnknown || s.addUpper(lower, b)) && (!bUnknown || s.addLower(upper, a))
	}
	switch b := b.(type) {
	case *Intersection:
		return !slices.ContainsFunc(b.Parts, func(part Type) bool { return !s.Subtype(a, part) })
	case *Variable:
		if b.Captured != nil && b.Captured.Super && s.Try(func() bool { return s.Subtype(a, b.Captured.Bound) }) {
			return true
		}
	}
	switch a := a.(type) {
	case *Variable:
		return s.Subtype(a.Bound(), b)
	case *Intersection:
		return slices.ContainsFunc(a.Parts, func(part Type) bool { return s.Try(func() bool { return s.Subtype(part, b) }) })
	case *Array:
		if b, ok := b.(*Array); ok {
			return KindOf(a.Elem) == KindOf(b.Elem) && s.Subtype(a.Elem, b.Elem)
		}
		return Is(b, "java.lang.Cloneable") || Is(b, "java.io.Serializable")
	case *Named:
		b, ok := b.(*Named)
		return ok && s.classSubtype(a, b)
	}
	return false
}

func (s *Solver) classSubtype(a, b *Named) bool {
	if b.Args == nil || !a.Class.Extends(b.Class) {
		return a.Class.Extends(b.Class)
	}
	if s.identical(a, b) {
		return true
	}
	super := AsSuper(s.Capture(a), b.Class)
	for i, arg := range b.Args {
		if super.IsRaw() && !isUnbounded(arg) || !super.IsRaw() && !s.contains(arg, super.Args[i]) {
			return false
		}
	}
	return true
}

func isWildcard(t Type) bool {
	_, ok := t.(*Wildcard)
	return ok
}

func isUnbounded(t Type) bool {
	wildcard, ok := t.(*Wildcard)
	return ok && !wildcard.Super && IsObject(wildcard.Bound)
}

func (s *Solver) contains(pattern, arg Type) bool {
	wildcard, ok := pattern.(*Wildcard)
	switch {
	case !ok:
		return s.Same(arg, pattern)
	case wildcard.Super:
		return s.Subtype(wildcard.Bound, arg)
	}
	return s.Subtype(arg, wildcard.Bound)
}

// Same reports whether two types are the same.
func (s *Solver) Same(a, b Type) bool {
	stack.Use(3)
	a, b = Shallow(a), Shallow(b)
	if a == b || a == Invalid || b == Invalid {
		return true
	}
	if u, ok := a.(*Unknown); ok {
		return s.bind(u, b)
	}
	if u, ok := b.(*Unknown); ok {
		return s.bind(u, a)
	}
	return s.sameParts(a, b, s.Same)
}

// identical is Same without narrowing any Unknown.
func (s *Solver) identical(a, b Type) bool {
	stack.Use(3)
	a, b = Shallow(a), Shallow(b)
	return a == b || s.sameParts(a, b, s.identical)
}

func (s *Solver) sameParts(a, b Type, same func(a, b Type) bool) bool {
	s.tick()
	switch a := a.(type) {
	case *Named:
		b, ok := b.(*Named)
		return ok && a.Class == b.Class && slices.EqualFunc(a.Args, b.Args, same)
	case *Array:
		b, ok := b.(*Array)
		return ok && same(a.Elem, b.Elem)
	case *Wildcard:
		b, ok := b.(*Wildcard)
		return ok && a.Super == b.Super && same(a.Bound, b.Bound)
	case *Intersection:
		b, ok := b.(*Intersection)
		return ok && slices.EqualFunc(a.Parts, b.Parts, same)
	}
	return false
}

// Strict reports whether a converts to b without boxing: as a subtype, or from a raw type.
func (s *Solver) Strict(a, b Type) bool {
	switch b := Shallow(b).(type) {
	case *Named:
		if super := AsSuper(a, b.Class); super != nil && super.IsRaw() && b.Args != nil {
			s.Unchecked = s.Unchecked || !s.Subtype(a, b)
			return true
		}
	case *Array:
		if a, ok := UpperBound(a).(*Array); ok && IsReference(a.Elem) {
			return s.Strict(a.Elem, b.Elem)
		}
	}
	return s.Subtype(a, b)
}

// Loose reports whether a converts to b, with boxing or unboxing if need be.
func (s *Solver) Loose(a, b Type) bool {
	switch {
	case IsPrimitive(a) && IsReference(b):
		a = s.Box(a)
	case IsReference(a) && IsPrimitive(b):
		a = Unbox(a)
	}
	return s.Strict(a, b)
}

// Capture replaces each wildcard among a type's arguments by a fresh variable.
func (s *Solver) Capture(t Type) Type {
	named, ok := Shallow(t).(*Named)
	if !ok || !slices.ContainsFunc(named.Args, isWildcard) {
		return t
	}
	args := slices.Clone(named.Args)
	for i, arg := range args {
		if wildcard, ok := arg.(*Wildcard); ok {
			args[i] = &Variable{Captured: wildcard, Upper: s.Object()}
		}
	}
	for i, arg := range named.Args {
		if wildcard, ok := arg.(*Wildcard); ok {
			bounds := []Type{Subst(named.Class.Params[i].Bound(), named.Class.Params, args)}
			if !wildcard.Super {
				bounds = []Type{wildcard.Bound, bounds[0]}
			}
			args[i].(*Variable).Upper = s.Glb(bounds)
		}
	}
	return &Named{named.Class, args}
}

// Project replaces captured wildcards by what they came from, as the type of a var needs.
func (s *Solver) Project(t Type) Type { return s.project(t, 0) }

func (s *Solver) project(t Type, depth int) Type {
	const deepest = 8 // a capture's bound may mention itself
	switch t := Shallow(t).(type) {
	case *Variable:
		if t.Captured != nil {
			return s.project(t.Bound(), depth)
		}
	case *Named:
		if depth > deepest {
			return t
		}
		return mapParts(t, func(arg Type) Type {
			v, ok := Shallow(arg).(*Variable)
			if ok && v.Captured != nil {
				return v.Captured
			}
			if projected := s.project(arg, depth+1); projected != Shallow(arg) {
				return &Wildcard{Bound: projected}
			}
			return arg
		})
	case *Array:
		return mapParts(t, func(elem Type) Type { return s.project(elem, depth) })
	}
	return Shallow(t)
}

// Castable reports whether a value of type a might also be of type b.
func (s *Solver) Castable(a, b Type) bool {
	switch {
	case a == Invalid || b == Invalid:
		return true
	case a == Void || b == Void:
		return false
	case IsPrimitive(a) && IsPrimitive(b):
		return IsNumeric(a) == IsNumeric(b)
	case IsPrimitive(a):
		return s.Loose(a, b)
	case IsPrimitive(b):
		return s.Loose(a, b) || s.Subtype(s.Box(b), Erase(a))
	}
	return a == Null || b == Null || s.overlap(UpperBound(a), UpperBound(b))
}

func (s *Solver) overlap(a, b Type) bool {
	if _, ok := b.(*Intersection); ok {
		a, b = b, a
	}
	if both, ok := a.(*Intersection); ok {
		return !slices.ContainsFunc(both.Parts, func(part Type) bool { return !s.Castable(part, b) })
	}
	if x, ok := a.(*Array); ok {
		if y, ok := b.(*Array); ok {
			return KindOf(x.Elem) == KindOf(y.Elem) && (KindOf(x.Elem) != ir.Ref || s.Castable(x.Elem, y.Elem))
		}
	}
	x, xNamed := a.(*Named)
	y, yNamed := b.(*Named)
	switch {
	case !xNamed || !yNamed:
		return s.Subtype(a, b) || s.Subtype(b, a)
	case x.Class.Extends(y.Class):
		return !s.distinct(AsSuper(s.Capture(x), y.Class), y)
	case y.Class.Extends(x.Class):
		return !s.distinct(AsSuper(s.Capture(y), x.Class), x)
	}
	return x.Class.IsInterface() && !y.Class.IsFinal() || y.Class.IsInterface() && !x.Class.IsFinal()
}

// distinct reports whether two parameterisations of a class provably differ.
func (s *Solver) distinct(a, b *Named) bool {
	vague := func(t Type) bool {
		_, isVariable := t.(*Variable)
		return isVariable || isWildcard(t)
	}
	for i := range min(len(a.Args), len(b.Args)) {
		if !Any(a.Args[i], vague) && !Any(b.Args[i], vague) && !s.Same(a.Args[i], b.Args[i]) {
			return true
		}
	}
	return false
}

// IsReifiable reports whether all of a type is known at run time.
func IsReifiable(t Type) bool {
	switch t := t.(type) {
	case *Named:
		return !slices.ContainsFunc(t.Args, func(arg Type) bool { return !isUnbounded(arg) })
	case *Array:
		return IsReifiable(t.Elem)
	}
	_, basic := t.(*Basic)
	return basic
}
