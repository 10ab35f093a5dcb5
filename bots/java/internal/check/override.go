package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

func (k *class) checkImplemented() {
	if k.Flags.Has(syntax.Abstract) || k.Kind == syntax.Enum && !k.IsFinal() {
		return
	}
	abstract := k.AbstractMethods()
	if len(abstract) == 0 {
		return
	}
	m := abstract[0]
	if m.Flags.Has(syntax.Static | syntax.Private) {
		return // the mistake is in its modifiers
	}
	if m.Owner == k.Class {
		k.body.errorf(k.At, "%s has the abstract method %s, so it must be abstract too", k.Class, m)
		return
	}
	// A method whose parameter's type is unknown may be the one meant.
	if slices.ContainsFunc(k.Methods(m.Name), func(own *types.Method) bool { return slices.ContainsFunc(own.Params, types.IsInvalid) }) {
		return
	}
	k.body.errorf(k.At, "%s must implement %s of %s", k.Class, m, m.Owner).Hint =
		"add public " + describeMethod(m, types.AsSuper(k.This(), m.Owner))
}

// checkSupersAgree refuses a class that would be, say, both a Comparable<A> and a Comparable<B>.
func (k *class) checkSupersAgree() {
	for _, parent := range k.Parents() {
		for _, super := range parent.Class.Supers() {
			first, second := types.AsSuper(k.This(), super.Class), types.AsSuper(parent, super.Class)
			if !first.IsRaw() && !second.IsRaw() && !types.IsInvalid(first) && !types.IsInvalid(second) && !k.body.Same(first, second) {
				k.body.errorf(k.At, "%s cannot be both %s and %s", k.Class, a(first), a(second))
				return
			}
		}
	}
}

// checkInherited checks the methods that meet in this class without being declared in it.
func (k *class) checkInherited() {
	for _, parent := range k.Parents()[min(1, len(k.Parents())):] {
		for _, super := range parent.Class.Supers() {
			if !super.Class.IsInterface() {
				continue
			}
			for _, name := range super.Class.MethodNames() {
				for _, m := range super.Class.Methods(name) {
					k.checkMeeting(m)
				}
			}
		}
	}
}

func (k *class) checkMeeting(m *types.Method) {
	if m.Flags.Has(syntax.Static | syntax.Private) {
		return
	}
	for _, chosen := range k.VisibleMethods(m.Name) {
		switch {
		case chosen.Owner == k.Class, chosen.Owner.Extends(m.Owner), chosen.IsInternal(), !k.SameSignature(chosen, m):
		case !chosen.Owner.IsInterface() && !chosen.Flags.Has(syntax.Private|syntax.Abstract) && !k.IsInterface():
			k.checkOverride(k.At, chosen, m)
		case chosen.Owner.IsInterface() && (!m.IsAbstract() || !chosen.IsAbstract()):
			k.body.errorf(k.At, "%s inherits %s from both %s and %s", k.Class, m, chosen.Owner, m.Owner).Hint = "override it, to say which applies"
		case types.KindOf(chosen.Result) != types.KindOf(m.Result):
			k.body.errorf(k.At, "%s inherits %s from both %s and %s, with different results", k.Class, m, chosen.Owner, m.Owner)
		}
	}
}

func (k *class) checkOverrides(m *method) {
	s := k.body
	overrides := slices.ContainsFunc(m.Params, types.IsInvalid) || s.isOrphan(k.Class)
	if f := k.Field(m.Name); k.Kind == syntax.Record && f != nil && !f.IsStatic() && len(m.Params) == 0 {
		if overrides = true; !m.Flags.Has(syntax.Public) || !s.Same(m.Result, f.Resolved().Type) {
			s.errorf(m.At, "a record's %s() must be public and return %s", m.Name, f.Type)
		}
	}
	for _, super := range k.Supers()[1:] {
		for _, other := range super.Class.Methods(m.Name) {
			skipped := other.IsStatic() && super.Class.IsInterface() || k.IsInterface() && other.Flags.Has(syntax.Protected)
			if !skipped && m.CanOverride(other) && k.SameSignature(m.Method, other) {
				overrides = true
				k.checkOverride(m.At, m.Method, other)
			}
		}
	}
	if at := isAnnotated(m.decl.Modifiers, "Override"); at != nil && !overrides {
		s.errorf(at.Span, "%s is marked @Override, but there is no such method to override", m).Hint = k.overrideHint(m.Method)
	} else if k.diamond && !overrides && !m.Flags.Has(syntax.Private) && !s.trusted() {
		s.errorf(m.At, "%s overrides nothing, which a class made with <> does not allow", m).Hint = "check its name, or make it private"
	}
}

