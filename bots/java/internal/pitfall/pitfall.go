// Package pitfall finds typed code that is valid Java, and seldom does what a beginner meant by it.
package pitfall

import (
	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// search is a file's code as one list, and where to report what is wrong with it.
type search struct {
	parts          []typed.Part
	sure, doubtful *syntax.Reporter
}

// Find reports the slips in a file that compiles. Those that may well be meant go to doubtful.
func Find(classes []*typed.Class, sure, doubtful *syntax.Reporter) {
	s := &search{sure: sure, doubtful: doubtful}
	for _, class := range classes {
		s.collect(class)
	}
	s.secondSlot()
	s.backwardsPath()
	s.staleStats()
	s.missedOverride()
	s.comparedByIdentity()
	s.droppedResult()
	s.badPattern()
	s.straySemicolon()
	s.hiddenField()
}

func (s *search) collect(part typed.Part) {
	stack.Use(4)
	s.parts = append(s.parts, part)
	class, ok := part.(*typed.Class)
	if !ok {
		typed.Children(part, s.collect)
		return
	}
	for _, initializers := range [][]typed.Stmt{class.Static, class.Instance} {
		for _, stmt := range initializers {
			s.collect(stmt)
		}
	}
	for _, code := range class.Methods {
		if code.Chain != nil {
			s.collect(code.Chain)
		}
		s.collect(code.Body)
	}
	for _, member := range class.Members {
		s.collect(member)
	}
}

// all lists the file's parts of one kind.
func all[T typed.Part](s *search) (found []T) {
	for _, part := range s.parts {
		if wanted, ok := part.(T); ok {
			found = append(found, wanted)
		}
	}
	return found
}

func warn(report *syntax.Reporter, at syntax.Span, code, message, hint string) *diag.Diagnostic {
	d := report.Errorf(at, "%s", message)
	d.Code, d.Hint = code, hint
	return d
}

// variableOf is the *typed.Var or *types.Field that an expression reads, or nil.
func variableOf(e typed.Expr) any {
	switch e := e.(type) {
	case *typed.Local:
		return e.Var
	case *typed.Field:
		return e.Field
	}
	return nil
}

func extends(class *types.Class, binaryName string) bool {
	for _, super := range class.Supers() {
		if super.Class.Library && super.Class.Binary == binaryName {
			return true
		}
	}
	return false
}

// callOf gives an expression as a call of a method of a library class, or nil.
func callOf(e typed.Expr, class string) *typed.Call {
	if call, ok := e.(*typed.Call); ok && call.Method.Owner.Library && call.Method.Owner.Binary == class {
		return call
	}
	return nil
}
