package vm

import (
	"slices"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

func (c *compiler) call(to reg, e *ir.Call) {
	if intrinsic := intrinsicFor(e.Method); intrinsic != nil {
		intrinsic(c, to, e)
		return
	}
	if c.inline(e, func(result ir.Expr) { c.into(to, result) }) {
		return
	}
	in := instr{op: opCall, a: to, b: c.pushAll(e.Args), p: unsafe.Pointer(c.linker.Method(e.Method))}
	c.locate(e.Line, e)
	switch {
	case isVirtual(e):
		in.op, in.p, in.k = opCallVirtual, unsafe.Pointer(e.Method), bindingHash(e.Method.Selector)
	case e.Method.Flags.Has(ir.Static):
		c.initialize(e.Method.Class)
	case !c.isThis(e.Args[0]):
		in.op = opCallChecked
	}
	c.emit(in)
}

func isVirtual(e *ir.Call) bool {
	return e.Virtual && (e.Method.Flags.Has(ir.Abstract) || !(e.Method.Flags | e.Method.Class.Flags).Has(ir.Final))
}

func (c *compiler) isThis(e ir.Expr) bool {
	local, ok := e.(*ir.Local)
	return ok && local.Slot == 0 && c.inlining == 0 && !c.method.Flags.Has(ir.Static)
}

func (c *compiler) construct(e *ir.New) reg {
	constructor := c.linker.Method(e.Constructor)
	if e.Constructor.Flags.Has(ir.Native) { // it makes the object itself
		first := c.pushAll(e.Args)
		c.locate(e.Line, e)
		c.emit(instr{op: opCall, a: first, b: first, p: unsafe.Pointer(constructor)})
		return first
	}
	object := c.temp()
	c.locate(e.Line, e)
	c.initialize(e.Constructor.Class)
	c.emit(instr{op: opNew, a: object, p: unsafe.Pointer(c.linker.Class(e.Constructor.Class))})
	if body := c.inlinable(e.Constructor); body != nil {
		c.expand(body, append([]reg{object}, c.arguments(e.Args)...), nil)
		return object
	}
	// The constructor's frame starts at the object, and it never writes its `this`.
	c.pushAll(e.Args)
	c.locate(e.Line, e)
	c.emit(instr{op: opCall, a: c.temp(), b: object, p: unsafe.Pointer(constructor)})
	return object
}

// intrinsicFor finds the way to compile a call of a method that the interpreter does itself.
func intrinsicFor(method *ir.Method) func(c *compiler, to reg, e *ir.Call) {
	if !method.Flags.Has(ir.Native) {
		return nil
	}
	switch class := method.Class.Name; {
	case method.Name == "valueOf" && slices.Contains(boxNames[:], class):
		return (*compiler).box
	case class == "java.lang.String" && method.Name == "length":
		return func(c *compiler, to reg, e *ir.Call) { c.onArguments(instr{op: opLength, a: to}, e) }
	case class == "java.lang.String" && method.Name == "charAt":
		return func(c *compiler, to reg, e *ir.Call) { c.onArguments(instr{op: opLoadChar, a: to}, e) }
	case class == "java.lang.Class" && method.Name == "enumValues":
		return func(c *compiler, to reg, e *ir.Call) { c.emit(instr{op: opCallValues, a: to, b: c.pushAll(e.Args)}) }
	}
	return nil
}

// onArguments emits an instruction whose b, and perhaps c, are the arguments of a call.
func (c *compiler) onArguments(in instr, e *ir.Call) {
	args := append(c.arguments(e.Args), 0)
	in.b, in.c = args[0], args[1]
	c.locate(e.Line, e)
	c.emit(in)
}

func (c *compiler) box(to reg, e *ir.Call) {
	boxes := c.linker.boxesOf(e.Method.Params[0])
	if k, isSmall := smallConstant(e.Args[0]); isSmall && uint64(int64(k)+128) < boxes.cached {
		c.loadObject(to, boxes.small[k+128])
		return
	}
	c.onArguments(instr{op: opBox, a: to, p: unsafe.Pointer(boxes)}, e)
}

// arguments evaluates expressions, leaving locals where they are.
func (c *compiler) arguments(args []ir.Expr) []reg {
	regs := make([]reg, len(args))
	for i, arg := range args {
		regs[i] = c.valueBefore(arg, args[i+1:]...)
	}
	return regs
}
