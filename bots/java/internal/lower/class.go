package lower

import (
	"slices"
	"strings"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// class is a lowered class, and its ir.Members.
type class struct {
	*ir.Class
	unit   *Unit
	source *types.Class

	fields   map[*types.Field]*ir.Field
	outer    *ir.Field // nil unless its instances belong to another
	captures []*typed.Var
	captured map[*typed.Var]*ir.Field

	initializer *ir.Method // of an instance, if its constructors share one
	methods     map[*types.Method]*ir.Method
	sources     map[*ir.Method]*types.Method
	bridges     map[[2]*ir.Method]*ir.Method // by what is called and what runs
}

var flagOfModifier = map[syntax.Modifier]ir.Flags{
	syntax.Public: ir.Public, syntax.Static: ir.Static, syntax.Final: ir.Final, syntax.Abstract: ir.Abstract, syntax.Native: ir.Native,
}

func flagsOf(modifiers syntax.Modifier) (flags ir.Flags) {
	for modifier, flag := range flagOfModifier {
		if modifiers.Has(modifier) {
			flags |= flag
		}
	}
	return flags
}

func (u *Unit) class(source *types.Class) *class {
	stack.Use(1)
	if source.Library {
		u = u.library
	}
	if known := u.classes[source]; known != nil {
		return known
	}
	c := &class{unit: u, source: source, methods: map[*types.Method]*ir.Method{}, sources: map[*ir.Method]*types.Method{}}
	c.Class = &ir.Class{Name: source.Binary, SimpleName: source.Name, Flags: flagsOf(source.Flags), Kind: ir.Ref, Members: c}
	c.bridges, u.classes[source] = map[[2]*ir.Method]*ir.Method{}, c
	c.Line = c.line(source.At)
	switch source.Kind {
	case syntax.Interface:
		c.Flags |= ir.Interface
	case syntax.Enum:
		c.Flags |= ir.Enum
	}
	if source.Library {
		c.Flags |= ir.Library
	}
	if source.Outer != nil {
		c.Outer = u.class(source.Outer).Class
	}
	for i, parent := range source.Parents() {
		if lowered := u.class(parent.Class).Class; i == 0 {
			c.Super = lowered
		} else {
			c.Interfaces = append(c.Interfaces, lowered)
		}
	}
	c.declareFields()
	if typed.DefinitionOf(source).HasStaticInitializers() || len(c.earlyInterfaces()) > 0 {
		c.Init = &ir.Method{
			Class: c.Class, Name: "<clinit>", Selector: "<clinit>()", Flags: ir.Static, Line: c.Line, Lower: u.deferred(c.staticInitializer),
		}
	}
	return c
}

// earlyInterfaces returns the interfaces that are initialised along with the class: those with default methods.
func (c *class) earlyInterfaces() []*class {
	if c.source.Library || c.source.IsInterface() {
		return nil
	}
	var early []*class
	for _, super := range c.source.Supers() {
		parent := super.Class
		if parent.Library || !parent.IsInterface() || !typed.DefinitionOf(parent).HasStaticInitializers() {
			continue
		}
		isDefault := func(m *types.Method) bool { return !m.IsAbstract() && !m.IsStatic() }
		if slices.ContainsFunc(parent.MethodNames(), func(name string) bool { return slices.ContainsFunc(parent.Methods(name), isDefault) }) {
			// An interface goes before those that extend it.
			at := slices.IndexFunc(early, func(other *class) bool { return other.source.Extends(parent) })
			if at < 0 {
				at = len(early)
			}
			early = slices.Insert(early, at, c.unit.class(parent))
		}
	}
	return early
}

// line is 0 in the library, which no stack trace shows.
func (c *class) line(at syntax.Span) int {
	if c.source.Library {
		return 0
	}
	return typed.DefinitionOf(c.source).Line(at)
}

func addField(class *ir.Class, name string, kind ir.Kind, flags ir.Flags) *ir.Field {
	field := &ir.Field{Class: class, Name: name, Kind: kind, Flags: flags}
	class.Fields = append(class.Fields, field)
	return field
}

func (c *class) declareFields() {
	c.fields, c.captured = map[*types.Field]*ir.Field{}, map[*typed.Var]*ir.Field{}
	for _, f := range c.source.Fields() {
		if f.StaticConstant() == nil {
			c.fields[f] = addField(c.Class, f.Name, types.KindOf(f.Resolved().Type), flagsOf(f.Flags))
		}
	}
	if c.source.HasOuter {
		c.outer = addField(c.Class, "this$0", ir.Ref, ir.Synthetic|ir.Final)
	}
	c.captures = typed.DefinitionOf(c.source).Captures()
	for _, v := range c.captures {
		c.captured[v] = addField(c.Class, "val$"+v.Name, types.KindOf(v.Type), ir.Synthetic|ir.Final)
	}
}

// isEnum reports whether the class is an enum, or the body of one of its constants.
func (c *class) isEnum() bool {
	return c.Flags.Has(ir.Enum) || c.Super != nil && c.Super.Flags.Has(ir.Enum)
}

// params gives all that a method is passed. Before its own parameters, a constructor takes an enum
// constant's name and ordinal, and the enclosing instance; after them, the captured variables.
func (c *class) params(m *types.Method) []types.Type {
	if m.Name != types.Constructor {
		return m.Params
	}
	var params []types.Type
	if c.isEnum() {
		params = append(params, c.unit.lang("String").Raw(), types.Int)
	}
	if c.outer != nil {
		params = append(params, c.source.Outer.Raw())
	}
	params = append(params, m.Params...)
	for _, v := range c.captures {
		params = append(params, v.Type)
	}
	return params
}

func erasedName(t types.Type) string {
	switch t := types.Erase(t).(type) {
	case *types.Named:
		return t.Class.Binary
	case *types.Array:
		return erasedName(t.Elem) + "[]"
	default:
		return t.String()
	}
}

func newMethod(class *ir.Class, name string, params []types.Type, result types.Type) *ir.Method {
	m := &ir.Method{Class: class, Name: name, Result: types.KindOf(result)}
	names := make([]string, len(params))
	for i, param := range params {
		m.Params, names[i] = append(m.Params, types.KindOf(param)), erasedName(param)
	}
	m.Selector = name + "(" + strings.Join(names, ",") + ")"
	return m
}

func (u *Unit) method(source *types.Method) *ir.Method {
	c := u.class(source.Owner)
	if known := c.methods[source]; known != nil {
		return known
	}
	m := newMethod(c.Class, source.Name, c.params(source), source.Result)
	m.Flags, m.Line = flagsOf(source.Flags), c.line(source.At)
	if !m.Flags.Has(ir.Abstract | ir.Native) {
		m.Lower = c.unit.deferred(func() *ir.Body { return c.methodBody(source) })
	}
	c.methods[source], c.sources[m] = m, source
	return m
}

func (c *class) named(name string) []*ir.Method {
	var methods []*ir.Method
	for _, m := range c.source.Methods(name) {
		methods = append(methods, c.unit.method(m))
	}
	return methods
}

func (c *class) bySelector(selector string) *ir.Method {
	name, _, _ := strings.Cut(selector, "(")
	methods := c.named(name)
	if i := slices.IndexFunc(methods, func(m *ir.Method) bool { return m.Selector == selector }); i >= 0 {
		return methods[i]
	}
	return nil
}

func (c *class) Method(selector string) *ir.Method {
	c.unit.lock.Lock()
	defer c.unit.lock.Unlock()
	return c.bySelector(selector)
}

func (c *class) Methods() []*ir.Method {
	c.unit.lock.Lock()
	defer c.unit.lock.Unlock()
	var methods []*ir.Method
	for _, name := range c.source.MethodNames() {
		methods = append(methods, c.named(name)...)
	}
	return methods
}
