package check

import (
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// qualifier is what stands before a dot. Exactly one field is set.
type qualifier struct {
	value typed.Expr
	typ   types.Type
	pkg   string
}

func (s *scope) qualifier(e syntax.Expr) qualifier {
	stack.Use(2)
	switch e := e.(type) {
	case *syntax.Ident:
		if x := s.variable(*e); x != nil {
			return qualifier{value: s.read(x)}
		}
		if t := s.typeNamed(*e); t != nil {
			return qualifier{typ: t}
		}
		if s.leadsToPackage(e.Name) {
			return qualifier{pkg: e.Name}
		}
		s.unknownName(*e, "variable or class")
		return qualifier{value: badAt(e.Span)}
	case *syntax.Select:
		return s.selectQualifier(s.qualifier(e.X), e)
	case *syntax.TypeExpr:
		return qualifier{typ: s.typ(e.Type)}
	}
	return qualifier{value: s.value(e)}
}

func (s *scope) selectQualifier(q qualifier, e *syntax.Select) qualifier {
	if q.pkg != "" {
		if class := s.classIn(q.pkg, e.Name); class != nil {
			return qualifier{typ: class.Raw()}
		}
		if !isCapitalised(e.Name) && e.Name != syntax.Cursor {
			return qualifier{pkg: q.pkg + "." + e.Name}
		}
	} else if named, ok := q.typ.(*types.Named); ok && s.findField(named.Class, e.Name) == nil && s.memberClass(named.Class, e.Name) != nil {
		return qualifier{typ: s.selectClass(named.Class, e.Ident).Raw()}
	}
	return qualifier{value: s.read(s.selectField(q, e))}
}

// place checks an expression that may be assigned to, without reading it.
func (s *scope) place(e syntax.Expr) typed.Expr {
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Ident:
		if x := s.variable(*e); x != nil {
			return x
		}
		s.unknownName(*e, "variable")
		return badAt(e.Span)
	case *syntax.Select:
		return s.selectField(s.qualifier(e.X), e)
	case *syntax.Index:
		return s.index(e)
	}
	if x := s.value(e); x.Type() != types.Invalid {
		d := s.errorf(x.Where(), "only a variable, a field or an array's element can be assigned to")
		if _, ok := x.(*typed.Binary); ok {
			d.Hint = "= assigns; to compare, write =="
		}
	}
	return badAt(e.Where())
}

// read turns a place into its value, which for a constant is known already.
func (s *scope) read(x typed.Expr) typed.Expr {
	switch x := x.(type) {
	case *typed.Local:
		if x.Var.Constant != nil {
			return s.constant(x.Span, x.Var.Constant)
		}
		x.T = s.Capture(x.T)
	case *typed.Index:
		x.T = s.Capture(x.T)
	case *typed.Field:
		return s.readField(x)
	}
	return x
}

func (s *scope) readField(x *typed.Field) typed.Expr {
	f := x.Field
	own := s.code != nil && f.Owner == s.class.Class
	if own && x.Simple && s.code.initializer && s.code.static == f.IsStatic() && f.At.Start >= s.code.start &&
		(x.Object == nil || x.Object.Where() == x.Span) {
		return s.bad(x.Span, "%s cannot be used before its declaration is complete", f.Name)
	}
	_, onThis := x.Object.(*typed.This)
	if f.Constant != nil && (x.Object == nil || onThis || f.IsStatic() && isVariable(x.Object)) {
		s.descend(inheritanceWeight)
		defer s.descend(-inheritanceWeight)
		if value := f.Constant(); value != nil {
			return s.constant(x.Span, value)
		}
	}
	if own && f.Owner.Kind == syntax.Enum && f.IsStatic() && s.code.initializer && s.code.static && f.At.Start >= s.code.start {
		return s.bad(x.Span, "%s cannot be used before its declaration is complete", f.Name)
	}
	s.checkEnumStatic(x)
	x.T = s.Capture(x.T)
	return x
}

