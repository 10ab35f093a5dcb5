package vm

import (
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// assembler collects one method's instructions and hands out its registers.
type assembler struct {
	instrs []instr
	sites  []site
	at     site // of the instructions now being added
	jumps  []pendingJump
	finish []func()
	marks  *ir.Marks // nil in ordinary play

	top       reg // the first free register
	frameSize int32

	// stretch is the most instructions that may have run since a step was certainly counted.
	stretch int
}

// A step is a loop iteration or a call, but a huge body must not be free. So there is also one
// for each maxStretch instructions in a row, placed before a loop rather than in it where possible.
const (
	maxStretch        = 128
	maxStretchAtLoops = 32
)

// dearOps are the instructions that take as long as several others.
var dearOps = [opNone + 1]int{opDiv: 4, opDivK: 4, opRem: 4, opRemK: 4, opLongDiv: 4, opDoubleDiv: 4, opCast: 2, opInstanceOf: 4, opSwitch: 8, opDoubleRem: 32}

type label struct {
	index   int32
	stretch int // the longest with which a jump arrives
}

type pendingJump struct {
	from int32
	to   *label
}

func newAssembler(registers int) assembler {
	size := int32(registers) * valueSize
	return assembler{instrs: []instr{{op: opNone}}, sites: []site{{}}, top: size, frameSize: size}
}

func (a *assembler) emit(in instr) {
	a.tickAfter(maxStretch)
	a.stretch += max(1, dearOps[in.op])
	if in.op >= opCall && in.op <= opCallValues {
		a.stretch = 0
	}
	in.index = int32(len(a.instrs))
	a.instrs, a.sites = append(a.instrs, in), append(a.sites, a.at)
	if in.op >= opCall && in.op <= opCallValues {
		a.emitMark(marker{kind: Returned}, 0, 0)
	}
}

func (a *assembler) tickAfter(stretch int) {
	if a.stretch >= stretch {
		a.stretch = 0
		a.emit(instr{op: opTick})
	}
}

func (a *assembler) jump(in instr, to *label) {
	a.emit(in)
	a.jumps = append(a.jumps, pendingJump{int32(len(a.instrs) - 1), to})
	a.reach(to)
}

// reach notes that control can pass from here to the label.
func (a *assembler) reach(to *label) { to.stretch = max(to.stretch, a.stretch) }

func (a *assembler) goTo(to *label) { a.jump(instr{op: opJump}, to) }

func (a *assembler) bind(l *label) {
	l.index = int32(len(a.instrs))
	a.stretch = max(a.stretch, l.stretch)
}

// temp takes the next free register. Setting top back releases it.
func (a *assembler) temp() reg {
	a.top += valueSize
	a.frameSize = max(a.frameSize, a.top)
	return a.top - valueSize
}

func (a *assembler) move(to, from reg, kind ir.Kind) {
	switch {
	case to == from || kind == ir.Void:
	case kind == ir.Ref:
		a.emit(instr{op: opMoveRef, a: to, b: from})
	default:
		a.emit(instr{op: opMove, a: to, b: from})
	}
}

func (a *assembler) loadConst(to reg, n int64) {
	if n == int64(int32(n)) {
		a.emit(instr{op: opConst, a: to, k: int32(n)})
	} else {
		a.emit(instr{op: opConstWide, a: to, b: int32(n), c: int32(n >> 32)})
	}
}

func (a *assembler) loadObject(to reg, o *Object) {
	a.emit(instr{op: opConstRef, a: to, p: unsafe.Pointer(o)})
}

// assemble fills in the jumps and returns the code.
func (a *assembler) assemble(method *ir.Method, weight int32) *code {
	a.emit(instr{op: opNone})
	for _, j := range a.jumps {
		a.instrs[j.from].c = (j.to.index - j.from) * instrSize
	}
	for _, finish := range a.finish {
		finish()
	}
	fuse(a.instrs)
	// The spare register keeps the start of a callee's frame inside the stack, even an empty one.
	c := &code{entry: &a.instrs[1], frameSize: a.frameSize + valueSize, weight: weight, method: method, instrs: a.instrs, sites: a.sites}
	c.instrs[0].p = unsafe.Pointer(c)
	return c
}
