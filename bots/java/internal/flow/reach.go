package flow

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// reach works out which statements can be reached, and which can complete normally.
type reach struct {
	report *syntax.Reporter
	abrupt map[*typed.Try]bool // its finally clause cannot complete
	jumps  []typed.Jump        // reachable, and not yet at their targets
}

func (r *reach) class(class *typed.Class) {
	stack.Use(2)
	for _, member := range class.Members {
		r.class(member)
	}
	for _, init := range slices.Concat(class.Static, class.Instance) {
		if !r.completes(init) {
			r.report.Errorf(init.Where(), "an initialiser must be able to reach its end")
		}
	}
	for _, code := range class.Methods {
		if code.Chain != nil {
			r.inside(code.Chain)
		}
		if r.completes(code.Body) && code.Method.Result != types.Void {
			r.missingReturn(code.Body.Close, code.Body, code.Method.String(), code.Method.Result)
		}
	}
}

func (r *reach) missingReturn(at syntax.Span, body *typed.Block, what string, result types.Type) {
	d := r.report.Errorf(at, "%s must return %s, but it can reach its end without a return", what, types.WithArticle(result))
	if d.Hint = "add a return before its last }"; len(body.Stmts) == 0 {
		return
	}
	switch body.Stmts[len(body.Stmts)-1].(type) {
	case *typed.If:
		d.Hint += ", for when no condition holds"
	case *typed.Loop, *typed.ForEach:
		d.Hint += ", for when the loop ends without returning"
	case *typed.Switch:
		d.Hint += ", for when no case returns"
	}
}

// inside looks for statements within an expression, or within a statement that has none of its own.
func (r *reach) inside(part typed.Part) {
	stack.Use(3)
	switch p := part.(type) {
	case nil:
	case *typed.Class:
		r.class(p)
	case *typed.Lambda:
		if p.Bound != nil {
			r.inside(p.Bound)
		}
		if r.completes(p.Body) && p.Result != types.Void {
			r.missingReturn(p.Span, p.Body, "this lambda", p.Result)
		}
	case *typed.SwitchExpr:
		r.switchExpr(p.Switch)
	default:
		typed.Children(part, r.inside)
	}
}

// list does not complete past a statement that is never reached, or a missing return would be blamed as well.
func (r *reach) list(stmts []typed.Stmt) bool {
	alive, completes := true, true
	for i, stmt := range stmts {
		if !alive {
			r.report.Errorf(stmt.Where(), "this statement can never be reached").Hint = whyUnreachable(stmts[i-1])
		}
		alive = r.completes(stmt)
		completes = completes && alive
	}
	return completes
}

func whyUnreachable(before typed.Stmt) string {
	switch before.(type) {
	case *typed.Return:
		return "the return before it leaves the method"
	case *typed.Loop:
		return "the loop before it never ends"
	}
	return "every way through the statement before it returns, throws or jumps"
}

// arrives reports whether one of the jumps made since the mark goes to the target, and forgets those that do.
func (r *reach) arrives(mark int, target typed.Stmt, isContinue bool) bool {
	before := len(r.jumps)
	rest := slices.DeleteFunc(r.jumps[mark:], func(jump typed.Jump) bool { return jump.Target == target && jump.Continue == isContinue })
	r.jumps = r.jumps[:mark+len(rest)]
	return len(r.jumps) < before
}

func (r *reach) completes(stmt typed.Stmt) bool {
	stack.Use(3)
	mark := len(r.jumps)
	switch s := stmt.(type) {
	case *typed.Block:
		return r.list(s.Stmts)
	case *typed.If:
		return r.ifCompletes(s)
	case *typed.Loop:
		return r.loopCompletes(s)
	case *typed.ForEach:
		r.inside(s.X)
		r.completes(s.Body)
		r.arrives(mark, s, true)
		r.arrives(mark, s, false)
		return true
	case *typed.Switch:
		r.inside(s.X)
		alive := true
		for i, c := range s.Cases {
			alive = r.list(c.Body) || s.Arrows && i > 0 && alive
		}
		return r.arrives(mark, s, false) || alive || !s.HasDefault()
	case *typed.Labeled:
		alive := r.completes(s.Body)
		return r.arrives(mark, s, false) || alive
	case *typed.Jump:
		r.jumps = append(r.jumps, *s)
		return false
	case *typed.Yield, *typed.Return, *typed.Throw:
		r.inside(s)
		return false
	case *typed.Try:
		return r.tryCompletes(s)
	}
	r.inside(stmt)
	return true
}

func (r *reach) ifCompletes(s *typed.If) bool {
	for alive := false; ; {
		r.inside(s.Cond)
		alive = r.completes(s.Then) || alive
		next, chained := s.Else.(*typed.If)
		if !chained {
			return s.Else == nil || r.completes(s.Else) || alive
		}
		s = next
	}
}

func (r *reach) loopCompletes(s *typed.Loop) bool {
	mark := len(r.jumps)
	r.list(s.Init)
	if r.inside(s.Cond); !s.BodyFirst && is(s.Cond, false) {
		r.report.Errorf(s.Body.Where(), "this statement can never be reached").Hint = "the loop's condition is always false"
	}
	repeats := r.completes(s.Body)
	repeats = r.arrives(mark, s, true) || repeats
	r.list(s.Post)
	return r.arrives(mark, s, false) || !is(s.Cond, true) && (repeats || !s.BodyFirst)
}

func (r *reach) tryCompletes(s *typed.Try) bool {
	mark := len(r.jumps)
	for _, resource := range s.Resources {
		r.inside(&resource.Declare)
	}
	alive := r.completes(s.Body)
	for _, catch := range s.Catches {
		alive = r.completes(catch.Body) || alive
	}
	if crossing := len(r.jumps); s.Finally != nil && !r.completes(s.Finally) {
		r.jumps, r.abrupt[s] = slices.Delete(r.jumps, mark, crossing), true
		return false
	}
	return alive
}

func (r *reach) switchExpr(s *typed.Switch) {
	r.inside(s.X)
	for i, c := range s.Cases {
		if !r.list(c.Body) || !s.Arrows && i < len(s.Cases)-1 {
			continue
		}
		at := s.Close
		if s.Arrows {
			at = c.Body[0].(*typed.Block).Close
		}
		r.report.Errorf(at, "this case can end without giving the switch a value").Hint = "end it with yield and the value"
	}
}
