package check

import (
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
	case s.code.compact:
		s.errorf(m.At, "a record's compact constructor cannot use return")
	case m == nil:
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
