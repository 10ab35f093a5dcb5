package check

import (
	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// value checks an expression that must have a value, and has nothing around it to take a type from.
func (s *scope) value(e syntax.Expr) typed.Expr { return s.nonVoid(s.settle(s.operand(e))) }

func (s *scope) nonVoid(x typed.Expr) typed.Expr {
	if x.Type() != types.Void {
		return x
	}
	if call, ok := x.(*typed.Call); ok {
		return s.bad(x.Where(), "%s is void, so it gives no value to use", call.Method)
	}
	return s.bad(x.Where(), "this gives no value to use")
}

// initialValue checks what a variable of the given type starts as.
func (s *scope) initialValue(e syntax.Expr, t types.Type) typed.Expr {
	stack.Use(1)
	init, ok := e.(*syntax.ArrayInit)
	if !ok {
		return s.convert(s.operand(e), t)
	}
	var elem types.Type = types.Invalid
	if array, ok := t.(*types.Array); ok {
		elem = array.Elem
		s.checkCreatable(init.Span, array)
	} else if t != types.Invalid {
		s.errorf(init.Span, "values in { } make an array, but this is %s", a(t)).Hint = "an array's type ends in []; for a list, use List.of(...)"
	}
	checked := &typed.ArrayInit{Node: node(init.Span, t)}
	for _, e := range init.Elems {
		checked.Elems = append(checked.Elems, s.initialValue(e, elem))
	}
	return checked
}

// operand checks an expression as far as that can be done without knowing
// what type is wanted. The result may be pending, for convert or settle to finish.
func (s *scope) operand(e syntax.Expr) typed.Expr {
	stack.Use(7)
	s.descend(1)
	defer s.descend(-1)
	switch e := e.(type) {
	case *syntax.Literal:
		return s.literal(e)
	case *syntax.Ident, *syntax.Select:
		return s.read(s.place(e))
	case *syntax.Paren:
		return s.operand(e.X)
	case *syntax.This:
		return s.this(e)
	case *syntax.Call:
		return s.call(e)
	case *syntax.New:
		return s.creation(e)
	case *syntax.NewArray:
		return s.newArray(e)
	case *syntax.Index:
		return s.read(s.index(e))
	case *syntax.Unary:
		return s.unary(e)
	case *syntax.Binary:
		return s.binaryExpr(e)
	case *syntax.Assign:
		return s.assign(e)
	case *syntax.Conditional:
		return s.conditional(e)
	case *syntax.Cast:
		return s.cast(e)
	case *syntax.InstanceOf:
		return s.instanceOf(e)
	case *syntax.Lambda:
		return s.lambda(e)
	case *syntax.MethodRef:
		return s.methodRef(e)
	case *syntax.Switch:
		return s.switchExpr(e)
	case *syntax.ClassLiteral:
		return s.classLiteral(e.Span, s.typeOrVoid(e.Type))
	case *syntax.BadExpr:
		return badAt(e.Span)
	}
	return s.bad(e.Where(), "expected a value here")
}

func (s *scope) literal(e *syntax.Literal) typed.Expr {
	if e.Type == "null" {
		return &typed.Const{Node: node(e.Span, types.Null)}
	}
	value := &constant.Value{Kind: ir.Ref, Int: e.Int, Float: e.Float, Chars: e.Chars}
	for _, primitive := range types.Primitives {
		if primitive.Name == e.Type {
			value.Kind = primitive.Kind
		}
	}
	return s.constant(e.Span, value)
}

// maxStringConstant is the JVM's limit. It also stops constants from doubling without end.
const maxStringConstant = 65535

func (s *scope) constant(at syntax.Span, value *constant.Value) typed.Expr {
	if value.Kind != ir.Ref {
		return &typed.Const{Node: node(at, types.Primitives[value.Kind]), Value: value}
	}
	if len(value.Chars) > maxStringConstant {
		return s.bad(at, "a constant string can have at most %d chars", maxStringConstant)
	}
	return &typed.Const{Node: node(at, s.stringType()), Value: value}
}

func (s *scope) intConstant(at syntax.Span, n int64) typed.Expr {
	return s.constant(at, constant.OfInt(ir.Int, n))
}

func (s *scope) classLiteral(at syntax.Span, of types.Type) typed.Expr {
	if _, ok := of.(*types.Variable); ok {
		return s.bad(at, "a type parameter has no .class")
	}
	arg := s.Box(types.Erase(of))
	if of == types.Void {
		arg = &types.Wildcard{Bound: s.Object()}
	}
	return &typed.ClassLiteral{Node: node(at, &types.Named{Class: s.Lang("Class"), Args: []types.Type{arg}}), Of: of}
}

// this checks this or super. The type of super is the supertype whose members it reaches.
func (s *scope) this(e *syntax.This) typed.Expr {
	wanted, what := s.class.Class, "this"
	if e.Qualifier != nil {
		if wanted = types.ClassOf(s.typ(e.Qualifier)); wanted == nil {
			return badAt(e.Span)
		}
	}
	var seenAs *types.Named
	if e.Super {
		what = "super"
		if wanted, seenAs = s.superOf(e, wanted); seenAs == nil {
			return badAt(e.Span)
		}
	}
	for link, blocked := range s.links {
		if holder, ok := link.entry.(*class); ok && holder.Class == wanted {
			x := s.instance(e.Span, what, holder, blocked)
			if this, ok := x.(*typed.This); ok && e.Super {
				this.T = seenAs
			}
			return x
		}
	}
	return s.bad(e.Span, "this code is not inside %s", wanted)
}

func (s *scope) superOf(e *syntax.This, named *types.Class) (instance *types.Class, seenAs *types.Named) {
	for _, parent := range s.class.Parents() {
		if parent.Class == named && named.IsInterface() {
			return s.class.Class, parent
		}
	}
	if named.IsInterface() || named.Super() == nil {
		s.errorf(e.Span, "super cannot be used with %s here", named)
		return nil, nil
	}
	if s.isOrphan(named) {
		return nil, nil
	}
	return named, named.Parents()[0]
}

func isSuper(e syntax.Expr) bool {
	this, ok := e.(*syntax.This)
	return ok && this.Super
}

func (s *scope) index(e *syntax.Index) typed.Expr {
	array, index := s.value(e.X), s.convert(s.operand(e.Index), types.Int)
	switch t := types.UpperBound(array.Type()).(type) {
	case *types.Array:
		return &typed.Index{Node: node(e.Span, t.Elem), Array: array, Index: index}
	case *types.Named:
		d := s.errorf(e.Span, "[ ] needs an array, but this is %s", a(t))
		if types.IsString(t) {
			d.Hint = "use charAt(...)"
		} else if t.Class.VisibleMethods("get") != nil {
			d.Hint = "use get(...)"
		}
	default:
		if t != types.Invalid {
			s.errorf(e.Span, "[ ] needs an array, but this is %s", a(t))
		}
	}
	return badAt(e.Span)
}

func (s *scope) newArray(e *syntax.NewArray) typed.Expr {
	t := s.typ(e.Type)
	if e.Init != nil {
		return s.initialValue(e.Init, t)
	}
	s.checkCreatable(e.Span, t)
	array := &typed.NewArray{Node: node(e.Span, t)}
	for _, length := range e.Lengths {
		array.Lengths = append(array.Lengths, s.convert(s.operand(length), types.Int))
	}
	return array
}

func (s *scope) checkCreatable(at syntax.Span, array types.Type) {
	if !types.IsReifiable(array) && !types.IsInvalid(array) && !s.trusted() {
		s.errorf(at, "Java cannot create an array of the generic type %s", array).Hint =
			"use a list, or leave the type arguments out of the new"
	}
}

func (s *scope) cast(e *syntax.Cast) typed.Expr {
	to := s.typ(e.Types[0])
	if len(e.Types) > 1 {
		to = s.Glb(s.typeList(e.Types, s.referenceType))
	}
	x := s.operand(e.X)
	if _, ok := x.(*function); ok {
		return s.convert(x, to)
	}
	x = s.nonVoid(s.settle(x))
	if !s.Castable(x.Type(), to) && !s.trusted() {
		s.errorf(x.Where(), "%s cannot be cast to %s", a(x.Type()), to).Hint = s.conversionHint(x.Type(), to)
	} else if value := constantAs(x, to); value != nil {
		return s.constant(e.Span, value)
	}
	return &typed.Cast{Node: node(e.Span, s.Capture(to)), X: x}
}

func (s *scope) conditional(e *syntax.Conditional) typed.Expr {
	x := &typed.Conditional{Node: node(e.Span, nil), Cond: s.condition(e.Cond)}
	x.Then, x.Else = s.when(x.Cond, true).operand(e.Then), s.when(x.Cond, false).operand(e.Else)
	c := &choice{Node: node(e.Span, s.Object()), branches: []*typed.Expr{&x.Then, &x.Else}, build: func(t types.Type) typed.Expr {
		cond, then, otherwise := typed.ConstantOf(x.Cond), constantAs(x.Then, t), constantAs(x.Else, t)
		switch x.T = t; {
		case cond == nil || then == nil || otherwise == nil:
			return x
		case cond.Int != 0:
			return s.constant(e.Span, then)
		}
		return s.constant(e.Span, otherwise)
	}}
	simple := func(x typed.Expr) bool {
		return !isPending(x) && (types.IsPrimitive(types.Unbox(x.Type())) || x.Type() == types.Null)
	}
	if simple(x.Then) && simple(x.Else) || typed.ConstantOf(x.Cond) != nil && typed.ConstantOf(x.Then) != nil && typed.ConstantOf(x.Else) != nil {
		return s.settle(c)
	}
	return c
}

// commonType gives the type of a conditional or a switch expression from its branches alone.
func (s *scope) commonType(branches []typed.Expr) types.Type {
	var boxed []types.Type
	same, numeric, logical := true, true, true
	for _, x := range branches {
		if x.Type() == types.Invalid {
			return types.Invalid
		}
		t := types.Unbox(x.Type())
		same, numeric, logical = same && x.Type() == branches[0].Type(), numeric && types.IsNumeric(t), logical && t == types.Boolean
		boxed = append(boxed, s.Box(x.Type()))
	}
	switch {
	case same:
		return branches[0].Type()
	case logical:
		return types.Boolean
	case !numeric:
		return s.Capture(s.Lub(boxed))
	}
	for _, t := range types.Primitives[ir.Byte:] {
		all, one := true, false
		for _, x := range branches {
			own := types.Unbox(x.Type())
			all, one = all && (s.Subtype(own, t) || own == types.Int && fitsConstant(x, t)), one || own == t
		}
		if all && (one || t == types.Int) {
			return t
		}
	}
	return types.Double
}

// fitsConstant reports whether x is a constant that may be narrowed to t without a cast.
func fitsConstant(x typed.Expr, t types.Type) bool {
	value, small := typed.ConstantOf(x), types.Unbox(t)
	return value != nil && types.IsIntegral(x.Type()) && x.Type() != types.Long &&
		types.IsIntegral(small) && types.KindOf(small) < ir.Int && value.Convert(types.KindOf(small)).Int == value.Int
}
