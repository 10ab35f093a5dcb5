package check

import (
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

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
