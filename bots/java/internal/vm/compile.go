package vm

import (
	"fmt"
	"runtime"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// compiler turns one method's tree into bytecode.
type compiler struct {
	assembler
	linker *Linker
	method *ir.Method
	weight int32

	locals    []reg // by slot, of the method or of the one being inlined
	inlining  int   // how deep
	exits     map[*ir.Labeled]*exit
	finallies []*finally // those around the current statement, outermost first
	nesting   int
}

func compile(method *Method) *code {
	source := method.source
	if method.native != nil {
		arguments := len(source.Params)
		if !source.Flags.Has(ir.Static) && source.Name != "<init>" {
			arguments++
		}
		return &code{native: method.native, frameSize: int32(arguments), method: source}
	}
	body, err := source.Body()
	if err != nil {
		panic(err)
	}
	if body == nil {
		panic(fmt.Errorf("%s has no body", source))
	}
	c := compiler{assembler: newAssembler(len(body.Slots)), linker: method.linker, method: source, weight: libraryWeight}
	if isStudents(source) {
		c.weight = studentWeight
	}
	c.at.line = int32(source.Line)
	for slot := range body.Slots {
		c.locals = append(c.locals, int32(slot)*valueSize)
	}
	c.markEntry(body)
	c.statement(body.Code)
	c.markEnd()
	c.emit(instr{op: opReturnVoid, k: c.weight})
	return c.assemble(source, c.weight)
}

// isStudents reports whether the student wrote the method, so that it counts as a call and shows in a trace.
func isStudents(method *ir.Method) bool {
	return method != nil && !method.Class.Flags.Has(ir.Library) && !method.Flags.Has(ir.Hidden)
}

// compileInitializer makes the code that is run, in the middle of an instruction, when a class is first used.
func compileInitializer(class *Class) *code {
	a := newAssembler(1)
	failed := &label{}
	a.at.handler = &handler{catches: []catch{{target: failed}}}
	if class.Parent != nil && class.Parent.needsInit {
		a.emit(initInstr(class.Parent))
	}
	if class.Init != nil {
		a.emit(instr{op: opCall, p: unsafe.Pointer(class.linker.Method(class.Init))})
	}
	a.at.handler = nil
	a.emit(instr{op: opInitDone})
	a.bind(failed)
	a.emit(instr{op: opInitFailed, p: unsafe.Pointer(class)})
	return a.assemble(nil, libraryWeight)
}

func initInstr(class *Class) instr {
	return instr{op: opInit, b: class.staticsIndex, p: unsafe.Pointer(class)}
}

// initialize makes sure of a class before a static call or a new. The library's initialisers
// do nothing but fill static fields, so they can wait until one of those is used.
func (c *compiler) initialize(source *ir.Class) {
	if class := c.linker.Class(source); class.needsInit && !class.IsLibrary() && source != c.method.Class {
		c.emit(initInstr(class))
	}
}

// descend counts a level of recursion, and the function that it returns undoes that.
func (c *compiler) descend() func() {
	// Yielding unwinds a browser's stack, which is far smaller than Go's.
	if c.nesting++; c.nesting%200 == 0 {
		runtime.Gosched()
	}
	return c.ascend
}

func (c *compiler) ascend() { c.nesting-- }

// locate says where the next instructions come from. Inlined code keeps the place of its call.
func (c *compiler) locate(line int, origin ir.Expr) {
	if c.inlining > 0 {
		return
	}
	if c.at.origin = origin; line > 0 {
		c.at.line = int32(line)
	}
}
