package main

import "slices"

// function is a body cut into segments, of which the first is its start.
type function struct {
	prologue []byte
	segments []*segment
	at       []*segment // by the value of PC_B
}

// segment is code that is entered only at its top. It never runs off its end: its last piece leaves it.
type segment struct {
	pieces  []piece
	pc      int  // a value of PC_B that leads here
	resumed bool // whether the runtime may enter the function here

	placement
}

// piece is some code, and the branch out of the segment that follows it.
type piece struct {
	code    []byte
	branch  branch
	targets []*segment
	nesting int // how many of the segment's own blocks are open at the branch
}

type branch uint8

const (
	noBranch branch = iota
	jump
	jumpIf
	jumpTable // to the target whose index is on the stack, or else the last
	unwindIf  // to the end of the function, as the goroutine is being put aside
)

// decode gives nil for a function with no table of resume points, as much assembly is.
func decode(body []byte) *function {
	r := reader{body}
	for range r.unsigned() {
		r.unsigned()
		r.take(1)
	}
	if !r.skip(opGlobalGet, globalSP, opLocalSet, localSP) {
		return nil
	}
	f := &function{prologue: body[:len(body)-len(r.rest)]}
	loops := 0
	for !r.skip(opLocalGet, localPC, opBrTable) {
		if r.skip(opLoop, noResult) {
			loops++
		} else if !r.skip(opBlock, noResult) {
			return nil
		}
	}
	for pc := range r.unsigned() + 1 {
		if r.unsigned() == len(f.segments) {
			f.segments = append(f.segments, &segment{pc: pc})
		}
		f.at = append(f.at, f.segments[len(f.segments)-1])
	}
	r.skip(opEnd)

	d := decoder{function: f, reader: r, loops: loops, code: make([]byte, 0, len(body))}
	for i := range f.segments {
		d.readSegment(i)
	}
	f.segments[0].resumed = true
	return f
}

type decoder struct {
	*function
	reader
	loops int    // around the table: 1 if the function has a jump
	code  []byte // of the piece being read
}

func (d *decoder) readSegment(index int) {
	s, later := d.segments[index], d.segments[index+1:]
	nesting, goesOn := 0, true
	cut := func(b branch, targets ...*segment) {
		s.pieces = append(s.pieces, piece{slices.Clip(d.code), b, targets, nesting})
		d.code = d.code[len(d.code):]
	}
	for {
		start := d.rest
		op, operand := d.instruction()
		// Which of the labels around the segment a branch means, counting from the table's loop.
		outer := operand - nesting - len(later)
		switch {
		case op == opNop:
			continue
		case op == opEnd && nesting == 0:
			if goesOn && len(later) > 0 {
				cut(jump, later[0])
				return
			}
			if goesOn {
				d.code = append(d.code, opUnreachable)
			}
			if len(d.code) > 0 {
				cut(noBranch)
			}
			return
		case op == opEnd:
			nesting--
		case op == opIf:
			ahead := d.reader
			if target := d.readJump(&ahead, nesting+1+len(later)); target != nil && ahead.skip(opEnd) {
				d.reader = ahead
				cut(jumpIf, target)
				continue
			}
			nesting++
		case op == opBlock, op == opLoop:
			nesting++
		case op == opI32Const && len(d.rest) > 0 && d.rest[0] == opLocalSet:
			ahead := reader{start}
			if target := d.readJump(&ahead, nesting+len(later)); target != nil {
				d.reader, goesOn = ahead, goesOn && nesting > 0
				cut(jump, target)
				continue
			}
		case op == opBrIf && outer == d.loops && nesting > 0:
			// The calls inside an if are of morestack and sigpanic, which always unwind. Saying so
			// spares the browser from keeping values safe across them.
			d.code = append(d.code, opReturn)
			continue
		case op == opBrIf && outer == d.loops:
			// After a recovered panic, the runtime enters at the call of deferreturn, which has a segment to itself.
			s.resumed = s.resumed || isBareCall(d.code)
			later[0].resumed = true
			cut(unwindIf)
			continue
		case (op == opBr || op == opBrIf) && operand >= nesting:
			panic("a branch leaves its segment")
		case op == opReturn, op == opUnreachable:
			goesOn = goesOn && nesting > 0
		}
		d.code = append(d.code, start[:len(start)-len(d.rest)]...)
	}
}

// readJump reads Go's form of a jump, given the label of the table's loop, or else gives nil.
func (d *decoder) readJump(r *reader, loop int) *segment {
	if !r.skip(opI32Const) {
		return nil
	}
	pc := r.signed()
	if d.loops == 0 || !r.skip(opLocalSet, localPC, opBr) || r.unsigned() != loop {
		return nil
	}
	return d.at[min(pc, len(d.at)-1)]
}

// isBareCall is whether code does no more than push a return address and call.
func isBareCall(code []byte) bool {
	r := reader{code}
	if !r.skip(opLocalGet, localSP, opI32Const, 8, opI32Sub, opLocalTee, localSP, opGlobalSet, globalSP, opLocalGet, localSP, opI64Const) {
		return false
	}
	r.signed()
	return r.skip(opI64Store, 3, 0, opI32Const, 0, opCall)
}
