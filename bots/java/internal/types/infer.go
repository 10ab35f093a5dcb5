package types

import (
	"slices"

	"botarena/bots/java/internal/stack"
)

// Unknown is an inference variable: a type argument that is being worked out.
type Unknown struct {
	Param  *Variable
	Thrown bool // it stands in a throws clause

	value        Type // once known; it may mention other Unknowns
	lower, upper []Type
	solving      bool
}

// change is an Unknown's state before it was narrowed.
type change struct {
	unknown      *Unknown
	lower, upper int
}

// Shallow follows a solved Unknown to its value.
func Shallow(t Type) Type {
	for {
		u, ok := t.(*Unknown)
		if !ok || u.value == nil {
			return t
		}
		t = u.value
	}
}

func isUnknown(t Type) bool {
	_, ok := Shallow(t).(*Unknown)
	return ok
}

// Fresh returns an Unknown for each type parameter, within its bound. Bounds pass through view first.
func (s *Solver) Fresh(params []*Variable, view func(Type) Type) []Type {
	unknowns := make([]Type, len(params))
	for i, param := range params {
		unknowns[i] = &Unknown{Param: param}
	}
	for i, param := range params {
		for _, bound := range flatten([]Type{param.Bound()}) {
			s.Subtype(unknowns[i], view(Subst(bound, params, unknowns)))
		}
	}
	return unknowns
}

// Mark names the present state of all Unknowns, for Undo.
func (s *Solver) Mark() int { return len(s.trail) }

// Undo takes back all that was learnt since a Mark.
func (s *Solver) Undo(mark int) {
	for _, c := range slices.Backward(s.trail[mark:]) {
		u := c.unknown
		u.value, u.lower, u.upper = nil, u.lower[:c.lower], u.upper[:c.upper]
	}
	s.trail = s.trail[:mark]
}

// Try keeps what an attempt learns only if it succeeds.
func (s *Solver) Try(attempt func() bool) bool {
	mark := s.Mark()
	ok := attempt()
	if !ok {
		s.Undo(mark)
	}
	return ok
}

// Probe reports whether an attempt would succeed, and keeps nothing.
func (s *Solver) Probe(attempt func() bool) bool {
	defer s.Undo(s.Mark())
	return attempt()
}

func (s *Solver) record(u *Unknown) {
	s.trail = append(s.trail, change{u, len(u.lower), len(u.upper)})
}

func (s *Solver) has(bounds []Type, t Type) bool {
	return slices.ContainsFunc(bounds, func(bound Type) bool { return s.identical(bound, t) })
}

// agree checks a lower bound against an upper one. Two Unknowns need no direct
// link, because every real bound is passed along the chain between them.
func (s *Solver) agree(lower, upper Type) bool {
	if isUnknown(lower) && isUnknown(upper) {
		return true
	}
	unchecked := s.Unchecked
	defer func() { s.Unchecked = unchecked }()
	return s.Strict(lower, upper)
}

func (s *Solver) addLower(u *Unknown, t Type) bool {
	if u.value != nil {
		return s.Subtype(t, u)
	}
	if s.has(u.lower, t) {
		return true
	}
	s.record(u)
	u.lower = append(u.lower, t)
	return !slices.ContainsFunc(u.upper, func(upper Type) bool { return !s.agree(t, upper) })
}

func (s *Solver) addUpper(u *Unknown, t Type) bool {
	if s.has(u.upper, t) {
		return true
	}
	s.record(u)
	others := u.upper
	u.upper = append(u.upper, t)
	return !slices.ContainsFunc(others, func(other Type) bool { return !s.shareSubtype(t, other) }) &&
		!slices.ContainsFunc(u.lower, func(lower Type) bool { return !s.agree(lower, t) })
}

// shareSubtype demands what must hold for one type to extend both a and b.
func (s *Solver) shareSubtype(a, b Type) bool {
	x, xNamed := Shallow(a).(*Named)
	y, yNamed := Shallow(b).(*Named)
	if !xNamed || !yNamed {
		return true
	}
	if !x.Class.IsInterface() && !y.Class.IsInterface() && !x.Class.Extends(y.Class) && !y.Class.Extends(x.Class) {
		return false
	}
	for _, super := range x.Class.Supers() {
		if len(super.Args) == 0 || !y.Class.Extends(super.Class) {
			continue
		}
		mine, theirs := AsSuper(x, super.Class).Args, AsSuper(y, super.Class).Args
		for i := range min(len(mine), len(theirs)) {
			if !Any(mine[i], isWildcard) && !Any(theirs[i], isWildcard) && !s.Same(mine[i], theirs[i]) {
				return false
			}
		}
	}
	return true
}

func (s *Solver) bind(u *Unknown, t Type) bool {
	if !IsReference(t) || isWildcard(t) || s.mentions(t, u) {
		return false
	}
	s.record(u)
	u.value = t
	return !slices.ContainsFunc(u.lower, func(lower Type) bool { return !s.rebound(lower, t) }) &&
		!slices.ContainsFunc(u.upper, func(upper Type) bool { return !s.rebound(t, upper) })
}

