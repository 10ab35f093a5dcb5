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
