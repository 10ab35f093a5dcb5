package lower

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"botarena/bots/java/internal/flow"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// marking is what a student's Unit has once it is marked for the debugger.
type marking struct {
	scopes *flow.Scopes
	lines  map[int]bool // that have a stop
}

// Mark lowers the whole program that a class belongs to, with ir.Marks. None of its methods may have
// been lowered yet. It returns the lines that have a stop, in order, and the program's constants.
func Mark(member *ir.Class) (lines []int, constants []ir.Constant) {
	u := member.Members.(*class).unit
	u.lock.Lock()
	u.marking = &marking{scopes: flow.FindScopes(u.checked), lines: map[int]bool{}}
	u.lock.Unlock()
	// Lowering a method may bring further classes to light.
	for done := map[*class]bool{}; len(done) < len(u.classes); {
		for _, c := range slices.Collect(maps.Values(u.classes)) {
			if !done[c] {
				done[c], constants = true, append(constants, c.lowerAll()...)
			}
		}
	}
	slices.SortStableFunc(constants, func(a, b ir.Constant) int {
		return cmp.Or(a.Class.Line-b.Class.Line, cmp.Compare(a.Class.Name, b.Class.Name))
	})
	return slices.Sorted(maps.Keys(u.marking.lines)), constants
}

func (c *class) lowerAll() (constants []ir.Constant) {
	for _, method := range append(c.Methods(), c.Init) {
		if method != nil {
			_, _ = method.Body() // a failure is kept, and reported if the method is run
		}
	}
	if c.initializer != nil {
		_, _ = c.initializer.Body()
	}
	c.unit.lock.Lock()
	defer c.unit.lock.Unlock()
	for _, f := range c.source.Fields() {
		if value := f.StaticConstant(); value != nil {
			constants = append(constants, ir.Constant{Class: c.Class, Name: f.Name, Value: constantOf(value)})
		}
	}
	return constants
}

// pendingMark is a mark whose neighbours on its line are not all known yet.
type pendingMark struct {
	part       typed.Part
	scope      typed.Part // where its variables are known, if not at the part
	before     ir.Stmt    // or else
	test       *ir.Loop
	beginsLoop bool
}

func (f *function) markBefore(lowered ir.Stmt, part typed.Part) {
	if f.marking != nil {
		f.pending = append(f.pending, pendingMark{part: part, before: lowered})
	}
}

// mark notes where the pieces of a lowered statement come from.
func (f *function) mark(stmt typed.Stmt, lowered *ir.Stmt) {
	switch s := stmt.(type) {
	case *typed.Block, *typed.Class, *typed.Assert, *typed.Labeled, *typed.Try:
	case *typed.Declare:
		if s.Init != nil {
			f.markBefore(*lowered, s)
		}
	case *typed.If:
		for next, ok := *lowered, true; ok; s, ok = s.Else.(*typed.If) {
			f.pending = append(f.pending, pendingMark{part: s, scope: s.Cond, before: next})
			next = next.(*ir.If).Else
		}
	case *typed.Loop:
		f.markLoop(s, *lowered)
	case *typed.ForEach:
		loop := loopIn(*lowered)
		loop.Post = block(loop.Post)
		f.pending = append(f.pending, pendingMark{part: s, before: *lowered}, pendingMark{part: s, before: loop.Post, beginsLoop: true})
	default:
		f.markBefore(*lowered, s)
	}
}

func (f *function) markLoop(s *typed.Loop, lowered ir.Stmt) {
	test := pendingMark{part: s, scope: s.Body, test: loopIn(lowered), beginsLoop: len(s.Post) == 0}
	if s.Cond != nil {
		test.scope = s.Cond
	}
	if s.BodyFirst {
		test.part = s.Cond
	}
	if len(s.Post) == 0 {
		f.pending = append(f.pending, test)
		return
	}
	for i := len(f.pending) - 1; i >= 0; i-- {
		if f.pending[i].part == s.Post[0] {
			f.pending[i].beginsLoop = true
			break
		}
	}
	f.markBefore(lowered, s)
	f.pending = append(f.pending, test)
}

// loopIn finds the loop that ends a lowered statement.
func loopIn(lowered ir.Stmt) *ir.Loop {
	switch s := lowered.(type) {
	case *ir.Labeled:
		return loopIn(s.Body)
	case *ir.Block:
		return loopIn(s.Stmts[len(s.Stmts)-1])
	}
	return lowered.(*ir.Loop)
}

// marks is nil in ordinary play, and for code that the student did not write.
func (f *function) marks() *ir.Marks {
	if f.marking == nil {
		return nil
	}
	if f.code != nil && f.result == types.Void {
		f.pending = append(f.pending, pendingMark{part: &f.code.Body.Close})
	}
	written := slices.DeleteFunc(f.pending, f.isImplicit)
	if len(written) == 0 {
		return nil
	}
	slices.SortStableFunc(written, func(a, b pendingMark) int { return cmp.Compare(a.part.Where().Start, b.part.Where().Start) })
	marks, line := &ir.Marks{Before: map[ir.Stmt]*ir.Mark{}, Test: map[*ir.Loop]*ir.Mark{}, This: f.thisVariable()}, 0
	for _, p := range written {
		mark := &ir.Mark{Line: f.line(p.part), Variables: sync.OnceValue(func() []ir.Variable { return f.variablesBefore(cmp.Or(p.scope, p.part)) })}
		mark.Stop, line = p.beginsLoop || mark.Line != line, mark.Line
		f.marking.lines[line] = true
		switch {
		case p.before != nil:
			marks.Before[p.before] = mark
		case p.test != nil:
			marks.Test[p.test] = mark
		default:
			marks.End = mark
		}
	}
	return marks
}

func (f *function) isImplicit(p pendingMark) bool {
	return p.part.Where() == f.owner.source.At || f.code != nil && slices.Contains(f.code.Epilogue, typed.Stmt(p.part))
}

func (f *function) thisVariable() *ir.Variable {
	this := &ir.Variable{Name: "this", Kind: ir.Ref}
	switch {
	case f.lambda != nil:
		if this.Captured = f.lambda.fields[nil]; this.Captured == nil {
			return nil
		}
	case f.name == "static", f.code != nil && f.code.Method.IsStatic():
		return nil
	}
	return this
}

func (f *function) variablesBefore(part typed.Part) []ir.Variable {
	var variables []ir.Variable
	for _, v := range f.marking.scopes.Before(part) {
		if local := f.vars[v]; local != nil {
			variables = append(variables, ir.Variable{Name: v.Name, Kind: local.K, Slot: local.Slot})
		} else if f.lambda != nil && f.lambda.fields[v] != nil {
			variables = append(variables, ir.Variable{Name: v.Name, Kind: f.lambda.fields[v].Kind, Captured: f.lambda.fields[v]})
		}
	}
	return variables
}
