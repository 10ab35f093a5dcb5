package types

import (
	"slices"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
)

// Constructor is the name of every constructor.
const Constructor = "<init>"

// Declaration resolves the parts of a class on demand. It answers for the class itself, not for what that inherits.
type Declaration interface {
	// Parents gives the superclass, which is Object for an interface, and then the interfaces.
	Parents() []*Named
	Field(name string) *Field
	Fields() []*Field
	Methods(name string) []*Method
	MethodNames() []string
	MemberClass(name string) *Class
	MemberClasses() []*Class
}

// Class is a class, interface, enum or record.
type Class struct {
	Declaration
	Name     string // empty if it is anonymous
	Binary   string // such as "java.util.Map$Entry"
	Package  string
	Kind     syntax.ClassKind
	Flags    syntax.Modifier
	At       syntax.Span
	Library  bool
	Outer    *Class // the class that it is written in
	Local    bool   // declared in code, not as a member
	HasOuter bool   // its instances belong to an instance of Outer
	Extended bool   // a student's class that another extends
	Unboxed  *Basic // set for Integer and the other boxes

	// Params holds the class's own type parameters and then, for an inner member class, those of Outer.
	Params    []*Variable
	OwnParams int

	raw, this *Named
	supers    []*Named
	superOf   map[*Class]*Named
	visible   map[string][]*Method
	abstract  []*Method
}

// Member is what fields and methods have in common.
type Member struct {
	Name  string
	Owner *Class
	Flags syntax.Modifier
	At    syntax.Span
	Doc   string
}

// Field is a field or an enum constant.
type Field struct {
	Member
	Type         Type // Resolve sets it
	Resolve      func()
	Constant     func() *constant.Value // nil, or gives nil, unless it is a compile-time constant
	HasInit      bool
	EnumConstant bool
	Ordinal      int
}

// Method is a method or a constructor.
type Method struct {
	Member
	TypeParams []*Variable
	Params     []Type
	ParamNames []string
	Result     Type
	Throws     []Type
	Varargs    bool
}

// Resolved returns the field with its Type set.
func (f *Field) Resolved() *Field {
	if resolve := f.Resolve; resolve != nil {
		f.Resolve = nil
		resolve()
	}
	return f
}

// StaticConstant returns the field's value if it is static and a compile-time constant.
func (f *Field) StaticConstant() *constant.Value {
	if f.Constant == nil || !f.IsStatic() {
		return nil
	}
	return f.Constant()
}

// IsStatic reports whether the member belongs to its class rather than to an instance.
func (m *Member) IsStatic() bool { return m.Flags.Has(syntax.Static) }

// IsPublic reports whether any code may use the member.
func (m *Member) IsPublic() bool { return m.Flags.Has(syntax.Public) }

// IsAbstract reports whether the member has no body.
func (m *Member) IsAbstract() bool { return m.Flags.Has(syntax.Abstract) }

// IsInternal reports whether the member is one of the library's workings, which students neither see nor override.
func (m *Member) IsInternal() bool {
	return m.Owner.Library && !m.Flags.Has(syntax.Public|syntax.Protected)
}

// String gives the name and parameter types, as a message shows them.
func (m *Method) String() string {
	name, params := m.Name, Join(m.Params)
	if name == Constructor {
		name = m.Owner.Name
	}
	if m.Varargs {
		last := len(m.Params) - 1
		params = Join(append(slices.Clone(m.Params[:last]), m.Params[last].(*Array).Elem)) + "..."
	}
	return name + "(" + params + ")"
}

func (c *Class) String() string {
	switch {
	case c.Name == "":
		parents := c.Parents()
		return "an anonymous " + parents[len(parents)-1].Class.Name
	case c.Library && c.Outer != nil:
		return c.Outer.String() + "." + c.Name
	}
	return c.Name
}

// IsInterface reports whether the class is an interface.
func (c *Class) IsInterface() bool { return c.Kind == syntax.Interface }

// Super returns the superclass, or nil for Object.
func (c *Class) Super() *Class {
	if parents := c.Parents(); len(parents) > 0 {
		return parents[0].Class
	}
	return nil
}

// Raw returns the one type of the class that has no arguments.
func (c *Class) Raw() *Named {
	if c.raw == nil {
		c.raw = &Named{Class: c}
	}
	return c.raw
}

// This returns the type of this in the class.
func (c *Class) This() *Named {
	if len(c.Params) == 0 {
		return c.Raw()
	}
	if c.this == nil {
		c.this = &Named{c, AsTypes(c.Params)}
	}
	return c.this
}

// AsTypes converts a list of variables.
func AsTypes(variables []*Variable) []Type {
	list := make([]Type, len(variables))
	for i, v := range variables {
		list[i] = v
	}
	return list
}

// Supers lists the class and all its supertypes, in terms of its own
// parameters: superclasses from the nearest, and then interfaces.
func (c *Class) Supers() []*Named {
	stack.Use(1)
	if c.supers != nil {
		return c.supers
	}
	supers, superOf := []*Named{c.This()}, map[*Class]*Named{c: c.This()}
	for _, parent := range c.Parents() {
		for _, super := range parent.Class.Supers() {
			if superOf[super.Class] == nil {
				superOf[super.Class] = parent.Subst(super).(*Named)
				supers = append(supers, superOf[super.Class])
			}
		}
	}
	c.supers, c.superOf = supers, superOf
	return supers
}

// Extends reports whether the class is the other, or inherits from it.
func (c *Class) Extends(other *Class) bool { return c.seenAs(other) != nil }

func (c *Class) seenAs(other *Class) *Named {
	c.Supers()
	return c.superOf[other]
}

// AsSuper returns the supertype of t that has the given class, or nil.
func AsSuper(t Type, class *Class) *Named {
	switch t := UpperBound(t).(type) {
	case *Named:
		if t.Class == class {
			return t
		}
		if super := t.Class.seenAs(class); super != nil {
			return t.Subst(super).(*Named)
		}
	case *Intersection:
		for _, part := range t.Parts {
			if super := AsSuper(part, class); super != nil {
				return super
			}
		}
	}
	return nil
}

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

// Encloses reports whether the other class is this one or is written inside it.
func (c *Class) Encloses(other *Class) bool {
	for ; other != nil; other = other.Outer {
		if other == c {
			return true
		}
	}
	return false
}

// IsFinal reports whether the class can have no subclass.
func (c *Class) IsFinal() bool { return c.Flags.Has(syntax.Final) }

// IsLeaf reports whether every instance of the class is of that very class, once all the code is checked.
func (c *Class) IsLeaf() bool { return c.IsFinal() || !c.Library && !c.Extended && !c.IsInterface() }
