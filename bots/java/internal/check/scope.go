package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// scope is a place in the code: a chain of all that is declared around it.
// It never changes, so a lambda can keep one until its parameters' types are known.
type scope struct {
	*checker
	outer  *scope
	class  *class
	code   *code
	length int

	name string
	// entry is a *typed.Var, a local *types.Class, a *types.Variable, a
	// *jumpTarget, a *class whose members are in scope, or a barrier.
	entry any
}

// barrier stands between code and instances that it cannot use.
type barrier int

const (
	open        barrier = iota
	static              // nothing beyond it has an instance
	beforeSuper         // the next class's instance is not yet constructed
)

// code is a method, an initialiser or a lambda.
type code struct {
	method      *types.Method
	lambda      *function
	lambdaDepth int

	// The rest also holds for the lambdas inside.
	constructor, compact bool
	initializer, static  bool
	start                int32 // of an initialiser: later fields cannot be read by their simple names
}

// maxScope keeps the cost of finding a name bounded.
const maxScope = 4000

func (s *scope) with(name string, entry any) *scope {
	if s.length > maxScope {
		panic(types.TooComplex{})
	}
	return &scope{checker: s.checker, outer: s, class: s.class, code: s.code, length: s.length + 1, name: name, entry: entry}
}

func (s *scope) behind(b barrier) *scope { return s.with("", b) }

func (s *scope) staticIf(isStatic bool) *scope {
	if isStatic {
		return s.behind(static)
	}
	return s
}

func (s *scope) in(code *code) *scope {
	inner := s.behind(open)
	inner.code = code
	return inner
}

// links yields the chain from the inside out, each link with the barrier before it.
func (s *scope) links(yield func(*scope, barrier) bool) {
	blocked := open
	for link := s; link != nil && yield(link, blocked); link = link.outer {
		switch entry := link.entry.(type) {
		case barrier:
			if entry != open && blocked != static {
				blocked = entry
			}
		case *class:
			if blocked == beforeSuper {
				blocked = open
			}
		}
	}
}

// hasThis reports whether the code runs with an instance of its class.
func (s *scope) hasThis() bool {
	for link, blocked := range s.links {
		if _, ok := link.entry.(*class); ok {
			return blocked != static
		}
	}
	return false
}

func (s *scope) newVar(decl *syntax.VarDecl, t types.Type) *typed.Var {
	s.checkModifiers(decl.Ident, decl.Modifiers, syntax.Final)
	return &typed.Var{Span: decl.Span, Name: decl.Name, Type: t, Class: s.class.Class, Final: decl.Flags.Has(syntax.Final)}
}

// declaredInCode finds a local of this class's own code, which another of its kind may not hide.
func declaredInCode[Entry any](s *scope, name string) (none Entry, found bool) {
	for link := s; link != nil && link.entry != s.class; link = link.outer {
		if entry, ok := link.entry.(Entry); ok && link.name == name {
			return entry, true
		}
	}
	return none, false
}

func (s *scope) declare(vars ...*typed.Var) *scope {
	for _, v := range vars {
		if earlier, taken := declaredInCode[*typed.Var](s, v.Name); taken {
			s.errorf(v.Span, "there is already a variable named %s here, from line %d", v.Name, s.class.Line(earlier.Span)).Hint =
				"choose another name or, to change the variable, leave out the type"
		}
		s = s.with(v.Name, v)
	}
	return s
}

// variable finds the local variable or field with a simple name, or nil.
func (s *scope) variable(name syntax.Ident) typed.Expr {
	var hidden *types.Field
	for link, blocked := range s.links {
		switch entry := link.entry.(type) {
		case *typed.Var:
			if link.name == name.Name {
				return s.useLocal(name, entry, blocked)
			}
		case *class:
			field := s.findField(entry.Class, name.Name)
			if field != nil && field.Owner != entry.Class && field.Flags.Has(syntax.Private) {
				hidden = field
			} else if field != nil {
				return s.useField(name, field, entry, blocked)
			}
		}
	}
	for _, source := range s.staticSources(name.Name) {
		if field := s.findField(source, name.Name); field != nil && field.IsStatic() {
			return s.field(name, nil, field)
		}
	}
	if hidden != nil && s.typeNamed(name) == nil && !s.leadsToPackage(name.Name) {
		s.inaccessible(name.Span, name.Name, &hidden.Member)
		return badAt(name.Span)
	}
	return nil
}