func (s *Solver) rebound(lower, upper Type) bool {
	if isUnknown(lower) && isUnknown(upper) {
		return s.Subtype(lower, upper)
	}
	return s.agree(lower, upper)
}

// mentions also looks through the bounds of captures, where a cycle would have no end.
func (s *Solver) mentions(t Type, u *Unknown) bool {
	return Any(t, func(part Type) bool {
		s.tick()
		v, ok := part.(*Variable)
		return part == u || ok && v.Captured != nil && s.mentions(v.Captured, u)
	})
}

// IsProper reports whether t has no unsolved Unknown in it.
func (s *Solver) IsProper(t Type) bool {
	return !Any(t, func(part Type) bool { s.tick(); return isUnknown(part) })
}

// Solve settles every Unknown in t, and returns t without them.
func (s *Solver) Solve(t Type) Type {
	stack.Use(4)
	s.depth++
	s.tick()
	defer func() { s.depth-- }()
	for {
		u, ok := Shallow(t).(*Unknown)
		if !ok {
			if v, ok := Shallow(t).(*Variable); ok && v.Captured != nil {
				s.Solve(v.Captured)
			}
			return mapParts(Shallow(t), s.Solve)
		}
		if u.solving {
			return Erase(u.Param)
		}
		s.settle(u)
	}
}

// settle gives an Unknown the least type above its lower bounds, or failing those the greatest below its upper ones.
func (s *Solver) settle(u *Unknown) {
	u.solving = true
	choice := s.choose(u)
	u.solving = false
	if u.value != nil || s.Try(func() bool { return s.bind(u, choice) }) {
		return
	}
	// The bounds were consistent, so only the approximation in the choice is at
	// fault. Erasure's casts keep the running program safe either way.
	if s.mentions(choice, u) {
		choice = Erase(choice)
	}
	s.record(u)
	u.value = choice
}

func (s *Solver) choose(u *Unknown) Type {
	if lower := s.solved(u.lower); lower != nil {
		return s.Lub(lower)
	}
	for _, upper := range u.upper {
		if above, ok := Shallow(upper).(*Unknown); ok && s.hasReal(above.lower) {
			s.Solve(above)
		}
	}
	upper := s.solved(u.upper)
	if unchecked := s.Lang("RuntimeException"); u.Thrown && unchecked != nil &&
		!slices.ContainsFunc(upper, func(t Type) bool { return !s.Subtype(unchecked.Raw(), t) }) {
		return unchecked.Raw()
	}
	return s.Glb(upper)
}

// solved returns the proper bounds or, if there are none, the others with their Unknowns settled.
func (s *Solver) solved(bounds []Type) []Type {
	var proper, others []Type
	for _, bound := range bounds {
		if s.IsProper(bound) {
			proper = append(proper, s.Solve(bound))
		} else if !isUnknown(bound) {
			others = append(others, bound)
		}
	}
	if proper != nil && others == nil {
		return proper
	}
	for _, bound := range others {
		if !s.circular(bound) {
			proper = append(proper, s.Solve(bound))
		}
	}
	if proper == nil && others != nil {
		return []Type{Erase(others[0])}
	}
	return proper
}

func (s *Solver) circular(t Type) bool {
	return Any(t, func(part Type) bool { u, ok := part.(*Unknown); return ok && u.solving })
}

func (s *Solver) hasReal(bounds []Type) bool {
	return slices.ContainsFunc(bounds, func(bound Type) bool { return !isUnknown(bound) })
}

// Informed reports whether something more than its declaration is known of each Unknown in t.
func (s *Solver) Informed(t Type) bool { return s.informed(t, 0) }

func (s *Solver) informed(t Type, depth int) bool {
	const deepest = 4 // bounds may mention each other
	return !Any(t, func(part Type) bool {
		s.tick()
		u, ok := part.(*Unknown)
		if !ok {
			return false
		}
		if s.hasReal(u.lower) && depth < deepest {
			return !slices.ContainsFunc(u.lower, func(bound Type) bool { return !isUnknown(bound) && s.informed(bound, depth+1) })
		}
		return !slices.ContainsFunc(u.upper, s.IsProper)
	})
}

// BoxBound returns a box class among an Unknown's bounds, or nil.
func (u *Unknown) BoxBound() Type {
	for _, bound := range slices.Concat(u.lower, u.upper) {
		if !isUnknown(bound) && IsPrimitive(Unbox(bound)) {
			return Shallow(bound)
		}
	}
	return nil
}

// Poison makes every Unknown in t Invalid, after a mistake in what should have settled it.
func (s *Solver) Poison(t Type) {
	Any(t, func(part Type) bool {
		if u, ok := part.(*Unknown); ok {
			s.record(u)
			u.value = Invalid
		}
		return false
	})
}

// UpperBounds returns the types that an Unknown is known to extend.
func (u *Unknown) UpperBounds() []Type { return slices.DeleteFunc(slices.Clone(u.upper), isUnknown) }