func (s *scope) checkEnumStatic(x *typed.Field) {
	f, code := x.Field, s.code
	if code != nil && f.Owner.Kind == syntax.Enum && f.IsStatic() && s.class.Extends(f.Owner) && (code.constructor || code.initializer && !code.static) {
		s.errorf(x.Span, "an enum's constructor cannot use the static field %s, which is not set up yet", f.Name)
	}
}

func isVariable(x typed.Expr) bool {
	_, ok := x.(*typed.Local)
	return ok
}

func (s *scope) selectField(q qualifier, e *syntax.Select) typed.Expr {
	if q.pkg != "" {
		s.missingFromPackage(q.pkg, e.Ident)
		return badAt(e.Span)
	}
	t := q.typ
	if q.value != nil {
		t = q.value.Type()
	}
	if _, isArray := types.UpperBound(t).(*types.Array); isArray && e.Name == "length" && q.value != nil {
		return &typed.Length{Node: node(e.Span, types.Int), Array: q.value}
	}
	for _, class := range types.Classes(t) {
		if f := s.findField(class, e.Name); f != nil {
			return s.qualifiedField(q.value, e, f)
		}
	}
	s.unknownMember(e.Ident, t, "field", q.value == nil)
	return badAt(e.Span)
}

func (s *scope) qualifiedField(object typed.Expr, e *syntax.Select, f *types.Field) typed.Expr {
	var receiver types.Type
	if object != nil && !isSuper(e.X) {
		receiver = object.Type()
	}
	if !s.canAccess(&f.Member, receiver) {
		s.inaccessible(e.Span, f.Name, &f.Member)
		return badAt(e.Span)
	}
	if object == nil && !f.IsStatic() {
		s.errorf(e.Span, "the field %s belongs to each object of %s, not to the class", f.Name, f.Owner).Hint =
			"use it through an object, or make it static"
		return badAt(e.Span)
	}
	x := s.field(e.Ident, object, f)
	if this, ok := e.X.(*syntax.This); ok && this.Qualifier == nil && !this.Super && !f.IsStatic() {
		x.(*typed.Field).Simple = true
	}
	return x
}

func (s *scope) field(name syntax.Ident, object typed.Expr, f *types.Field) typed.Expr {
	t := f.Resolved().Type
	if !f.IsStatic() {
		view := types.AsSuper(s.Capture(types.UpperBound(object.Type())), f.Owner)
		if view == nil {
			return badAt(name.Span)
		}
		t = s.bounded(view.Subst(t))
	}
	return &typed.Field{Node: node(name.Span, t), Object: object, Field: f}
}

// bounded stops a program whose types grow beyond all use.
func (s *scope) bounded(t types.Type) types.Type {
	if types.TooBig(t) {
		panic(types.TooComplex{})
	}
	return t
}

// target checks the left side of an assignment.
func (s *scope) target(e syntax.Expr) typed.Expr {
	switch x := s.place(e).(type) {
	case *typed.Local:
		if x.Var.Final && x.Var.HasInit {
			s.errorf(x.Span, "%s is final, so it cannot be given a new value", x.Var.Name)
		}
		return x
	case *typed.Length:
		return s.bad(x.Span, "an array's length cannot be changed")
	case *typed.Field:
		s.checkEnumStatic(x)
		if x.Field.Flags.Has(syntax.Final) && !s.mayInitialise(x) {
			s.errorf(x.Span, "%s is final, so it cannot be given a new value", x.Field.Name)
		}
		return x
	default:
		return x
	}
}

func (s *scope) mayInitialise(x *typed.Field) bool {
	f, code := x.Field, s.code
	return x.Simple && !f.HasInit && f.Owner == s.class.Class && code.lambda == nil && !code.compact &&
		(code.constructor || code.initializer) && code.static == f.IsStatic()
}