func (s *scope) useLocal(name syntax.Ident, v *typed.Var, blocked barrier) typed.Expr {
	if v.Type == nil {
		return s.bad(name.Span, "%s cannot be used in its own initial value", v.Name)
	}
	if v.Constant == nil {
		if blocked == static {
			return s.bad(name.Span, "static code cannot use %s, a variable of the method around it", v.Name)
		}
		s.expand(s.code.lambdaDepth)
		for k := s.class; k.Class != v.Class; k = k.outer {
			s.Spend(1 + len(k.captures)/8)
			s.expand(1)
			if !slices.Contains(k.captures, v) {
				k.captures = append(k.captures, v)
			}
		}
	}
	return &typed.Local{Node: node(name.Span, v.Type), Var: v}
}

func (s *scope) useField(name syntax.Ident, field *types.Field, holder *class, blocked barrier) typed.Expr {
	var object typed.Expr
	if !field.IsStatic() {
		object = s.instance(name.Span, "the field "+name.Name, holder, blocked)
	}
	x := s.field(name, object, field)
	if use, ok := x.(*typed.Field); ok {
		use.Simple = true
	}
	return x
}

// instance returns the enclosing instance that something needs, or reports why there is none.
func (s *scope) instance(at syntax.Span, what string, holder *class, blocked barrier) typed.Expr {
	switch blocked {
	case static:
		d := s.errorf(at, "static code cannot use %s, which belongs to an object of %s", what, holder.Class)
		if what != "this" && what != "super" {
			d.Hint = "make it static too, or use it through an object"
		}
		return badAt(at)
	case beforeSuper:
		return s.bad(at, "%s cannot be used until the call of super or this has finished", what)
	}
	for k := s.class; k != holder; k = k.outer {
		s.expand(1)
	}
	return &typed.This{Node: node(at, holder.This()), Class: holder.Class}
}

// findField returns the nearest field of a name that a class declares or has from its supertypes.
func (c *checker) findField(class *types.Class, name string) *types.Field {
	for _, super := range class.Supers() {
		if field := super.Class.Field(name); field != nil && (c.trusted() || !field.IsInternal()) {
			return field
		}
	}
	return nil
}

// memberClass does without Supers, since it is needed while parents are still being resolved.
func (c *checker) memberClass(class *types.Class, name string) *types.Class {
	queue := []*types.Class{class}
	for i := 0; i < len(queue); i++ {
		member := queue[i].MemberClass(name)
		if member != nil && !c.isInternal(member) && (i == 0 || !member.Flags.Has(syntax.Private)) {
			return member
		}
		for _, parent := range queue[i].Parents() {
			if !slices.Contains(queue, parent.Class) {
				queue = append(queue, parent.Class)
			}
		}
	}
	return nil
}

// typeNamed finds the class or type variable with a simple name, or nil.
func (s *scope) typeNamed(name syntax.Ident) types.Type {
	for link, blocked := range s.links {
		if holder, ok := link.entry.(*class); ok {
			if member := s.memberClass(holder.Class, name.Name); member != nil {
				return member.Raw()
			}
		}
		if link.name != name.Name {
			continue
		}
		switch entry := link.entry.(type) {
		case *types.Class:
			return entry.Raw()
		case *types.Variable:
			if blocked == static {
				s.errorf(name.Span, "static code cannot use the type parameter %s", name.Name)
				return types.Invalid
			}
			return entry
		}
	}
	if class := s.fileClass(name); class != nil {
		return class.Raw()
	}
	return nil
}
