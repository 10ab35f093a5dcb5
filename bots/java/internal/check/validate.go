package check

import (
	"math/bits"
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

const access = syntax.Public | syntax.Protected | syntax.Private

func (s *scope) checkModifiers(name syntax.Ident, mods syntax.Modifiers, allowed syntax.Modifier) {
	for _, annotation := range mods.Annotations {
		s.typ(annotation)
	}
	switch flags := mods.Flags; {
	case s.trusted():
	case flags.Has(syntax.Native):
		s.errorf(name.Span, "native methods are not available to bots")
	case flags&^allowed != 0:
		s.errorf(name.Span, "%s cannot be %s", name.Name, flags&^allowed)
	case bits.OnesCount16(uint16(flags&access)) > 1:
		s.errorf(name.Span, "%s can be only one of public, protected and private", name.Name)
	case flags.Has(syntax.Abstract) && flags.Has(syntax.Final):
		s.errorf(name.Span, "%s cannot be both abstract and final", name.Name)
	}
}

func isAnnotated(mods syntax.Modifiers, name string) *syntax.Type {
	for _, annotation := range mods.Annotations {
		if annotation.Parts[len(annotation.Parts)-1].Name == name {
			return annotation
		}
	}
	return nil
}

// validate checks the class as a whole.
func (k *class) validate() {
	s := k.body
	allowed := syntax.Strictfp
	switch k.Kind {
	case syntax.Class:
		allowed |= syntax.Final | syntax.Abstract | syntax.Sealed | syntax.NonSealed
	case syntax.Interface:
		allowed |= syntax.Abstract | syntax.Sealed | syntax.NonSealed
	case syntax.Record:
		allowed |= syntax.Final
	}
	if k.outer == nil {
		allowed |= syntax.Public
	} else if !k.Local {
		allowed |= access | syntax.Static
	}
	k.header.checkModifiers(k.decl.Ident, k.decl.Modifiers, allowed)
	if s.isOrphan(k.Class) {
		return
	}
	if len(k.decl.Components) > maxParams {
		s.errorf(k.At, "a record can have at most %d components", maxParams)
	}
	if at := isAnnotated(k.decl.Modifiers, "FunctionalInterface"); at != nil && k.FunctionalMethod() == nil {
		s.errorf(at.Span, "a functional interface has exactly one abstract method")
	}
	if len(k.Params) > 0 && k.Extends(s.Lang("Throwable")) {
		s.errorf(k.At, "a generic class cannot be an exception")
	}
	for _, super := range k.Supers() {
		if s.at = k.At; !super.Class.Library && super.Class != k.Class {
			s.expand(2 * len(declarationOf(super.Class).decl.Members))
		}
	}
	k.checkImplemented()
	k.checkInherited()
}

func (k *class) checkImplemented() {
	if k.Flags.Has(syntax.Abstract) || k.Kind == syntax.Enum && k.allConstantsHaveBodies() {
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

func (k *class) allConstantsHaveBodies() bool {
	return !k.IsFinal() && !slices.ContainsFunc(k.decl.Members, func(m syntax.Member) bool {
		constant, ok := m.(*syntax.EnumConstant)
		return ok && constant.Body == nil
	})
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
		case !chosen.Owner.IsInterface() && !chosen.Flags.Has(syntax.Private) && !k.IsInterface():
			k.checkOverride(k.At, chosen, m)
		case chosen.Owner.IsInterface() && (!m.IsAbstract() || !chosen.IsAbstract()):
			k.body.errorf(k.At, "%s inherits %s from both %s and %s", k.Class, m, chosen.Owner, m.Owner).Hint = "override it, to say which applies"
		case types.KindOf(chosen.Result) != types.KindOf(m.Result):
			k.body.errorf(k.At, "%s inherits %s from both %s and %s, with different results", k.Class, m, chosen.Owner, m.Owner)
		}
	}
}

func (k *class) validateMember(member syntax.Member) {
	s := k.body
	switch member := member.(type) {
	case *syntax.VarDecl:
		s.checkModifiers(member.Ident, member.Modifiers, access|syntax.Static|syntax.Final|syntax.Transient|syntax.Volatile)
		if k.Kind == syntax.Record && !member.Flags.Has(syntax.Static) {
			s.errorf(member.Span, "a record's fields go in the parentheses after its name")
		} else if k.IsInterface() && member.Init == nil {
			s.errorf(member.Span, "a field of an interface is a constant, so it needs a value")
		}
	case *syntax.Initializer:
		if k.IsInterface() || k.Kind == syntax.Record && !member.Static {
			s.errorf(member.Span, "%s cannot have an initialiser block", k.Class)
		}
	case *syntax.MethodDecl:
		if m := k.declared(member); m != nil {
			k.validateMethod(m)
		}
	}
}

func (k *class) validateMethod(m *method) {
	s, decl := m.scope, m.decl
	allowed := access | syntax.Static | syntax.Final | syntax.Abstract | syntax.SynchronizedMethod | syntax.Strictfp
	switch isConstructor := decl.Result == nil; {
	case isConstructor && k.Kind == syntax.Enum:
		allowed = syntax.Private
	case isConstructor:
		allowed = access
	case k.IsInterface():
		allowed = syntax.Public | syntax.Private | syntax.Static | syntax.Abstract | syntax.Default | syntax.Strictfp
	}
	s.checkModifiers(decl.Ident, decl.Modifiers, allowed)
	switch {
	case decl.Result == nil && (k.IsInterface() || k.Name == ""):
		s.errorf(m.At, "%s cannot have a constructor", k.Class)
	case m.IsAbstract() && m.Flags.Has(syntax.Private|syntax.Static):
		s.errorf(m.At, "an abstract method cannot be %s", m.Flags&(syntax.Private|syntax.Static))
	case m.IsAbstract() && decl.Body != nil && k.IsInterface():
		s.errorf(m.At, "this method of an interface cannot have a body").Hint = "make it default, or end it with a ;"
	case m.IsAbstract() && decl.Body != nil:
		s.errorf(m.At, "an abstract method cannot have a body")
	case decl.Body == nil && !m.Flags.Has(syntax.Abstract|syntax.Native):
		s.errorf(m.At, "the method %s has no body", decl.Name).Hint = "remove the ; after its ), and put its statements in braces"
	}
	for _, param := range m.TypeParams {
		param.Bound()
	}
	for i, thrown := range m.Throws {
		s.checkThrowable(decl.Throws[i].Span, thrown)
	}
	if decl.Result != nil {
		k.checkOverrides(m)
	}
}

func (s *scope) checkThrowable(at syntax.Span, t types.Type) bool {
	ok := s.Subtype(t, s.Lang("Throwable").Raw())
	if !ok {
		s.errorf(at, "%s is not an exception", t)
	}
	return ok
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
		s.errorf(at, "%s neither overrides %s of %s nor differs enough from it", m, candidate{method: other, owner: view}, other.Owner).Hint =
			"give it the same parameter types, or another name"
	case other.Flags.Has(syntax.Final):
		s.errorf(at, "%s is final in %s, so it cannot be overridden", other, other.Owner).Hint = "give your method another name"
	case openness(m.Flags) < openness(other.Flags) && !s.trusted():
		d := s.errorf(at, "%s must be at least as open as the method of %s that it overrides", m, other.Owner)
		if d.Hint = "remove private"; other.Flags.Has(access) {
			d.Hint = "make it " + (other.Flags & access).String()
		}
	case !k.resultFits(m, other, view):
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
