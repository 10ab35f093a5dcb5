package check

import (
	"slices"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func (s *scope) unary(e *syntax.Unary) typed.Expr {
	if e.Op == "++" || e.Op == "--" {
		target := s.target(e.X)
		if t := target.Type(); t != types.Invalid && !types.IsNumeric(types.Unbox(t)) {
			return s.bad(e.Span, "%s needs a number, but this is %s", e.Op, a(t))
		}
		return &typed.Update{
			Node: node(e.Span, target.Type()), Op: e.Op[:1], Operand: types.Promote(types.Unbox(orInt(target.Type())), types.Int),
			Target: target, Value: s.intConstant(e.Span, 1), Postfix: e.Postfix,
		}
	}
	x := s.value(e.X)
	t := types.Unbox(x.Type())
	switch {
	case t == types.Invalid:
		return x
	case e.Op == "!" && t == types.Boolean:
	case e.Op == "~" && types.IsIntegral(t), (e.Op == "+" || e.Op == "-") && types.IsNumeric(t):
		t = types.Promote(t, types.Int)
	default:
		return s.bad(e.Span, "%s cannot be used on %s", e.Op, a(x.Type()))
	}
	if value := constantAs(x, t); value != nil {
		return s.constant(e.Span, constant.Unary(e.Op, value))
	}
	return &typed.Unary{Node: node(e.Span, t), Op: e.Op, X: x}
}

func orInt(t types.Type) types.Type {
	if t == types.Invalid {
		return types.Int
	}
	return t
}

// binaryExpr walks down a chain such as a + b + c in a loop, to spare the stack.
func (s *scope) binaryExpr(e *syntax.Binary) typed.Expr {
	chain := []*syntax.Binary{e}
	for left, ok := e.X.(*syntax.Binary); ok; left, ok = left.X.(*syntax.Binary) {
		chain = append(chain, left)
	}
	x := s.value(chain[len(chain)-1].X)
	for _, e := range slices.Backward(chain) {
		right := s
		if e.Op == "&&" || e.Op == "||" {
			right = s.when(x, e.Op == "&&")
		}
		x = s.binary(e.Span, e.Op, x, right.value(e.Y))
	}
	return x
}

func (s *scope) binary(at syntax.Span, op string, x, y typed.Expr) typed.Expr {
	if op == "+" && (types.IsString(x.Type()) || types.IsString(y.Type())) {
		return s.concat(at, x, y)
	}
	operand, result := s.operatorTypes(at, op, x.Type(), y.Type())
	if a, b := typed.ConstantOf(x), typed.ConstantOf(y); a != nil && b != nil && operand != types.Invalid {
		if value := constant.Binary(op, types.KindOf(operand), a, b); value != nil {
			return s.constant(at, value)
		}
	}
	return &typed.Binary{Node: node(at, result), Op: op, Operand: operand, X: x, Y: y}
}

func (s *scope) concat(at syntax.Span, x, y typed.Expr) typed.Expr {
	if a, b := typed.ConstantOf(x), typed.ConstantOf(y); a != nil && b != nil {
		joined := constant.OfString("")
		joined.Chars = slices.Concat(a.Text(), b.Text())
		s.Spend(len(joined.Chars) / 4)
		return s.constant(at, joined)
	}
	parts := []typed.Expr{x}
	if left, ok := x.(*typed.Concat); ok {
		parts = left.Parts
	}
	return &typed.Concat{Node: node(at, s.stringType()), Parts: append(parts, y)}
}

// operatorTypes gives the type in which an operator works, and that of its result.
func (s *scope) operatorTypes(at syntax.Span, op string, left, right types.Type) (operand, result types.Type) {
	x, y := types.Unbox(left), types.Unbox(right)
	numeric, integral := types.IsNumeric(x) && types.IsNumeric(y), types.IsIntegral(x) && types.IsIntegral(y)
	logical := x == types.Boolean && y == types.Boolean
	switch op {
	case "+", "-", "*", "/", "%":
		if numeric {
			return types.Promote(x, y), types.Promote(x, y)
		}
	case "<<", ">>", ">>>":
		if integral {
			return types.Promote(x, types.Int), types.Promote(x, types.Int)
		}
	case "<", ">", "<=", ">=":
		if numeric {
			return types.Promote(x, y), types.Boolean
		}
	case "&", "|", "^", "&&", "||":
		if logical {
			return types.Boolean, types.Boolean
		} else if integral && len(op) == 1 {
			return types.Promote(x, y), types.Promote(x, y)
		}
	case "==", "!=":
		if operand := s.equalityType(left, right); operand != nil {
			return operand, types.Boolean
		}
	}
	if x != types.Invalid && y != types.Invalid {
		s.errorf(at, "%s cannot be used between %s and %s", op, a(left), a(right)).Hint = s.operatorHint(op, left, right)
	}
	return types.Invalid, types.Invalid
}

func (s *scope) equalityType(left, right types.Type) types.Type {
	x, y := types.Unbox(left), types.Unbox(right)
	switch {
	case types.IsReference(left) && types.IsReference(right):
		if s.Castable(left, right) || s.trusted() {
			return s.Object()
		}
	case types.IsNumeric(x) && types.IsNumeric(y):
		return types.Promote(x, y)
	case x == types.Boolean && y == types.Boolean:
		return types.Boolean
	case types.IsReference(x) && s.Subtype(s.Box(y), types.Erase(x)), types.IsReference(y) && s.Subtype(s.Box(x), types.Erase(y)):
		return s.Object() // javac boxes the primitive
	}
	return nil
}

func (s *scope) assign(e *syntax.Assign) typed.Expr {
	target := s.target(e.Target)
	t := target.Type()
	if e.Op == "" {
		return &typed.Assign{Node: node(e.Span, s.Capture(t)), Target: target, Value: s.convert(s.operand(e.Value), t)}
	}
	update := &typed.Update{Node: node(e.Span, t), Op: e.Op, Target: target, Value: s.value(e.Value)}
	if e.Op == "+" && (types.IsString(t) || types.IsString(update.Value.Type())) {
		update.Operand = s.stringType()
	} else {
		update.Operand, _ = s.operatorTypes(e.Span, e.Op, t, update.Value.Type())
	}
	if !s.Castable(update.Operand, t) || types.IsReference(t) && !s.Loose(update.Operand, types.Erase(t)) {
		s.errorf(update.Value.Where(), "the result of %s= is %s, which cannot be stored in %s", e.Op, a(update.Operand), a(t))
	}
	return update
}
