package types

import "slices"

// Glb returns the greatest type that is a subtype of all the given ones. It
// compares only their classes, so it never narrows an Unknown.
func (s *Solver) Glb(list []Type) Type {
	var parts []Type
	for _, t := range flatten(list) {
		if slices.ContainsFunc(parts, func(kept Type) bool { return s.implies(kept, t) }) {
			continue
		}
		parts = slices.DeleteFunc(parts, func(kept Type) bool { return s.implies(t, kept) })
		parts = append(parts, t)
	}
	return s.intersect(parts)
}

func flatten(list []Type) []Type {
	var flat []Type
	for _, t := range list {
		if both, ok := Shallow(t).(*Intersection); ok {
			flat = append(flat, both.Parts...)
		} else {
			flat = append(flat, Shallow(t))
		}
	}
	return flat
}

// implies reports whether being an a makes being a b redundant.
func (s *Solver) implies(a, b Type) bool {
	switch b := b.(type) {
	case *Named:
		super := AsSuper(a, b.Class)
		return IsObject(b) || super != nil && (!super.IsRaw() || b.IsRaw() || ClassOf(a) != b.Class)
	case *Unknown:
		return a == b
	}
	return s.IsProper(a) && s.IsProper(b) && s.Subtype(a, b)
}

func (s *Solver) intersect(parts []Type) Type {
	switch len(parts) {
	case 0:
		return s.Object()
	case 1:
		return parts[0]
	}
	isClass := func(t Type) bool { class := ClassOf(t); return class == nil || !class.IsInterface() }
	if i := slices.IndexFunc(parts, isClass); i > 0 {
		parts[0], parts[i] = parts[i], parts[0]
	}
	return &Intersection{parts}
}

// Lub returns the least type of which all the given reference types are subtypes.
func (s *Solver) Lub(list []Type) Type { return s.lub(list, 0) }

func (s *Solver) lub(list []Type, depth int) Type {
	best := list[0]
	for _, t := range list {
		if s.Subtype(best, t) || s.rawOf(best, t) {
			best = t
		}
	}
	if !slices.ContainsFunc(list, func(t Type) bool { return !s.Strict(t, best) }) {
		return best
	}
	list = slices.DeleteFunc(slices.Clone(list), func(t Type) bool { return t == Null })
	if elems := elementsOf(list); elems != nil {
		return &Array{s.lub(elems, depth)}
	}
	var parts []Type
	for _, class := range sharedClasses(list[0], list[1:]) {
		parts = append(parts, s.mergeArgs(class, list, depth))
	}
	return s.intersect(parts)
}

func (s *Solver) rawOf(t, raw Type) bool {
	named, ok := raw.(*Named)
	return ok && named.IsRaw() && AsSuper(t, named.Class) != nil
}

// elementsOf returns the element types if all are arrays of references.
func elementsOf(list []Type) []Type {
	var elems []Type
	for _, t := range list {
		array, ok := UpperBound(t).(*Array)
		if !ok || !IsReference(array.Elem) {
			return nil
		}
		elems = append(elems, array.Elem)
	}
	return elems
}

// Classes returns the classes whose members a value of type t has: more than one for an intersection.
func Classes(t Type) []*Class {
	switch t := UpperBound(t).(type) {
	case *Named:
		return []*Class{t.Class}
	case *Intersection:
		var classes []*Class
		for _, part := range t.Parts {
			classes = append(classes, Classes(part)...)
		}
		return classes
	}
	return nil
}

// sharedClasses returns the most specific classes that all the types extend.
func sharedClasses(first Type, rest []Type) []*Class {
	var shared []*Class
	for _, class := range Classes(first) {
		for _, super := range class.Supers() {
			if slices.ContainsFunc(rest, func(t Type) bool { return AsSuper(t, super.Class) == nil }) ||
				slices.ContainsFunc(shared, func(kept *Class) bool { return kept.Extends(super.Class) }) {
				continue
			}
			shared = append(slices.DeleteFunc(shared, super.Class.Extends), super.Class)
		}
	}
	return shared
}

// mergeArgs parameterises a shared class so that it covers all the types.
func (s *Solver) mergeArgs(class *Class, list []Type, depth int) Type {
	if len(class.Params) == 0 {
		return class.Raw()
	}
	columns := make([][]Type, len(class.Params))
	for _, t := range list {
		super := AsSuper(s.Capture(t), class)
		if super.IsRaw() {
			return super
		}
		for i, arg := range super.Args {
			columns[i] = append(columns[i], arg)
		}
	}
	args := make([]Type, len(columns))
	for i, column := range columns {
		const deepest = 2 // Comparable<? extends Comparable<? extends ...>> has no end
		switch {
		case !slices.ContainsFunc(column, func(arg Type) bool { return !s.identical(arg, column[0]) }):
			args[i] = column[0]
		case depth >= deepest:
			args[i] = &Wildcard{Bound: s.Object()}
		default:
			args[i] = &Wildcard{Bound: s.lub(column, depth+1)}
		}
	}
	return &Named{class, args}
}

// Ground returns the parameterisation without wildcards that a lambda takes for its target.
func (s *Solver) Ground(target *Named) *Named {
	args := slices.Clone(target.Args)
	for i, arg := range args {
		if wildcard, ok := arg.(*Wildcard); ok {
			if args[i] = wildcard.Bound; isUnbounded(arg) {
				args[i] = Erase(target.Class.Params[i])
			}
		}
	}
	return &Named{target.Class, args}
}
