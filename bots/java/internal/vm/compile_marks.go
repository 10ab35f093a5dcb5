package vm

import (
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// marker is what an opMark tells a probe.
type marker struct {
	kind EventKind
	line int32
	// What a Stored event wrote: the local in register b, the field of the object in b, or element c of the array in b.
	target ir.Expr
	class  *Class // of a field
	slot   int32
}

// emitMark adds nothing to the stretch, which is what keeps the steps as they are without marks.
func (a *assembler) emitMark(mark marker, b, c reg) {
	if a.marks == nil {
		return
	}
	if a.at.mark != nil {
		mark.line = int32(a.at.mark.Line)
	}
	in := instr{op: opMark, b: b, c: c, k: pick[int32](mark.kind == Stopped, 1, 0), index: int32(len(a.instrs)), p: unsafe.Pointer(&mark)}
	a.instrs, a.sites = append(a.instrs, in), append(a.sites, a.at)
}

func (a *assembler) reachMark(mark *ir.Mark) {
	if mark != nil {
		a.at.mark = mark
		a.emitMark(marker{kind: pick(mark.Stop, Stopped, Passed)}, 0, 0)
	}
}

func (c *compiler) markEntry(body *ir.Body) {
	if c.weight == studentWeight {
		c.marks = body.Marks
		c.emitMark(marker{kind: Entered, line: c.at.line}, 0, 0)
	}
}

// markStatement returns the function to call after the statement.
func (c *compiler) markStatement(statement ir.Stmt) func() {
	outer := c.at.mark
	c.reachMark(c.marks.Before[statement])
	return func() { c.at.mark = outer }
}

func (c *compiler) markTest(loop *ir.Loop) {
	if c.marks != nil {
		c.reachMark(c.marks.Test[loop])
	}
}

func (c *compiler) markEnd() {
	if c.marks != nil {
		c.reachMark(c.marks.End)
	}
}

// markStore follows an assignment, with the registers of its local, object, or array and index.
func (c *compiler) markStore(target ir.Expr, holder, index reg) {
	if c.marks == nil {
		return
	}
	mark := marker{kind: Stored, target: target}
	if field, ok := target.(*ir.GetField); ok {
		mark.class = c.linker.Class(field.Field.Class)
		mark.slot = mark.class.fieldSlot[field.Field]
	}
	c.emitMark(mark, holder, index)
}