func openness(flags syntax.Modifier) int {
	return slices.Index([]syntax.Modifier{syntax.Private, 0, syntax.Protected, syntax.Public}, flags&access)
}

func (k *class) checkOverride(at syntax.Span, m, other *types.Method) {
	s := k.body
	view := types.AsSuper(k.This(), other.Owner)
	switch {
	case m.IsStatic() && !other.IsStatic():
		s.errorf(at, "%s cannot be static, because it overrides a method of %s", m, other.Owner)
	case !m.IsStatic() && other.IsStatic():
		s.errorf(at, "%s cannot override the static method of %s", m, other.Owner)
	case m.Owner == k.Class && !s.trusted() && k.clashes(m, other, view):
		k.leavesUnimplemented(at, other, view)
		s.errorf(at, "%s neither overrides %s of %s nor differs enough from it", m, candidate{method: other, owner: view}, other.Owner).Hint =
			"give it the same parameter types, or another name"
	case m.Flags.Has(syntax.Default) && !other.Owner.IsInterface():
		s.errorf(at, "a default method cannot override %s of Object", other)
	case other.Flags.Has(syntax.Final):
		s.errorf(at, "%s is final in %s, so it cannot be overridden", other, other.Owner).Hint = "give your method another name"
	case openness(m.Flags) < openness(other.Flags) && !s.trusted():
		d := s.errorf(at, "%s must be at least as open as the method of %s that it overrides", m, other.Owner)
		if d.Hint = "remove private"; other.Flags.Has(access) {
			d.Hint = "make it " + (other.Flags & access).String()
		}
	case !k.resultFits(m, other, view):
		k.leavesUnimplemented(at, other, view)
		s.errorf(at, "%s must return %s, as the method of %s that it overrides does", m, view.Subst(other.Result), other.Owner)
	case !s.trusted():
		for _, thrown := range m.Throws {
			allows := func(t types.Type) bool { return s.Subtype(types.Erase(thrown), types.Erase(view.Subst(t))) }
			if types.IsChecked(thrown) && !slices.ContainsFunc(other.Throws, allows) {
				s.errorf(at, "%s cannot throw %s, because the method of %s that it overrides does not", m, thrown, other.Owner).Hint =
					"catch the exception inside the method"
			}
		}
	}
}

// leavesUnimplemented blames the class too, as javac does, when its attempt at an abstract method does not count.
func (k *class) leavesUnimplemented(attempt syntax.Span, m *types.Method, view *types.Named) {
	if m.IsAbstract() && !k.Flags.Has(syntax.Abstract) && attempt != k.At {
		k.body.errorf(k.At, "%s must implement %s of %s, and its method on line %d does not match", k.Class, m, m.Owner, k.Line(attempt)).Hint =
			"it must be " + describeMethod(m, view)
	}
}

// clashes reports whether two methods have the same parameters only once their generics are erased.
func (k *class) clashes(m, other *types.Method, view *types.Named) bool {
	same := func(mine, theirs types.Type) bool {
		if theirs = view.Subst(theirs); len(m.TypeParams) == len(other.TypeParams) {
			theirs = types.Subst(theirs, other.TypeParams, types.AsTypes(m.TypeParams))
		}
		return k.body.Same(mine, theirs)
	}
	erased := func(mine, theirs types.Type) bool { return k.body.Same(mine, types.Erase(view.Subst(theirs))) }
	return !slices.EqualFunc(m.Params, other.Params, same) && !slices.EqualFunc(m.Params, other.Params, erased) &&
		!slices.ContainsFunc(other.Params, func(t types.Type) bool { return len(other.TypeParams) > len(m.TypeParams) && !types.IsReifiable(t) })
}

func (k *class) resultFits(m, other *types.Method, view *types.Named) bool {
	mine, theirs := types.AsSuper(k.This(), m.Owner).Subst(m.Result), view.Subst(other.Result)
	if !types.IsReference(mine) || !types.IsReference(theirs) {
		return k.body.Same(mine, theirs)
	}
	if len(m.TypeParams) == len(other.TypeParams) {
		theirs = types.Subst(theirs, other.TypeParams, types.AsTypes(m.TypeParams))
	} else {
		theirs = types.Erase(theirs)
	}
	return k.body.Strict(mine, theirs)
}
