package vm

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

func (c *compiler) statement(statement ir.Stmt) {
	defer c.descend()()
	if c.marks != nil {
		defer c.markStatement(statement)()
	}
	top := c.top
	switch s := statement.(type) {
	case nil:
	case *ir.Block:
		for _, inner := range s.Stmts {
			c.statement(inner)
		}
	case *ir.Eval:
		c.value(s.X)
	case *ir.If:
		c.ifElse(s)
	case *ir.Loop:
		c.loop(s)
	case *ir.Labeled:
		c.labeled(s)
	case *ir.Break:
		c.leave(c.exits[s.Target], 0)
	case *ir.Switch:
		c.switchOn(s)
	case *ir.Return:
		var result reg
		if s.Value != nil {
			result = c.value(s.Value)
		}
		c.leave(nil, result)
	case *ir.Throw:
		thrown := c.value(s.X)
		c.locate(s.Line, nil)
		c.emit(instr{op: opThrow, a: thrown})
	case *ir.Try:
		c.try(s)
	default:
		panic(fmt.Errorf("cannot compile a %T", s))
	}
	c.top = top
}

func (c *compiler) ifElse(s *ir.If) {
	otherwise, end := &label{}, &label{}
	c.branch(s.Cond, false, otherwise)
	before := c.stretch
	c.statement(s.Then)
	if s.Else != nil {
		c.goTo(end)
		c.stretch = before
	}
	c.bind(otherwise)
	c.statement(s.Else)
	c.bind(end)
}

// loop puts the test last, so that an iteration takes one jump: backward, which is what counts a step.
func (c *compiler) loop(s *ir.Loop) {
	start, test := &label{}, &label{}
	c.locate(s.Line, nil)
	c.tickAfter(maxStretchAtLoops)
	if !s.BodyFirst {
		c.goTo(test)
	}
	c.bind(start)
	c.statement(s.Body)
	c.statement(s.Post)
	c.bind(test)
	c.markTest(s)
	c.locate(s.Line, nil)
	if s.Cond == nil {
		c.goTo(start)
	} else {
		c.branch(s.Cond, true, start)
	}
}

// exit is the end of a statement that a break can leave.
type exit struct {
	label
	finallies int // how many lie around the statement
}

func (c *compiler) labeled(s *ir.Labeled) {
	if c.exits == nil {
		c.exits = map[*ir.Labeled]*exit{}
	}
	end := &exit{finallies: len(c.finallies)}
	c.exits[s] = end
	c.statement(s.Body)
	c.bind(&end.label)
}

// A finally clause is compiled once, as a subroutine. Each way out of its try statement has
// a detour that calls it and then carries on.
type finally struct {
	held    reg // the result or the exception, while the clause runs
	detours []*detour
}

type detour struct {
	label
	to *exit // nil for a return
}

// leave jumps to an exit, or if that is nil returns the result, by way of any finally clauses.
func (c *compiler) leave(to *exit, result reg) {
	switch depth := len(c.finallies); {
	case to != nil && to.finallies == depth:
		c.goTo(&to.label)
	case depth > 0:
		f := c.finallies[depth-1]
		if to == nil {
			c.move(f.held, result, c.method.Result)
		}
		i := slices.IndexFunc(f.detours, func(d *detour) bool { return d.to == to })
		if i < 0 {
			i, f.detours = len(f.detours), append(f.detours, &detour{to: to})
		}
		c.goTo(&f.detours[i].label)
	case c.method.Result == ir.Void:
		c.emit(instr{op: opReturnVoid, k: c.weight})
	case c.method.Result == ir.Ref:
		c.emit(instr{op: opReturnRef, a: result, k: c.weight})
	default:
		c.emit(instr{op: opReturn, a: result, k: c.weight})
	}
	c.stretch = 0
}

func (c *compiler) try(s *ir.Try) {
	if s.Finally == nil {
		c.tryCatch(s)
		return
	}
	f, link := &finally{held: c.temp()}, c.temp()
	thrown, clause, end := &label{}, &label{}, &label{}
	outer := c.at.handler
	c.at.handler = &handler{catches: []catch{{into: f.held, target: thrown}}, outer: outer}
	c.finallies = append(c.finallies, f)
	c.tryCatch(s)
	c.finallies, c.at.handler = c.finallies[:len(c.finallies)-1], outer

	enter := instr{op: opEnterFinally, a: link}
	c.jump(enter, clause)
	c.goTo(end)
	for _, d := range f.detours {
		c.bind(&d.label)
		c.jump(enter, clause)
		c.leave(d.to, f.held)
	}
	c.bind(thrown)
	c.jump(enter, clause)
	c.emit(instr{op: opThrow, a: f.held})
	c.bind(clause)
	c.statement(s.Finally)
	c.emit(instr{op: opLeaveFinally, a: link})
	c.bind(end)
}

func (c *compiler) tryCatch(s *ir.Try) {
	h := &handler{outer: c.at.handler}
	c.at.handler = h
	c.statement(s.Body)
	c.at.handler = h.outer
	end := &label{}
	for _, clause := range s.Catches {
		c.goTo(end)
		c.stretch = 0
		start := &label{}
		for _, class := range clause.Classes {
			h.catches = append(h.catches, catch{c.linker.Class(class), c.locals[clause.Slot], start})
		}
		c.bind(start)
		c.statement(clause.Body)
	}
	c.bind(end)
}

