package lower

import (
	"fmt"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// exit is where the jumps out of a statement go. Each label is made when first needed.
type exit struct {
	end, next *ir.Labeled

	// A switch expression's value goes here.
	result *ir.Local
	typ    types.Type
}

func jumpTo(label **ir.Labeled) ir.Stmt {
	if *label == nil {
		*label = &ir.Labeled{}
	}
	return &ir.Break{Target: *label}
}

func labeled(label *ir.Labeled, body ir.Stmt) ir.Stmt {
	if label == nil {
		return body
	}
	label.Body = body
	return label
}

func (f *function) newExit(of typed.Stmt) *exit {
	f.exits[of] = &exit{}
	return f.exits[of]
}

func block(stmts ...ir.Stmt) ir.Stmt { return &ir.Block{Stmts: stmts} }

func (f *function) stmts(list []typed.Stmt) []ir.Stmt {
	lowered := make([]ir.Stmt, len(list))
	for i, stmt := range list {
		lowered[i] = f.stmt(stmt)
	}
	return lowered
}

func (f *function) stmt(stmt typed.Stmt) (lowered ir.Stmt) {
	stack.Use(3)
	if f.marking != nil {
		defer f.mark(stmt, &lowered)
	}
	switch s := stmt.(type) {
	case *typed.Block:
		defer f.release(len(f.live))
		return block(f.stmts(s.Stmts)...)
	case *typed.Declare:
		if local := f.declare(s.Var); s.Init != nil {
			return set(local, f.as(s.Init, s.Var.Type))
		}
		return block()
	case *typed.Class, *typed.Assert:
		return block()
	case *typed.Eval:
		defer f.release(len(f.live))
		if update, ok := s.X.(*typed.Update); ok {
			return &ir.Eval{X: f.update(update, false).Expr}
		}
		return &ir.Eval{X: f.expr(s.X).Expr}
	case *typed.If:
		return f.ifStmt(s)
	case *typed.Loop:
		return f.loop(s)
	case *typed.ForEach:
		return f.forEach(s)
	case *typed.Switch:
		return f.switchStmt(s, f.newExit(s))
	case *typed.Labeled:
		exit := f.newExit(s)
		body := f.stmt(s.Body)
		return labeled(exit.end, body)
	case *typed.Jump:
		if s.Continue {
			return jumpTo(&f.exits[s.Target].next)
		}
		return jumpTo(&f.exits[s.Target].end)
	case *typed.Yield:
		exit := f.exits[s.Target]
		return block(set(exit.result, f.as(s.X, exit.typ)), jumpTo(&exit.end))
	case *typed.Return:
		if s.X == nil {
			return &ir.Return{}
		}
		return &ir.Return{Value: f.as(s.X, f.result)}
	case *typed.Throw:
		return &ir.Throw{X: f.as(s.X, f.lang("Throwable").Raw()), Line: f.line(s)}
	case *typed.Try:
		return f.try(s)
	}
	panic(fmt.Sprintf("cannot lower a %T", stmt))
}

// ifStmt goes along a chain of else-ifs in a loop, to spare the stack.
func (f *function) ifStmt(s *typed.If) ir.Stmt {
	first := &ir.If{}
	for last := first; ; {
		last.Cond, last.Then = f.as(s.Cond, types.Boolean), f.stmt(s.Then)
		next, chained := s.Else.(*typed.If)
		if !chained {
			if s.Else != nil {
				last.Else = f.stmt(s.Else)
			}
			return first
		}
		inner := &ir.If{}
		s, last.Else, last = next, inner, inner
	}
}

func (f *function) loop(s *typed.Loop) ir.Stmt {
	exit, loop := f.newExit(s), &ir.Loop{BodyFirst: s.BodyFirst, Line: f.line(s)}
	init := f.stmts(s.Init)
	if known := typed.ConstantOf(s.Cond); s.Cond != nil && (known == nil || known.Int == 0) {
		loop.Cond = f.as(s.Cond, types.Boolean)
	}
	body := f.stmt(s.Body)
	loop.Body, loop.Post = labeled(exit.next, body), block(f.stmts(s.Post)...)
	return labeled(exit.end, block(append(init, loop)...))
}

func (f *function) forEach(s *typed.ForEach) ir.Stmt {
	defer f.release(len(f.live))
	var stmts []ir.Stmt
	var element value
	line := f.line(s)
	exit, loop := f.newExit(s), &ir.Loop{Line: line}
	if t, ok := types.Erase(s.X.Type()).(*types.Array); ok {
		array := f.keep(&stmts, f.own(s.X))
		length, i := f.keep(&stmts, &ir.Length{Array: array, Line: line}), f.keep(&stmts, intConstant(0))
		loop.Cond = &ir.Compare{Op: ir.Lt, Of: ir.Int, X: i, Y: length}
		loop.Post = set(i, &ir.Binary{Op: ir.Add, K: ir.Int, X: i, Y: intConstant(1)})
		element = value{&ir.Index{K: types.KindOf(t.Elem), Array: array, Index: i, Line: line}, t.Elem}
	} else {
		iterator := f.keep(&stmts, f.callLibrary("java.lang.Iterable", "iterator()", line, f.object(s.X, f.lang("Iterable"))))
		loop.Cond = f.callLibrary("java.util.Iterator", "hasNext()", line, iterator)
		element = value{f.callLibrary("java.util.Iterator", "next()", line, iterator), f.Object()}
	}
	take := set(f.declare(s.Var), f.convert(element, s.Elem, s.Var.Type, line))
	body := f.stmt(s.Body)
	loop.Body = block(take, labeled(exit.next, body))
	return labeled(exit.end, block(append(stmts, loop)...))
}

func (f *function) try(s *typed.Try) ir.Stmt {
	defer f.release(len(f.live))
	try := &ir.Try{Body: f.withResources(s.Resources, s.Body)}
	for _, clause := range s.Catches {
		catch := ir.Catch{Slot: f.declare(clause.Var).Slot, Body: f.stmt(clause.Body)}
		for _, t := range clause.Types {
			catch.Classes = append(catch.Classes, f.erasure(t))
		}
		try.Catches = append(try.Catches, catch)
	}
	if s.Finally != nil {
		try.Finally = f.stmt(s.Finally)
	}
	return try
}

// withResources follows the translation in section 14.20.3.1 of the language's specification.
func (f *function) withResources(resources []*typed.Resource, body *typed.Block) ir.Stmt {
	if len(resources) == 0 {
		return f.stmt(body)
	}
	r := resources[0]
	stmts := []ir.Stmt{f.stmt(&r.Declare)}
	primary, secondary := f.keep(&stmts, constantOf(nil)), f.newLocal(ir.Ref)
	anything := []*ir.Class{f.Class("java.lang.Throwable")}
	closing := &ir.Eval{X: f.expr(r.Close).Expr}
	suppress := &ir.Eval{X: f.callLibrary("java.lang.Throwable", "addSuppressed(java.lang.Throwable)", f.line(r), primary, secondary)}
	return block(append(stmts, &ir.Try{
		Body:    f.withResources(resources[1:], body),
		Catches: []ir.Catch{{Classes: anything, Slot: primary.Slot, Body: &ir.Throw{X: primary}}},
		Finally: &ir.If{Cond: notNull(f.vars[r.Var]), Then: &ir.If{
			Cond: notNull(primary),
			Then: &ir.Try{Body: closing, Catches: []ir.Catch{{Classes: anything, Slot: secondary.Slot, Body: suppress}}},
			Else: closing,
		}},
	})...)
}
