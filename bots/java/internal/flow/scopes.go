package flow

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
)

// Scopes knows which variables can be read at each statement, condition and closing brace.
type Scopes struct {
	before    map[typed.Part]scope
	innermost *declared
}

type scope struct {
	innermost *declared
	unset     bits
}

// declared is a list that all the places in a variable's scope share.
type declared struct {
	variable *typed.Var
	number   int
	outer    *declared
}

// FindScopes analyses classes that Check has passed.
func FindScopes(classes []*typed.Class) *Scopes {
	scopes := &Scopes{before: map[typed.Part]scope{}}
	for _, class := range classes {
		assigned := newAssignments(&syntax.Reporter{})
		assigned.scopes, scopes.innermost = scopes, nil
		assigned.class(class)
	}
	return scopes
}

// Before lists the variables that are in scope and definitely assigned, outermost first.
// A block's closing brace is the address of its Close.
func (s *Scopes) Before(part typed.Part) []*typed.Var {
	var variables []*typed.Var
	at := s.before[part]
	for d := at.innermost; d != nil; d = d.outer {
		if !at.unset.has(d.number) {
			variables = append(variables, d.variable)
		}
	}
	slices.Reverse(variables)
	return variables
}

// below drops the variables whose numbers have been given back.
func (s *Scopes) below(count int) *declared {
	for s.innermost != nil && s.innermost.number >= count {
		s.innermost = s.innermost.outer
	}
	return s.innermost
}

// The rest do nothing unless FindScopes is at work.

func (a *assignments) noteDeclared(v *typed.Var) {
	if s := a.scopes; s != nil {
		s.innermost = &declared{v, a.count - 1, s.below(a.count - 1)}
	}
}

func (a *assignments) noteScope(part typed.Part) {
	if s := a.scopes; s != nil && part != nil {
		s.before[part] = scope{s.below(a.count), a.unset}
	}
}

// outcomes follows a pattern's variable as one that gets its value where the test comes out true.
func (a *assignments) outcomes(cond typed.Expr) (whenTrue, whenFalse state) {
	test, ok := cond.(*typed.InstanceOf)
	if a.scopes == nil || !ok || test.Binding == nil {
		return a.state, a.state
	}
	number := a.number(false)
	a.noteDeclared(test.Binding)
	return a.with(number, true), a.state
}
