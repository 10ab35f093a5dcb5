package check

import (
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func (s *scope) block(b *syntax.Block) *typed.Block {
	stmts, _ := s.stmts(b.Stmts)
	return &typed.Block{Span: b.Span, Stmts: stmts, Close: b.Close}
}

// stmts checks statements in order, and returns the scope after them.
func (s *scope) stmts(list []syntax.Stmt) ([]typed.Stmt, *scope) {
	checked := make([]typed.Stmt, 0, len(list))
	for _, stmt := range list {
		s.at = stmt.Where()
		switch stmt := stmt.(type) {
		case *syntax.Locals:
			for _, decl := range stmt.Vars {
				var declare *typed.Declare
				declare, s = s.local(decl)
				checked = append(checked, declare)
			}
		case *syntax.ClassDecl:
			if _, taken := declaredInCode[*types.Class](s, stmt.Name); taken {
				s.errorf(stmt.Span, "there is already a class named %s here", stmt.Name)
			}
			k := s.declareClass(stmt, true)
			checked, s = append(checked, k.checkLocal()), s.with(k.Name, k.Class)
		default:
			last := s.stmt(stmt)
			checked, s = append(checked, last), s.declare(s.bindingsAfter(stmt, last)...)
		}
	}
	return checked, s
}

func (k *class) checkLocal() *typed.Class {
	k.each(func(c *types.Class) { c.Parents() })
	k.resolveSignatures()
	return k.check()
}

func (s *scope) local(decl *syntax.VarDecl) (*typed.Declare, *scope) {
	v := s.newVar(decl, nil)
	v.HasInit = decl.Init != nil
	inner := s.declare(v)
	declare := &typed.Declare{Span: decl.Span, Var: v}
	if decl.Type.IsVar() {
		declare.Init = inner.inferredValue(decl)
		v.Type = s.Project(declare.Init.Type())
	} else if v.Type = s.typ(decl.Type); decl.Init != nil {
		declare.Init = inner.initialValue(decl.Init, v.Type)
	}
	if v.Final {
		v.Constant = constantAs(declare.Init, v.Type)
	}
	return declare, inner
}

func (s *scope) inferredValue(decl *syntax.VarDecl) typed.Expr {
	_, isArray := decl.Init.(*syntax.ArrayInit)
	if decl.Init != nil && !isArray && decl.Type.Dims == 0 {
		if init := s.value(decl.Init); init.Type() != types.Null {
			return init
		}
	}
	s.errorf(decl.Span, "var cannot tell the type of %s from this declaration", decl.Name).Hint = "write the type in place of var"
	return badAt(decl.Span)
}

func (s *scope) stmt(stmt syntax.Stmt) typed.Stmt {
	stack.Use(4)
	switch stmt := stmt.(type) {
	case *syntax.Block:
		return s.block(stmt)
	case *syntax.ExprStmt:
		return &typed.Eval{Span: stmt.Span, X: s.settle(s.operand(stmt.X))}
	case *syntax.If:
		return s.ifStmt(stmt)
	case *syntax.Loop:
		return s.loop(stmt)
	case *syntax.ForEach:
		return s.forEach(stmt)
	case *syntax.Switch:
		return s.switchBlock(stmt, nil)
	case *syntax.Labeled:
		return s.labeled(stmt)
	case *syntax.Jump:
		return s.jump(stmt)
	case *syntax.Yield:
		return s.yield(stmt)
	case *syntax.Return:
		return s.returnStmt(stmt)
	case *syntax.Throw:
		x := s.value(stmt.X)
		s.checkThrowable(stmt.Span, x.Type())
		return &typed.Throw{Span: stmt.Span, X: x}
	case *syntax.Try:
		return s.try(stmt)
	case *syntax.Synchronized:
		lock := &typed.Eval{Span: stmt.Span, X: s.callOn(s.value(stmt.X), "getClass")}
		return &typed.Block{Span: stmt.Span, Stmts: []typed.Stmt{lock, s.block(stmt.Body)}}
	case *syntax.Assert:
		assert := &typed.Assert{Span: stmt.Span, Cond: s.condition(stmt.Cond)}
		if stmt.Message != nil {
			assert.Message = s.value(stmt.Message)
		}
		return assert
	}
	return s.block(&syntax.Block{Span: stmt.Where(), Stmts: []syntax.Stmt{stmt}})
}

func (s *scope) condition(e syntax.Expr) typed.Expr {
	x := s.operand(e)
	if assign, ok := x.(*typed.Assign); ok && !s.Loose(assign.T, types.Boolean) {
		s.errorf(assign.Span, "a condition must be a boolean, but this assigns %s", a(assign.T)).Hint = "= assigns; to compare, write =="
		return badAt(assign.Span)
	}
	return s.convert(x, types.Boolean)
}

func (s *scope) ifStmt(stmt *syntax.If) typed.Stmt {
	checked := &typed.If{Span: stmt.Span, Cond: s.condition(stmt.Cond)}
	checked.Then = s.when(checked.Cond, true).stmt(stmt.Then)
	if stmt.Else != nil {
		checked.Else = s.when(checked.Cond, false).stmt(stmt.Else)
	}
	return checked
}

func (s *scope) loop(stmt *syntax.Loop) typed.Stmt {
	loop := &typed.Loop{Span: stmt.Span, BodyFirst: stmt.BodyFirst}
	if stmt.BodyFirst {
		loop.Body = s.inLoop(s, loop).stmt(stmt.Body)
		loop.Cond = s.condition(stmt.Cond)
		return loop
	}
	var inner *scope
	if loop.Init, inner = s.stmts(stmt.Init); stmt.Cond != nil {
		loop.Cond = inner.condition(stmt.Cond)
		inner = inner.when(loop.Cond, true)
	}
	loop.Body = inner.inLoop(s, loop).stmt(stmt.Body)
	loop.Post, _ = inner.stmts(stmt.Post)
	return loop
}

func (s *scope) forEach(stmt *syntax.ForEach) typed.Stmt {
	loop := &typed.ForEach{Span: stmt.Span, X: s.value(stmt.X)}
	loop.Elem = s.elementType(loop.X)
	t := s.Project(loop.Elem)
	if !stmt.Var.Type.IsVar() {
		if t = s.typ(stmt.Var.Type); !s.Loose(loop.Elem, t) {
			s.errorf(loop.X.Where(), "each element is %s, but the variable %s is %s", a(loop.Elem), stmt.Var.Name, a(t))
		}
	}
	loop.Var = s.newVar(stmt.Var, t)
	loop.Body = s.declare(loop.Var).inLoop(s, loop).stmt(stmt.Body)
	return loop
}

func (s *scope) elementType(x typed.Expr) types.Type {
	t := types.UpperBound(x.Type())
	if array, ok := t.(*types.Array); ok {
		return array.Elem
	}
	if iterable := types.AsSuper(s.Capture(t), s.Lang("Iterable")); iterable != nil {
		return iterable.Subst(iterable.Class.Params[0])
	}
	if t != types.Invalid {
		d := s.errorf(x.Where(), "a for-each loop needs an array or a collection, but this is %s", a(t))
		if types.IsString(t) {
			d.Hint = "loop over its toCharArray()"
		} else if types.AsSuper(t, s.library.Class("java.util.Map")) != nil {
			d.Hint = "loop over its keySet(), values() or entrySet()"
		}
	}
	return types.Invalid
}
