package check

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func (s *scope) instanceOf(e *syntax.InstanceOf) typed.Expr {
	test := &typed.InstanceOf{Node: node(e.Span, types.Boolean), X: s.value(e.X), Of: s.referenceType(e.Type)}
	switch t := test.X.Type(); {
	case types.IsPrimitive(t):
		s.errorf(test.X.Where(), "instanceof tests an object, but this is %s", a(t))
	case !s.Castable(t, test.Of):
		s.errorf(test.X.Where(), "%s can never be %s", a(t), a(test.Of))
	case types.IsObject(t) && !types.IsReifiable(test.Of) && !types.IsInvalid(test.Of) && !s.trusted():
		s.errorf(test.X.Where(), "instanceof cannot test for %s, since type arguments are not kept when the program runs", test.Of)
	case e.Binding != nil && t != types.Null && !types.IsInvalid(t) && !types.IsInvalid(test.Of) && !s.trusted() && s.Subtype(t, test.Of):
		s.errorf(e.Span, "this is %s already, so Java 17 allows no pattern for it", a(test.Of)).Hint = "test it with != null"
	}
	if e.Binding != nil {
		test.Binding, s.hasPatterns = s.newVar(e.Binding, test.Of), true
	}
	return test
}

// when returns the scope in which a condition is known to have the given outcome.
func (s *scope) when(cond typed.Expr, outcome bool) *scope {
	if !s.hasPatterns {
		return s
	}
	return s.declare(bindings(cond, outcome)...)
}

func bindings(cond typed.Expr, outcome bool) []*typed.Var {
	stack.Use(1)
	switch cond := cond.(type) {
	case *typed.InstanceOf:
		if outcome && cond.Binding != nil {
			return []*typed.Var{cond.Binding}
		}
	case *typed.Unary:
		return bindings(cond.X, !outcome)
	case *typed.Binary:
		if cond.Op == "&&" && outcome || cond.Op == "||" && !outcome {
			return append(bindings(cond.X, outcome), bindings(cond.Y, outcome)...)
		}
	}
	return nil
}

// bindingsAfter returns the pattern variables that are sure to be set once a statement is over.
func (s *scope) bindingsAfter(stmt syntax.Stmt, checked typed.Stmt) []*typed.Var {
	if !s.hasPatterns {
		return nil
	}
	switch stmt := stmt.(type) {
	case *syntax.If:
		if then := mayComplete(stmt.Then); then != mayComplete(stmt.Else) {
			return bindings(checked.(*typed.If).Cond, then)
		}
	case *syntax.Loop:
		if !hasBreak(stmt.Body) {
			return bindings(checked.(*typed.Loop).Cond, false)
		}
	}
	return nil
}

// mayComplete judges from syntax alone whether running can go on past a
// statement. That is needed before there are types for flow analysis to use.
func mayComplete(stmt syntax.Stmt) bool {
	stack.Use(1)
	switch stmt := stmt.(type) {
	case *syntax.Return, *syntax.Throw, *syntax.Jump, *syntax.Yield:
		return false
	case *syntax.Block:
		return len(stmt.Stmts) == 0 || mayComplete(stmt.Stmts[len(stmt.Stmts)-1])
	case *syntax.If:
		return mayComplete(stmt.Then) || mayComplete(stmt.Else)
	case *syntax.Synchronized:
		return mayComplete(stmt.Body)
	case *syntax.Switch:
		return switchMayComplete(stmt)
	case *syntax.Loop:
		literal, ok := syntax.Unparen(stmt.Cond).(*syntax.Literal)
		return stmt.Cond != nil && (!ok || literal.Int == 0) || hasBreak(stmt.Body)
	case *syntax.Try:
		handled := slices.ContainsFunc(stmt.Catches, func(c *syntax.Catch) bool { return mayComplete(c.Body) })
		return (handled || mayComplete(stmt.Body)) && (stmt.Finally == nil || mayComplete(stmt.Finally))
	}
	return true
}

func switchMayComplete(stmt *syntax.Switch) bool {
	hasDefault := false
	for i, c := range stmt.Cases {
		hasDefault = hasDefault || len(c.Values) == 0
		if (stmt.Arrows || i == len(stmt.Cases)-1) && mayComplete(&syntax.Block{Stmts: c.Body}) {
			return true
		}
	}
	return !hasDefault || hasBreak(stmt)
}

// hasBreak looks for a break that may leave a statement. A plain one in an inner loop cannot.
func hasBreak(stmt syntax.Stmt) bool {
	stack.Use(2)
	switch stmt := stmt.(type) {
	case *syntax.Jump:
		return !stmt.Continue
	case *syntax.Loop, *syntax.ForEach:
		return anyStmt(stmt, func(stmt syntax.Stmt) bool {
			jump, ok := stmt.(*syntax.Jump)
			return ok && !jump.Continue && jump.Label != ""
		})
	}
	return slices.ContainsFunc(innerStmts(stmt), hasBreak)
}

// anyStmt tests a statement and those inside it, but not those inside its expressions or classes.
func anyStmt(stmt syntax.Stmt, test func(syntax.Stmt) bool) bool {
	stack.Use(2)
	return test(stmt) || slices.ContainsFunc(innerStmts(stmt), func(stmt syntax.Stmt) bool { return anyStmt(stmt, test) })
}

func innerStmts(stmt syntax.Stmt) (inner []syntax.Stmt) {
	switch stmt := stmt.(type) {
	case *syntax.Block:
		inner = stmt.Stmts
	case *syntax.If:
		inner = []syntax.Stmt{stmt.Then, stmt.Else}
	case *syntax.Loop:
		inner = []syntax.Stmt{stmt.Body}
	case *syntax.ForEach:
		inner = []syntax.Stmt{stmt.Body}
	case *syntax.Labeled:
		inner = []syntax.Stmt{stmt.Body}
	case *syntax.Synchronized:
		inner = []syntax.Stmt{stmt.Body}
	case *syntax.Switch:
		for _, c := range stmt.Cases {
			inner = append(inner, c.Body...)
		}
	case *syntax.Try:
		inner = []syntax.Stmt{stmt.Body}
		for _, catch := range stmt.Catches {
			inner = append(inner, catch.Body)
		}
		if stmt.Finally != nil {
			inner = append(inner, stmt.Finally)
		}
	}
	return inner
}
