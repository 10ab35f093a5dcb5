package types

import (
	"slices"

	"botarena/bots/java/internal/syntax"
)

// SameSignature reports whether, as members of the class, m has the parameters that it needs to override other.
func (c *Class) SameSignature(m, other *Method) bool {
	if len(m.Params) != len(other.Params) {
		return false
	}
	mine, theirs := c.seenAs(m.Owner), c.seenAs(other.Owner)
	same := func(a, b Type) bool { return SameErasure(mine.Subst(a), theirs.Subst(b)) }
	return slices.EqualFunc(m.Params, other.Params, same) ||
		m.Owner != other.Owner && slices.EqualFunc(m.Params, other.Params, SameErasure) ||
		len(other.TypeParams) > 0 && slices.EqualFunc(m.Params, other.Params, func(a, b Type) bool {
			return SameErasure(mine.Subst(a), theirs.Subst(boundsFor(b, other.TypeParams)))
		})
}

// boundsFor replaces a method's type parameters by their bounds, which may mention its class's parameters.
func boundsFor(t Type, params []*Variable) Type {
	bounds := make([]Type, len(params))
	for i, param := range params {
		bounds[i] = param.Bound()
	}
	return Subst(t, params, bounds)
}

// CanOverride reports whether m is of a sort to override other, whatever their parameters.
func (m *Method) CanOverride(other *Method) bool {
	return !other.Flags.Has(syntax.Private) && (m.Owner.Library || !other.IsInternal())
}

// VisibleMethods returns the methods of a name that the class declares or
// inherits, without those that are overridden. Private ones of superclasses are included.
func (c *Class) VisibleMethods(name string) []*Method {
	if found, ok := c.visible[name]; ok {
		return found
	}
	var found []*Method
	for _, super := range c.Supers() {
		nearer := len(found)
		for _, m := range super.Class.Methods(name) {
			if m.IsStatic() && super.Class != c && super.Class.IsInterface() {
				continue
			}
			i := slices.IndexFunc(found[:nearer], func(rival *Method) bool { return c.overrides(rival, m) })
			if i < 0 {
				found = append(found, m)
			} else if c.displaces(m, found[i]) {
				found[i] = m
			}
		}
	}
	if found != nil {
		if c.visible == nil {
			c.visible = map[string][]*Method{}
		}
		c.visible[name] = found
	}
	return found
}

// Implementation returns the method that stands for an inherited one in the class.
func (c *Class) Implementation(m *Method) *Method {
	for _, own := range c.VisibleMethods(m.Name) {
		if own == m || own.Owner != m.Owner && !own.IsStatic() && c.overrides(own, m) {
			return own
		}
	}
	return m
}

func (c *Class) overrides(rival, m *Method) bool {
	return rival.CanOverride(m) && !c.keptApart(rival, m) &&
		(c.SameSignature(rival, m) || rival.Owner != c && rival.Owner.Extends(m.Owner) && rival.Owner.SameSignature(rival, m))
}

// keptApart reports whether an inherited method cannot stand in for an interface's of the same signature.
func (c *Class) keptApart(rival, m *Method) bool {
	if rival.Owner == c || !m.Owner.IsInterface() {
		return false
	}
	return rival.Flags.Has(syntax.Private) || rival.IsInternal() && !m.Owner.Library ||
		c.IsInterface() && IsObject(rival.Owner.Raw()) && !rival.Flags.Has(syntax.Public)
}

// displaces reports whether m, though met later among the supertypes, is the one that counts.
func (c *Class) displaces(m, rival *Method) bool {
	if !rival.Owner.IsInterface() && !rival.IsAbstract() {
		return false
	}
	if rival.Owner.IsInterface() && m.Owner.Extends(rival.Owner) {
		return true
	}
	mine, theirs := ClassOf(m.Result), ClassOf(rival.Result)
	if !m.IsAbstract() || !rival.IsAbstract() || mine == nil || theirs == nil {
		return false
	}
	return mine != theirs && mine.Extends(theirs) || mine == theirs && rival.Result == theirs.Raw() && m.Result != mine.Raw()
}

// AbstractMethods returns the methods that the class has, declared or inherited, with no implementation.
func (c *Class) AbstractMethods() []*Method {
	if c.abstract != nil {
		return c.abstract
	}
	abstract, seen := []*Method{}, map[string]bool{}
	for _, super := range c.Supers() {
		if !super.Class.Flags.Has(syntax.Abstract) && super.Class != c && super.Class.Kind != syntax.Enum {
			continue
		}
		for _, name := range super.Class.MethodNames() {
			if seen[name] || name == Constructor || !super.Class.declaresAbstract(name) {
				continue
			}
			seen[name] = true
			for _, m := range c.VisibleMethods(name) {
				if m.IsAbstract() && !c.inObject(m) {
					abstract = append(abstract, m)
				}
			}
		}
	}
	c.abstract = abstract
	return abstract
}

func (c *Class) declaresAbstract(name string) bool {
	return slices.ContainsFunc(c.Methods(name), func(m *Method) bool { return m.IsAbstract() })
}

// inObject reports whether an interface only restates one of Object's public methods.
func (c *Class) inObject(m *Method) bool {
	return c.IsInterface() && slices.ContainsFunc(c.Super().Methods(m.Name), func(other *Method) bool {
		return other.Flags.Has(syntax.Public) && c.SameSignature(m, other)
	})
}

// FunctionalMethod returns the method that a lambda of this interface implements, or nil.
func (c *Class) FunctionalMethod() *Method {
	if !c.IsInterface() {
		return nil
	}
	if abstract := c.AbstractMethods(); len(abstract) == 1 {
		return abstract[0]
	}
	return nil
}