func (c *compiler) switchOn(s *ir.Switch) {
	table := &switchTable{}
	c.emit(instr{op: opSwitch, a: c.value(s.Value), p: unsafe.Pointer(table)})
	from, stretch := int32(len(c.instrs)-1), c.stretch
	here := func() int32 {
		c.stretch = max(c.stretch, stretch)
		return (int32(len(c.instrs)) - from) * instrSize
	}
	targets := map[int64]int32{}
	for _, entry := range s.Cases {
		for _, value := range entry.Values {
			targets[int64(value)] = here()
		}
		if entry.Default {
			table.otherwise = here()
		}
		c.statement(entry.Body)
	}
	if table.otherwise == 0 {
		table.otherwise = here()
	}
	table.fill(targets)
}

func (t *switchTable) fill(targets map[int64]int32) {
	lowest, highest := int64(math.MaxInt32), int64(math.MinInt32)
	for value := range targets {
		lowest, highest = min(lowest, value), max(highest, value)
	}
	if len(targets) == 0 || highest-lowest > int64(4*len(targets)+32) {
		t.sparse = targets
		return
	}
	t.lowest, t.dense = lowest, slices.Repeat([]int32{t.otherwise}, int(highest-lowest+1))
	for value, distance := range targets {
		t.dense[value-lowest] = distance
	}
}

// branch jumps if the condition's outcome is the one given.
func (c *compiler) branch(condition ir.Expr, outcome bool, to *label) {
	defer c.descend()()
	top := c.top
	switch e := condition.(type) {
	case *ir.Const:
		if (e.Int != 0) == outcome {
			c.goTo(to)
		}
	case *ir.Unary:
		c.branch(e.X, !outcome, to)
	case *ir.Logical:
		// One operand is enough to make && false or || true.
		if decisive := e.Op == ir.Or; decisive == outcome {
			c.branch(e.X, outcome, to)
			c.branch(e.Y, outcome, to)
		} else {
			skip := &label{}
			c.branch(e.X, decisive, skip)
			c.branch(e.Y, outcome, to)
			c.bind(skip)
		}
	case *ir.Compare:
		c.jump(c.comparison(e, outcome), to)
	case *ir.Seq:
		c.statement(&ir.Block{Stmts: e.Before})
		c.branch(e.Value, outcome, to)
	default:
		if call, ok := e.(*ir.Call); ok && c.inline(call, func(result ir.Expr) { c.branch(result, outcome, to) }) {
			break
		}
		c.jump(instr{op: pick(outcome, opJumpNeK, opJumpEqK), a: c.value(e)}, to)
	}
	c.top = top
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

var (
	opposite = map[ir.Op]ir.Op{ir.Eq: ir.Ne, ir.Ne: ir.Eq, ir.Lt: ir.Ge, ir.Ge: ir.Lt, ir.Gt: ir.Le, ir.Le: ir.Gt}

	wholeJumps    = map[ir.Op]opcode{ir.Eq: opJumpEq, ir.Ne: opJumpNe, ir.Lt: opJumpLt, ir.Le: opJumpLe, ir.Gt: opJumpLt, ir.Ge: opJumpLe}
	constantJumps = map[ir.Op]opcode{ir.Eq: opJumpEqK, ir.Ne: opJumpNeK, ir.Lt: opJumpLtK, ir.Le: opJumpLtK, ir.Gt: opJumpGeK, ir.Ge: opJumpGeK}
	doubleJumps   = map[ir.Op]opcode{
		ir.Eq: opJumpDoubleEq, ir.Ne: opJumpDoubleEq, ir.Lt: opJumpDoubleLt, ir.Le: opJumpDoubleLe, ir.Gt: opJumpDoubleLt, ir.Ge: opJumpDoubleLe,
	}
)

// comparison evaluates the operands and returns the jump that is taken on the given outcome.
func (c *compiler) comparison(e *ir.Compare, outcome bool) instr {
	op, jumps := pick(outcome, e.Op, opposite[e.Op]), wholeJumps
	var in instr
	constant, isConstant := e.Y.(*ir.Const)
	switch k, isSmall := smallConstant(e.Y); {
	case e.Of == ir.Ref && isConstant && constant.K == ir.Ref:
		return instr{op: pick(op == ir.Eq, opJumpNull, opJumpNotNull), a: c.value(e.X)}
	case e.Of == ir.Float || e.Of == ir.Double:
		// With NaN about, "not less" is not "at least".
		op, jumps = e.Op, doubleJumps
		in.k = pick[int32](outcome != (op == ir.Ne), 1, 0)
	case isSmall && k < math.MaxInt32:
		return instr{op: constantJumps[op], a: c.value(e.X), k: pick(op == ir.Le || op == ir.Gt, k+1, k)}
	}
	in.op, in.a = jumps[op], c.valueBefore(e.X, e.Y)
	in.b = c.value(e.Y)
	if e.Of == ir.Ref {
		in.op = pick(op == ir.Eq, opJumpSame, opJumpNotSame)
	} else if op == ir.Gt || op == ir.Ge {
		in.a, in.b = in.b, in.a
	}
	return in
}

// smallConstant recognises a whole number that fits in an instruction.
func smallConstant(e ir.Expr) (int32, bool) {
	constant, ok := e.(*ir.Const)
	if !ok || constant.K > ir.Long || constant.Int != int64(int32(constant.Int)) {
		return 0, false
	}
	return int32(constant.Int), true
}
