package check

import (
	"fmt"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// switchBlock checks a switch. For an expression, it collects the yields.
func (s *scope) switchBlock(stmt *syntax.Switch, yields *[]*typed.Yield) *typed.Switch {
	checked := &typed.Switch{Span: stmt.Span, X: s.value(stmt.X), Arrows: stmt.Arrows, Close: stmt.Close}
	selector := s.selectorType(checked.X)
	inner := s.with("", &jumpTarget{stmt: checked, yields: yields})
	seen, hasDefault := map[string]bool{}, false
	for _, written := range stmt.Cases {
		c := &typed.Case{Span: written.Span}
		if written.Values == nil && hasDefault {
			s.errorf(c.Span, "this switch already has a default")
		}
		hasDefault = hasDefault || written.Values == nil
		for _, label := range written.Values {
			value := inner.caseValue(label, selector)
			if key := fmt.Sprint(value); value != nil && seen[key] {
				s.errorf(label.Where(), "this switch already has a case for this value")
			} else {
				seen[key] = true
			}
			c.Values = append(c.Values, value)
		}
		c.Body, _ = inner.stmts(written.Body)
		for _, stmt := range c.Body { // Only variables stay in scope for later cases; patterns and classes do not.
			if declare, ok := stmt.(*typed.Declare); ok {
				inner = inner.with(declare.Var.Name, declare.Var)
			}
		}
		checked.Cases = append(checked.Cases, c)
	}
	if yields != nil && !hasDefault && selector != types.Invalid {
		s.checkCoverage(stmt, selector, seen)
	}
	return checked
}

func enumOf(t types.Type) *types.Class {
	if class := types.ClassOf(t); class != nil && class.Kind == syntax.Enum {
		return class
	}
	return nil
}

func (s *scope) selectorType(x typed.Expr) types.Type {
	t := types.Unbox(x.Type())
	if t == types.Invalid || types.IsIntegral(t) && t != types.Long || types.IsString(t) || enumOf(t) != nil {
		return types.Erase(t)
	}
	s.errorf(x.Where(), "a switch works on an int, a char, a String or an enum, but this is %s", a(x.Type())).Hint = "use if and else"
	return types.Invalid
}

func ordinal(f *types.Field) *constant.Value { return constant.OfInt(ir.Int, int64(f.Ordinal)) }

// caseValue is nil after a mistake.
func (s *scope) caseValue(label syntax.Expr, selector types.Type) *constant.Value {
	if selector == types.Invalid {
		return nil
	}
	if enum := enumOf(selector); enum != nil {
		return s.enumCase(label, enum)
	}
	x := s.convert(s.operand(label), selector)
	value := constantAs(x, selector)
	if value == nil && x.Type() != types.Invalid {
		s.errorf(x.Where(), "a case must be a constant").Hint = "use a literal or a final variable; for anything else, use if"
	}
	return value
}

func (s *scope) enumCase(label syntax.Expr, enum *types.Class) *constant.Value {
	switch label := label.(type) {
	case *syntax.Ident:
		if f := enum.Field(label.Name); f != nil && f.EnumConstant {
			return ordinal(f)
		}
		s.unknownMember(*label, enum.Raw(), "constant", true)
	case *syntax.Select:
		s.errorf(label.Span, "a case names an enum's constant without the enum").Hint = "write case " + label.Name
	default:
		s.errorf(label.Where(), "a case here must be one of the constants of %s", enum)
	}
	return nil
}

func (s *scope) checkCoverage(stmt *syntax.Switch, selector types.Type, seen map[string]bool) {
	const message = "this switch must give a value for every possible input"
	enum := enumOf(selector)
	if enum == nil {
		s.errorf(stmt.Span, message).Hint = "add a default"
		return
	}
	for _, f := range enumConstants(enum) {
		if !seen[fmt.Sprint(ordinal(f))] && !seen[fmt.Sprint(nil)] {
			s.errorf(stmt.Span, message).Hint = "add a case for " + f.Name + ", or a default"
			return
		}
	}
}

func (s *scope) switchExpr(e *syntax.Switch) typed.Expr {
	var yields []*typed.Yield
	checked := &typed.SwitchExpr{Node: node(e.Span, nil), Switch: s.switchBlock(e, &yields)}
	if len(yields) == 0 {
		return s.bad(e.Span, "this switch never gives a value")
	}
	c := &choice{Node: node(e.Span, s.Object()), build: func(t types.Type) typed.Expr {
		checked.T = t
		return checked
	}}
	for _, yield := range yields {
		c.branches = append(c.branches, &yield.X)
	}
	return c
}

func (s *scope) yield(stmt *syntax.Yield) typed.Stmt {
	yield := &typed.Yield{Span: stmt.Span, X: s.operand(stmt.X)}
	for target := range s.targets {
		if target.yields != nil {
			yield.Target, *target.yields = target.stmt.(*typed.Switch), append(*target.yields, yield)
			return yield
		}
	}
	s.errorf(stmt.Span, "yield can only be used inside a switch expression")
	return yield
}
