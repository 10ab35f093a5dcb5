package check

import (
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// jumpTarget is a statement that break, continue or yield can leave.
type jumpTarget struct {
	stmt   typed.Stmt
	label  string
	yields *[]*typed.Yield // set for a switch expression
	loop   typed.Stmt      // what continue repeats, if anything
}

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

// inLoop returns the scope of a loop's body, and tells any labels just outside what they repeat.
func (s *scope) inLoop(outside *scope, loop typed.Stmt) *scope {
	for link := outside; link != nil; link = link.outer {
		target, ok := link.entry.(*jumpTarget)
		if !ok || target.label == "" {
			break
		}
		target.loop = loop
	}
	return s.with("", &jumpTarget{stmt: loop, loop: loop})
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

// targets yields what a jump from here can leave, from the inside out.
func (s *scope) targets(yield func(*jumpTarget) bool) {
	for link := s; link != nil && link.code == s.code; link = link.outer {
		if target, ok := link.entry.(*jumpTarget); ok && !yield(target) {
			return
		}
	}
}

func (s *scope) labeled(stmt *syntax.Labeled) typed.Stmt {
	for target := range s.targets {
		if target.label == stmt.Name {
			s.errorf(stmt.Span, "the label %s is already in use", stmt.Name)
		}
	}
	labeled := &typed.Labeled{Span: stmt.Span}
	inner := s.with("", &jumpTarget{stmt: labeled, label: stmt.Name})
	switch stmt.Body.(type) {
	case *syntax.Loop, *syntax.ForEach, *syntax.Labeled:
	default:
		inner = inner.behind(open) // so that a loop further in does not take the label
	}
	labeled.Body = inner.stmt(stmt.Body)
	return labeled
}

func (s *scope) jump(stmt *syntax.Jump) typed.Stmt {
	jump := &typed.Jump{Span: stmt.Span, Continue: stmt.Continue}
	for target := range s.targets {
		if target.yields != nil {
			s.errorf(stmt.Span, "a switch expression cannot be left with break or continue").Hint = "give its value with yield"
			return jump
		}
		if jump.Target = target.stmt; stmt.Continue {
			jump.Target = target.loop
		}
		if target.label == stmt.Label && jump.Target != nil {
			return jump
		}
	}
	switch {
	case stmt.Label != "":
		s.errorf(stmt.Span, "there is no loop with the label %s around this statement", stmt.Label)
	case stmt.Continue:
		s.errorf(stmt.Span, "continue can only be used inside a loop")
	default:
		s.errorf(stmt.Span, "break can only be used inside a loop or a switch")
	}
	return jump
}

func (s *scope) returnStmt(stmt *syntax.Return) typed.Stmt {
	ret := &typed.Return{Span: stmt.Span}
	for target := range s.targets {
		if target.yields != nil {
			s.errorf(stmt.Span, "a switch expression cannot be left with return").Hint = "give its value with yield"
			return ret
		}
	}
	if stmt.X != nil {
		ret.X = s.operand(stmt.X)
	}
	switch m := s.code.method; {
	case s.code.lambda != nil:
		s.code.lambda.returns = append(s.code.lambda.returns, ret)
	case m == nil, s.code.compact:
		s.errorf(stmt.Span, "return cannot be used here")
	case ret.X == nil && m.Result != types.Void && m.Result != types.Invalid:
		s.errorf(stmt.Span, "%s must return %s", m, a(m.Result))
	case ret.X != nil && m.Result == types.Void:
		s.abandon(ret.X)
		s.errorf(ret.X.Where(), "%s is void, so it cannot return a value", m).Hint = "to return one, write its type in place of void"
	case ret.X != nil:
		ret.X = s.convert(ret.X, m.Result)
	}
	return ret
}

func (s *scope) try(stmt *syntax.Try) typed.Stmt {
	try, inner := &typed.Try{Span: stmt.Span}, s
	for _, written := range stmt.Resources {
		s.descend(inheritanceWeight) // each resource is a further try around the rest
		defer s.descend(-inheritanceWeight)
		var resource *typed.Resource
		resource, inner = inner.resource(written)
		try.Resources = append(try.Resources, resource)
	}
	try.Body = inner.block(stmt.Body)
	for _, catch := range stmt.Catches {
		try.Catches = append(try.Catches, s.catch(catch))
	}
	if stmt.Finally != nil {
		try.Finally = s.block(stmt.Finally)
	}
	return try
}

func (s *scope) resource(written syntax.Expr) (*typed.Resource, *scope) {
	var declare *typed.Declare
	if decl, ok := written.(*syntax.VarDecl); ok {
		declare, s = s.local(decl)
	} else {
		init := s.value(written)
		declare = &typed.Declare{Span: init.Where(), Var: &typed.Var{Span: init.Where(), Type: init.Type(), Class: s.class.Class}, Init: init}
	}
	declare.Var.Final = true
	resource := &typed.Resource{Declare: *declare}
	if t := declare.Var.Type; !s.Subtype(t, s.Lang("AutoCloseable").Raw()) {
		s.errorf(declare.Span, "try can only close an AutoCloseable, and this is %s", a(t))
	} else {
		resource.Close = s.callOn(local(declare.Var), "close")
	}
	return resource, s
}

func (s *scope) catch(clause *syntax.Catch) *typed.Catch {
	catch := &typed.Catch{Span: clause.Span, Types: s.typeList(clause.Types, s.typ)}
	for i, t := range catch.Types {
		at := clause.Types[i].Span
		if _, ok := t.(*types.Variable); ok {
			s.errorf(at, "a type parameter cannot be caught")
		}
		if !s.checkThrowable(at, t) {
			catch.Types[i] = types.Invalid
		}
		for _, other := range catch.Types[:i] {
			if t != types.Invalid && other != types.Invalid && (s.Subtype(t, other) || s.Subtype(other, t)) {
				s.errorf(at, "one of %s and %s already covers the other", other, t)
			}
		}
	}
	catch.Var = s.newVar(clause.Var, s.Lub(catch.Types))
	catch.Var.Final = catch.Var.Final || len(catch.Types) > 1
	catch.Body = s.declare(catch.Var).block(clause.Body)
	return catch
}
