package flow

import (
	"slices"

	"botarena/bots/java/internal/typed"
)

func (a *assignments) stmts(list []typed.Stmt) {
	for _, stmt := range list {
		a.visit(stmt)
	}
}

func (a *assignments) stmt(stmt typed.Stmt) {
	switch s := stmt.(type) {
	case *typed.Block:
		defer a.endScope(a.count)
		a.stmts(s.Stmts)
		a.noteScope(&s.Close)
	case *typed.Declare:
		if a.declare(false, s.Var); s.Init != nil {
			a.visit(s.Init)
			a.state = a.with(a.locals[s.Var].number, true)
		}
	case *typed.Class:
		a.class(s)
	case *typed.If:
		a.ifStmt(s)
	case *typed.Loop:
		a.loop(s)
	case *typed.ForEach:
		a.forEach(s)
	case *typed.Switch:
		a.switchOn(s, s.HasDefault())
	case *typed.Labeled:
		mark := len(a.exits)
		a.visit(s.Body)
		a.arrive(mark, s, false)
	case *typed.Jump:
		a.leave(exit{target: s.Target, isContinue: s.Continue})
	case *typed.Yield:
		a.visit(s.X)
		a.leave(exit{target: s.Target})
	case *typed.Return:
		a.visit(s.X)
		a.leave(exit{at: s.Span})
	case *typed.Throw:
		a.visit(s.X)
		a.state = state{}
	case *typed.Try:
		a.try(s)
	case *typed.Assert:
		unset := a.unset
		typed.Children(s, a.visit)
		a.unset = unset
	default:
		typed.Children(s, a.visit)
	}
}

func (a *assignments) leave(e exit) {
	e.state = a.state
	a.exits, a.state = append(a.exits, e), state{}
}

// arrive joins in those exits since the mark that go to the target.
func (a *assignments) arrive(mark int, target typed.Stmt, isContinue bool) {
	rest := a.exits[:mark]
	for _, e := range a.exits[mark:] {
		if e.target == target && e.isContinue == isContinue {
			a.state = a.join(e.state)
		} else {
			rest = append(rest, e)
		}
	}
	a.exits = rest
}

func (a *assignments) ifStmt(s *typed.If) {
	var end state
	for chained := true; chained; {
		then, otherwise := a.condition(s.Cond)
		a.state = then
		a.visit(s.Then)
		end, a.state = end.join(a.state), otherwise
		rest := s.Else
		if s, chained = rest.(*typed.If); !chained {
			a.visit(rest)
		}
	}
	a.state = a.join(end)
}

// repeat analyses one round of a loop, which returns the state in which the loop ends of itself.
func (a *assignments) repeat(loop typed.Stmt, round func(mark int) state) {
	mark, firsts, count := len(a.exits), len(a.firsts), a.count
	end := round(mark)
	again := a.set
	own := slices.DeleteFunc(a.firsts[firsts:], func(w write) bool {
		if w.number < count && again.has(w.number) {
			a.rewrite(w.target, true, "cannot be given a value each time round a loop")
			return true
		}
		return w.number >= count
	})
	a.firsts, a.state, a.count = a.firsts[:firsts+len(own)], end, count
	a.arrive(mark, loop, false)
	a.set = a.set.or(again)
}

func (a *assignments) loop(s *typed.Loop) {
	defer a.endScope(a.count)
	a.stmts(s.Init)
	a.repeat(s, func(mark int) (end state) {
		if !s.BodyFirst {
			a.state, end = a.condition(s.Cond)
		}
		a.visit(s.Body)
		a.arrive(mark, s, true)
		if a.stmts(s.Post); s.BodyFirst {
			a.state, end = a.condition(s.Cond)
		}
		return end
	})
}

func (a *assignments) forEach(s *typed.ForEach) {
	a.visit(s.X)
	a.repeat(s, func(mark int) state {
		end := a.state
		a.declare(true, s.Var)
		a.visit(s.Body)
		a.arrive(mark, s, true)
		return end
	})
}

func (a *assignments) switchOn(s *typed.Switch, exhaustive bool) {
	defer a.endScope(a.count)
	mark := len(a.exits)
	a.visit(s.X)
	entry := a.state
	a.state = state{}
	for _, c := range s.Cases {
		declared := a.count
		a.state = a.join(entry)
		if a.stmts(c.Body); s.Arrows {
			a.leave(exit{target: s})
		}
		for ; declared < a.count; declared++ { // a later case jumps over these declarations
			entry = entry.with(declared, false)
		}
	}
	if a.arrive(mark, s, false); !exhaustive {
		a.state = a.join(entry)
	}
}

func (a *assignments) try(s *typed.Try) {
	defer a.endScope(a.count)
	mark, before, outer := len(a.exits), a.state, a.written
	interrupted := func() state { return state{before.unset, before.set.or(a.written)} }
	a.written = nil
	for _, resource := range s.Resources {
		a.visit(&resource.Declare)
	}
	a.visit(s.Body)
	end, caught := a.state, interrupted()
	for _, catch := range s.Catches {
		a.state = caught
		a.declare(true, catch.Var)
		a.visit(catch.Body)
		end = end.join(a.state)
	}
	if s.Finally != nil {
		crossing := len(a.exits)
		a.state = interrupted()
		a.visit(s.Finally)
		for i := mark; i < crossing; i++ {
			a.exits[i].state = a.exits[i].followedBy(a.state)
		}
		end = end.followedBy(a.state)
	}
	a.state, a.written = end, a.written.or(outer)
}
