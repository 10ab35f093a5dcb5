package vm

import (
	"fmt"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// value evaluates an expression and returns the register that holds it, which may be a local's own.
func (c *compiler) value(expression ir.Expr) reg {
	switch e := expression.(type) {
	case *ir.Local:
		return c.locals[e.Slot]
	case *ir.Assign:
		return c.assign(e)
	case *ir.Cast:
		defer c.descend()()
		object := c.value(e.X)
		c.locate(e.Line, e)
		c.emit(instr{op: opCast, a: object, p: unsafe.Pointer(c.linker.Class(e.Class))})
		return object
	case *ir.Seq:
		c.statement(&ir.Block{Stmts: e.Before})
		return c.value(e.Value)
	case *ir.Convert:
		if changesNothing(e) {
			return c.value(e.X)
		}
	}
	return c.push(expression)
}

// push evaluates an expression into the next free register.
func (c *compiler) push(e ir.Expr) reg {
	// The register stays free meanwhile, so that the operands, or a callee's frame, can start in it.
	to := c.top
	c.into(to, e)
	return c.temp()
}

// valueBefore is value for an operand that must keep its value while later ones are evaluated.
func (c *compiler) valueBefore(e ir.Expr, later ...ir.Expr) reg {
	top := c.top
	r := c.value(e)
	if r >= top || !c.mayAssign(r, later) {
		return r
	}
	kept := c.temp()
	c.move(kept, r, e.Kind())
	return kept
}

// into evaluates an expression into a register, which it writes only when all else is done.
func (c *compiler) into(to reg, expression ir.Expr) {
	defer c.descend()()
	top := c.top
	c.frameSize = max(c.frameSize, to+valueSize)
	switch e := expression.(type) {
	case *ir.Local, *ir.Assign, *ir.Cast:
		c.move(to, c.value(e), e.Kind())
	case *ir.Seq:
		c.statement(&ir.Block{Stmts: e.Before})
		c.into(to, e.Value)
	case *ir.Const:
		c.constant(to, e)
	case *ir.String:
		c.loadObject(to, c.linker.intern(e.Chars))
	case *ir.ClassLiteral:
		c.loadObject(to, c.linker.Class(e.Class).Mirror())
	case *ir.GetField:
		c.access(e, to, false, c.optional(e.Object))
	case *ir.Index:
		array := c.valueBefore(e.Array, e.Index)
		c.element(e, opLoadByte, to, array, c.value(e.Index))
	case *ir.Length:
		array := c.value(e.Array)
		c.locate(e.Line, e)
		c.emit(instr{op: opLength, a: to, b: array})
	case *ir.Unary:
		c.unary(to, e)
	case *ir.Binary:
		c.binary(to, e)
	case *ir.Convert:
		c.convert(to, e)
	case *ir.Compare, *ir.Logical:
		c.choose(to, e, &ir.Const{K: ir.Boolean, Int: 1}, &ir.Const{K: ir.Boolean})
	case *ir.Conditional:
		c.choose(to, e.Cond, e.Then, e.Else)
	case *ir.InstanceOf:
		c.emit(instr{op: opInstanceOf, a: to, b: c.value(e.X), p: unsafe.Pointer(c.linker.Class(e.Class))})
	case *ir.Call:
		c.call(to, e)
	default:
		c.move(to, c.creation(e), ir.Ref)
	}
	c.top = top
}

// creation compiles an expression that makes an object, and returns the temporary that holds it.
func (c *compiler) creation(expression ir.Expr) reg {
	switch e := expression.(type) {
	case *ir.New:
		return c.construct(e)
	case *ir.Closure:
		object := c.temp()
		c.locate(e.Line, e)
		c.emit(instr{op: opNew, a: object, p: unsafe.Pointer(c.linker.Class(e.Class))})
		for i, captured := range e.Values {
			c.access(&ir.GetField{Field: e.Class.Fields[i]}, c.value(captured), true, object)
			c.top = object + valueSize
		}
		return object
	case *ir.NewArray:
		first := c.pushAll(e.Lengths)
		c.locate(e.Line, e)
		c.emit(instr{op: opNewArray, a: first, b: first, k: int32(len(e.Lengths)), p: unsafe.Pointer(c.linker.Class(e.Class))})
		return first
	case *ir.ArrayOf:
		return c.arrayOf(e)
	case *ir.Concat:
		first := c.pushAll(e.Parts)
		c.locate(e.Line, e)
		c.emit(instr{op: opConcat, a: first, b: first, p: unsafe.Pointer(&e.Kinds)})
		return first
	}
	panic(fmt.Errorf("cannot compile a %T", expression))
}

func (c *compiler) arrayOf(e *ir.ArrayOf) reg {
	array := c.creation(&ir.NewArray{Class: e.Class, Lengths: []ir.Expr{&ir.Const{K: ir.Int, Int: int64(len(e.Elems))}}, Line: e.Line})
	index, place := c.temp(), &ir.Index{K: e.Class.Elem.Kind, Line: e.Line}
	for i, element := range e.Elems {
		stored := c.value(element)
		c.loadConst(index, int64(i))
		c.element(place, opStoreByte, stored, array, index)
		c.top = index + valueSize
	}
	return array
}

// pushAll evaluates expressions into consecutive registers and returns the first.
func (c *compiler) pushAll(expressions []ir.Expr) reg {
	first := c.top
	for _, e := range expressions {
		c.push(e)
	}
	c.frameSize = max(c.frameSize, first+valueSize)
	return first
}

func (c *compiler) optional(e ir.Expr, later ...ir.Expr) reg {
	if e == nil {
		return 0
	}
	return c.valueBefore(e, later...)
}

func (c *compiler) constant(to reg, e *ir.Const) {
	switch e.K {
	case ir.Ref:
		c.loadObject(to, nil)
	case ir.Float:
		c.loadConst(to, Double(float64(float32(e.Float))).N)
	case ir.Double:
		c.loadConst(to, Double(e.Float).N)
	default:
		c.loadConst(to, e.Int)
	}
}

func (c *compiler) choose(to reg, condition, then, otherwise ir.Expr) {
	second, end := &label{}, &label{}
	c.branch(condition, false, second)
	c.into(to, then)
	c.goTo(end)
	c.stretch = 0
	c.bind(second)
	c.into(to, otherwise)
	c.bind(end)
}

// assign stores a value and returns a register that holds it.
func (c *compiler) assign(e *ir.Assign) reg {
	defer c.descend()()
	switch target := e.Target.(type) {
	case *ir.Local:
		c.into(c.locals[target.Slot], e.Value)
		c.markStore(target, c.locals[target.Slot], 0)
		return c.locals[target.Slot]
	case *ir.GetField:
		object := c.optional(target.Object, e.Value)
		stored := c.value(e.Value)
		c.access(target, stored, true, object)
		c.markStore(target, object, 0)
		return stored
	case *ir.Index:
		array := c.valueBefore(target.Array, target.Index, e.Value)
		index := c.valueBefore(target.Index, e.Value)
		stored := c.value(e.Value)
		c.element(target, opStoreByte, stored, array, index)
		c.markStore(target, array, index)
		return stored
	}
	panic(fmt.Errorf("cannot assign to a %T", e.Target))
}

// access reads a field into a register, or writes it from one.
func (c *compiler) access(e *ir.GetField, r reg, write bool, object reg) {
	class := c.linker.Class(e.Field.Class)
	slot := class.fieldSlot[e.Field]
	in := instr{op: opGet, a: r, b: object, c: slot, k: (slot + 1) * valueSize}
	if e.Field.Flags.Has(ir.Static) {
		in.op, in.b, in.p = opGetStatic, class.staticsIndex, unsafe.Pointer(class)
	}
	if write {
		in.op += opPut - opGet
	}
	if e.Field.Kind == ir.Ref {
		in.op += opGetRef - opGet
	}
	c.locate(e.Line, e)
	c.emit(in)
}

// element emits the load or store, of the family that starts at the given opcode, for the element's kind.
func (c *compiler) element(e *ir.Index, family opcode, r, array, index reg) {
	c.locate(e.Line, e)
	c.emit(instr{op: family + opcode(arrayShape[e.K]-shapeBytes), a: r, b: array, c: index})
}
