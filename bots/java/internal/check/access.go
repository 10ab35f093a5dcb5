package check

import (
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

func (c *checker) isInternal(class *types.Class) bool {
	return class.Library && !c.trusted() && !class.Flags.Has(syntax.Public|syntax.Protected)
}

// canAccess reports whether a member may be used here, on a receiver of the given type if not nil.
func (s *scope) canAccess(member *types.Member, receiver types.Type) bool {
	switch {
	case s.trusted(), member.Flags.Has(syntax.Public):
		return true
	case member.Flags.Has(syntax.Private):
		return !member.Owner.Library && s.class != nil && outermost(s.class.Class) == outermost(member.Owner)
	case !member.Owner.Library:
		return true
	case !member.Flags.Has(syntax.Protected):
		return false
	}
	for k := s.class; k != nil; k = k.outer {
		if k.Extends(member.Owner) && (receiver == nil || member.IsStatic() || types.AsSuper(receiver, k.Class) != nil) {
			return true
		}
	}
	return false
}

func outermost(class *types.Class) *types.Class {
	for class.Outer != nil {
		class = class.Outer
	}
	return class
}

func (s *scope) inaccessible(at syntax.Span, what string, member *types.Member) {
	if member.Flags.Has(syntax.Protected) {
		s.errorf(at, "%s is protected in %s, so a class can use it only on objects of its own kind", what, member.Owner)
		return
	}
	d := s.errorf(at, "%s is private in %s", what, member.Owner)
	if !member.Owner.Library {
		d.Hint = "remove private, or reach it through a method of " + member.Owner.String()
	}
}
