package check

import (
	"math/bits"
	"slices"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

const access = syntax.Public | syntax.Protected | syntax.Private

func (s *scope) checkModifiers(name syntax.Ident, mods syntax.Modifiers, allowed syntax.Modifier) {
	for i, annotation := range mods.Annotations {
		s.typ(annotation)
		if earlier := (syntax.Modifiers{Annotations: mods.Annotations[max(0, i-1):i]}); isAnnotated(earlier, annotation.Parts[0].Name) != nil {
			s.errorf(annotation.Span, "this annotation is written twice")
		}
	}
	// Only a method may be synchronized, or an interface's method default.
	if at := isAnnotated(mods, "Override"); at != nil && !allowed.Has(syntax.SynchronizedMethod|syntax.Default) {
		s.errorf(at.Span, "@Override goes only before a method")
	}
	switch flags := mods.Flags; {
	case s.trusted():
	case flags.Has(syntax.Native):
		s.errorf(name.Span, "native methods are not available to bots").Code = diag.Unavailable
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
	k.checkSupersAgree()
	k.checkImplemented()
	k.checkInherited()
}

func (k *class) validateMember(member syntax.Member) {
	s := k.body
	switch member := member.(type) {
	case *syntax.VarDecl:
		allowed := syntax.Public | syntax.Static | syntax.Final
		if !k.IsInterface() {
			allowed |= access | syntax.Transient | syntax.Volatile
		}
		s.checkModifiers(member.Ident, member.Modifiers, allowed)
		if k.Kind == syntax.Record && !member.Flags.Has(syntax.Static) {
			s.errorf(member.Span, "a record's fields go in the parentheses after its name")
		} else if k.IsInterface() && member.Init == nil {
			s.errorf(member.Span, "a field of an interface is a constant, so it needs a value")
		}
	case *syntax.EnumConstant:
		if member.Body == nil && !k.IsFinal() && len(k.AbstractMethods()) > 0 {
			s.errorf(member.Span, "%s needs a body in braces that implements %s", member.Name, k.AbstractMethods()[0])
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
	case k.Kind == syntax.Enum && m.Name == "values" && len(m.Params) == 0,
		k.Kind == syntax.Enum && m.Name == "valueOf" && len(m.Params) == 1 && types.IsString(m.Params[0]):
		s.errorf(m.At, "every enum has %s already", m).Hint = "give your method another name"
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
	} else if k.Kind == syntax.Record && k.isCanonical(m.Method) {
		k.validateCanonical(m)
	}
}

func (k *class) validateCanonical(m *method) {
	switch {
	case openness(m.Flags) < openness(k.Flags):
		k.body.errorf(m.At, "this constructor must be at least as open as its record").Hint = "make it public"
	case !slices.EqualFunc(m.ParamNames, k.components(), func(name string, f *types.Field) bool { return name == f.Name }):
		k.body.errorf(m.At, "this constructor's parameters must have the same names as the record's fields")
	case len(m.Throws) > 0:
		k.body.errorf(m.At, "a record's main constructor cannot have a throws clause")
	}
}

func (s *scope) checkThrowable(at syntax.Span, t types.Type) bool {
	ok := s.Subtype(t, s.Lang("Throwable").Raw())
	if !ok {
		s.errorf(at, "%s is not an exception", t)
	}
	return ok
}
