package flow

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// exceptions makes sure that each checked exception is caught or declared.
type exceptions struct {
	report  *syntax.Reporter
	changed map[*typed.Var]bool
	abrupt  map[*typed.Try]bool
	thrown  []thrown                    // and not yet caught
	caught  map[*typed.Var][]types.Type // what can really be in a catch clause's variable
}

type thrown struct {
	at  syntax.Span
	typ types.Type
}

func extends(t, other types.Type) bool { return types.ClassOf(t).Extends(types.ClassOf(other)) }

func covers(list []types.Type, t types.Type) bool {
	return slices.ContainsFunc(list, func(other types.Type) bool { return extends(t, other) })
}

func (x *exceptions) throw(at syntax.Span, list ...types.Type) {
	for _, t := range list {
		if types.IsChecked(t) {
			x.thrown = append(x.thrown, thrown{at, t})
		}
	}
}

// escaping returns what some code throws, apart from what is thrown around it.
func (x *exceptions) escaping(parts ...typed.Stmt) []thrown {
	mark := len(x.thrown)
	for _, part := range parts {
		x.visit(part)
	}
	own := slices.Clone(x.thrown[mark:])
	x.thrown = x.thrown[:mark]
	return own
}

func (x *exceptions) allow(list []thrown, declared []types.Type, hint func(types.Type) string) {
	for _, t := range list {
		if !covers(declared, t.typ) {
			x.report.Errorf(t.at, "this can throw %s, which must be caught or declared", types.WithArticle(t.typ)).Hint = hint(t.typ)
		}
	}
}

func catchIt(t types.Type) string {
	return "put it in try { ... } catch (" + t.String() + " e) { ... }"
}

func (x *exceptions) class(class *typed.Class) {
	stack.Use(2)
	for _, member := range class.Members {
		x.class(member)
	}
	x.allow(x.escaping(class.Static...), nil, catchIt)
	initial := x.escaping(class.Instance...)
	if class.Class.Name == "" { // an anonymous class's go to the code that creates it
		x.thrown, initial = append(x.thrown, initial...), nil
	}
	for _, code := range class.Methods {
		m := code.Method
		hint := func(t types.Type) string {
			return catchIt(t) + ", or add throws " + t.String() + " after the method's ( )"
		}
		if code.Chain != nil {
			x.allow(x.escaping(code.Chain), m.Throws, func(t types.Type) string { return "write a constructor with throws " + t.String() })
			if code.Chain.Super {
				x.allow(initial, m.Throws, catchIt)
			}
		}
		x.allow(x.escaping(code.Body), m.Throws, hint)
	}
}

func (x *exceptions) visit(part typed.Part) {
	stack.Use(4)
	switch p := part.(type) {
	case *typed.Class:
		x.class(p)
	case *typed.Lambda:
		x.lambda(p)
	case *typed.Try:
		x.try(p)
	default:
		typed.Children(part, x.visit)
	}
	switch p := part.(type) {
	case *typed.Call:
		x.throw(p.Span, p.Throws...)
	case *typed.New:
		x.throw(p.Span, p.Throws...)
	case *typed.Throw:
		if use, ok := p.X.(*typed.Local); ok && x.caught[use.Var] != nil && !x.changed[use.Var] {
			x.throw(p.Span, x.caught[use.Var]...)
		} else {
			x.throw(p.Span, p.X.Type())
		}
	}
}

func (x *exceptions) lambda(e *typed.Lambda) {
	if e.Bound != nil {
		x.visit(e.Bound)
	}
	own := x.escaping(e.Body)
	if e.InfersThrows {
		x.thrown = append(x.thrown, own...)
		return
	}
	x.allow(own, e.Throws, func(t types.Type) string { return "inside the lambda, " + catchIt(t) })
}

func (x *exceptions) try(s *typed.Try) {
	var body []typed.Stmt
	for _, resource := range s.Resources {
		body = append(body, &resource.Declare, resource.Close)
	}
	inBody := x.escaping(append(body, s.Body)...)
	left := slices.Clone(inBody)
	var earlier []types.Type
	var inCatches []thrown
	for _, catch := range s.Catches {
		possible := []types.Type{}
		for _, t := range catch.Types {
			x.checkCatchable(catch.Span, t, earlier, inBody)
			for _, candidate := range left {
				if narrower := intersect(candidate.typ, t); narrower != nil && !covers(possible, narrower) {
					possible = append(possible, narrower)
				}
			}
		}
		x.caught[catch.Var], earlier = possible, append(earlier, catch.Types...)
		left = slices.DeleteFunc(left, func(t thrown) bool { return covers(catch.Types, t.typ) })
		inCatches = append(inCatches, x.escaping(catch.Body)...)
	}
	if !x.abrupt[s] {
		x.thrown = append(append(x.thrown, left...), inCatches...)
	}
	if s.Finally != nil {
		x.visit(s.Finally)
	}
}

// intersect returns the narrower of two exception types, or nil if they are unrelated.
func intersect(a, b types.Type) types.Type {
	switch {
	case extends(a, b):
		return a
	case extends(b, a):
		return b
	}
	return nil
}

func (x *exceptions) checkCatchable(at syntax.Span, t types.Type, earlier []types.Type, inBody []thrown) {
	switch {
	case covers(earlier, t):
		x.report.Errorf(at, "an earlier catch already takes every %s", t).Hint = "put the more specific catch first"
	case !types.IsChecked(t), types.Is(t, "java.lang.Exception"), types.Is(t, "java.lang.Throwable"):
	case !slices.ContainsFunc(inBody, func(candidate thrown) bool { return intersect(candidate.typ, t) != nil }):
		x.report.Errorf(at, "nothing in this try can throw %s", types.WithArticle(t)).Hint = "remove this catch"
	}
}
