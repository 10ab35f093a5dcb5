package check

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

const (
	// maxSupertypes keeps every walk of a class's ancestry short.
	maxSupertypes = 200

	// inheritanceWeight is what resolving one declaration from within another counts towards maxDepth.
	inheritanceWeight = 6
)

func (k *class) Parents() []*types.Named {
	stack.Use(4)
	s := k.header
	if k.parents != nil || k.Library && k.Binary == "java.lang.Object" {
		return k.parents
	}
	s.descend(inheritanceWeight)
	defer s.descend(-inheritanceWeight)
	defer s.reopenHeaders()() // A extends Builder<A> cannot be judged until A has its parent
	k.parents, k.resolving = []*types.Named{k.defaultSuper()}, true
	parents := slices.Clone(k.parents)
	if k.decl.Extends != nil {
		if super := k.parent(k.decl.Extends, false); super != nil {
			parents[0] = super
		}
	}
	for _, written := range k.decl.Implements {
		parent := k.parent(written, true)
		if parent != nil && slices.ContainsFunc(parents, func(p *types.Named) bool { return p.Class == parent.Class }) {
			s.errorf(written.Span, "%s is listed twice", parent.Class)
		} else if parent != nil {
			parents = append(parents, parent)
		}
	}
	k.parents, k.resolving = parents, false
	k.limitAncestry()
	return k.parents
}

func (k *class) limitAncestry() {
	if k.Library {
		return
	}
	tooBig := func(super *types.Named) bool { return types.TooBig(super) }
	if supers := k.Supers(); len(supers) > maxSupertypes || slices.ContainsFunc(supers, tooBig) {
		k.header.at = k.At
		panic(types.TooComplex{})
	}
}

func (k *class) defaultSuper() *types.Named {
	switch k.Kind {
	case syntax.Enum:
		return &types.Named{Class: k.header.Lang("Enum"), Args: []types.Type{k.This()}}
	case syntax.Record:
		return k.header.Lang("Record").Raw()
	}
	return k.header.Object()
}

// parent resolves one supertype. It is nil after a mistake, and the class is then open to any member.
func (k *class) parent(written *syntax.Type, wantInterface bool) *types.Named {
	s := k.header
	t := s.typ(written)
	parent, ok := t.(*types.Named)
	switch {
	case t == types.Invalid:
	case !ok:
		s.errorf(written.Span, "%s is not a class or an interface", t)
	case declarationOf(parent.Class).resolving:
		s.errorf(parent.Class.At, "%s cannot inherit from itself", parent.Class.Name)
	case wantInterface && !parent.Class.IsInterface():
		s.errorf(written.Span, "%s is a class, not an interface", parent.Class).Hint = "a class extends a class, and implements an interface"
	case !wantInterface && parent.Class.IsInterface():
		s.errorf(written.Span, "%s is an interface, not a class", parent.Class).Hint = "write implements " + parent.Class.Name
	case s.checkExtensible(written.Span, parent):
		parent.Class.Parents()
		k.extend(parent.Class)
		return parent
	}
	s.unknown[orphanKey(k.Class)] = true
	return nil
}

// orphanKey marks, among the unknown names, a class whose parent is one of them.
func orphanKey(class *types.Class) string { return "parent of " + class.Binary }

// isOrphan reports whether a class may have members that cannot be seen because of a reported mistake.
func (c *checker) isOrphan(class *types.Class) bool {
	return slices.ContainsFunc(class.Supers(), func(super *types.Named) bool { return c.unknown[orphanKey(super.Class)] })
}

func (s *scope) checkExtensible(at syntax.Span, parent *types.Named) bool {
	switch class := parent.Class; {
	case class.IsFinal():
		s.errorf(at, "%s is final, so no class can extend it", class)
	case class.Kind == syntax.Enum, types.Is(parent, "java.lang.Enum"), types.Is(parent, "java.lang.Record"):
		s.errorf(at, "no class can extend %s", class)
	case hasWildcard(parent):
		s.errorf(at, "a ? cannot be used here")
	default:
		return true
	}
	return false
}

func hasWildcard(t *types.Named) bool {
	return slices.ContainsFunc(t.Args[:min(len(t.Args), t.Class.OwnParams)], func(arg types.Type) bool {
		_, ok := arg.(*types.Wildcard)
		return ok
	})
}

func (k *class) extend(parent *types.Class) {
	parent.Extended = !parent.Library
	k.willCreate(parent)
}
