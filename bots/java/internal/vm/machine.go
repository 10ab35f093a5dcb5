package vm

import (
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// MaxCalls is how deep a student's own calls may go.
const MaxCalls = 1000

// The library's frames count for little against the depth, so that it hardly matters how the library is written.
const (
	studentWeight = 32
	libraryWeight = 1
	maxDepth      = (MaxCalls+1)*studentWeight - 1
)

// Host is all of the outside world that a program can reach.
type Host interface {
	Random() uint64
	Print(text string, toErr bool)
}

// Machine is one running copy of a program, for one goroutine at a time.
type Machine struct {
	ip       *instr // the instruction being run; stale while the main loop has it
	fp       registers
	steps    int64 // to spend before the meter is looked at
	room     int64 // bytes that may be allocated before the heap is weighed again
	depth    int32
	calls    int
	returns  []*instr // the first `calls` are the instructions that started the frames
	stack    []Value
	stackEnd uintptr
	statics  []*Object // by Class.staticsIndex; nil until the class is initialised

	library *Linker
	host    Host
	file    string
	meter
	failed map[*Class]bool
	fault  *Fault
	digits []byte

	held     []*Object // by the host
	offHeap  int64     // bytes held that no walk of the heap finds
	interned map[*Object]bool

	serial        uint32
	sharedSerials map[*Object]uint32
	aside         bool // it only looks at another machine's objects

	probe *probe
	quiet int64 // stops to pass before the probe is told
}

// The size at which the stack starts, and the largest that is kept from one call to the next.
const firstRegisters, keptRegisters = 32, 512

// NewMachine starts a program afresh, with no steps allowed yet.
func NewMachine(program *Linker, host Host) *Machine {
	m := &Machine{library: program.library, host: host, file: program.file, room: MaxMemory}
	m.setStack(make([]Value, firstRegisters))
	return m
}

// Hold counts an object that the host keeps as the program's memory.
func (m *Machine) Hold(o *Object) { m.held = append(m.held, o) }

// The panics with which natives unwind to the interpreter.
type (
	nullPointer struct{}
	wrongShape  struct{}
	outOfSteps  struct{}
	outOfMemory struct{}
	throwNew    struct{ class, message string }
)

// hostArguments is the most that the host passes to a method.
const hostArguments = 8

// hostCode is the frame from which the host calls: a call to come back to, then a halt.
var hostCode = func() *code {
	a := newAssembler(hostArguments)
	a.emit(instr{op: opCall})
	a.emit(instr{op: opHalt})
	return a.assemble(nil, 0)
}()

// Call runs a method to its end, virtually if it has a receiver. A native must not use it.
func (m *Machine) Call(method *Method, args ...Value) (Value, *Fault) {
	return m.callAtDepth(0, method, args)
}

// CallLibrary is Call for looking at objects: any call of the student's own code fails instead.
func (m *Machine) CallLibrary(method *Method, args ...Value) (Value, *Fault) {
	return m.callAtDepth(maxDepth-studentWeight+1, method, args)
}

func (m *Machine) callAtDepth(depth int32, method *Method, args []Value) (Value, *Fault) {
	m.reset(depth)
	copy(m.stack, args)
	if m.probe != nil {
		m.driveCall(method)
	} else {
		for cause := m.attempt(method, nil); cause != nil; {
			cause = m.attempt(nil, cause)
		}
	}
	result := m.stack[0]
	// What the registers still point to would count as memory during the next call.
	if len(m.stack) > keptRegisters {
		m.setStack(make([]Value, firstRegisters))
	}
	clear(m.stack)
	m.reset(0)
	return result, m.fault
}

func (m *Machine) reset(depth int32) {
	m.ip, m.fp, m.calls, m.depth = hostCode.entry, registers{unsafe.Pointer(&m.stack[0])}, 0, depth
}

// attempt starts a method, or deals with a panic, and interprets until the end or the next panic.
func (m *Machine) attempt(start *Method, cause any) (next any) {
	defer func() { next = recover() }()
	if m.fault = nil; start != nil {
		m.start(start)
	} else {
		m.recoverFrom(cause)
	}
	m.interpret()
	return nil
}

func (m *Machine) start(method *Method) {
	var callee *code
	if method.source.Flags.Has(ir.Static) {
		callee = method.compiled()
	} else {
		callee = m.stack[0].R.Class.dispatch(method.source, method.hash)
	}
	if callee.native == nil {
		m.enter(callee)
		return
	}
	m.stack[0] = callee.native(m, m.stack[:callee.frameSize])
	m.halt(nil)
}

// Do lets the host build objects between calls. They count as memory, but cost no steps.
func (m *Machine) Do(build func()) (fault *Fault) {
	steps := m.steps
	m.steps = Unlimited
	defer func() {
		m.steps = steps
		if cause := recover(); cause != nil {
			fault = m.fatal(cause)
		}
	}()
	m.reset(0)
	build()
	return nil
}

func (m *Machine) halt(fault *Fault) {
	m.ip, m.fault = hostCode.entry.plus(instrSize), fault
}

// enter starts a frame for the current instruction, or throws StackOverflowError.
func (m *Machine) enter(callee *code) bool {
	if m.depth+callee.weight > maxDepth {
		m.throw(m.newException("java.lang.StackOverflowError", ""))
		return false
	}
	base := m.frameStart() + int(m.ip.calleeOffset()/valueSize)
	if needed := base + int(callee.frameSize/valueSize); needed > len(m.stack) {
		size := max(needed, 2*len(m.stack))
		m.Reserve((size - len(m.stack)) * valueSize)
		m.setStack(append(make([]Value, 0, size), m.stack...)[:size])
	}
	if m.calls == len(m.returns) {
		m.returns = append(m.returns, make([]*instr, max(8, m.calls))...)
	}
	m.returns[m.calls] = m.ip
	m.calls++
	m.depth += callee.weight
	m.ip, m.fp = callee.entry, registers{unsafe.Pointer(&m.stack[base])}
	return true
}

// pop drops the current frame, and stands on the instruction that started it.
func (m *Machine) pop() {
	m.depth -= m.ip.owner().weight
	m.calls--
	m.ip = m.returns[m.calls]
	m.fp = m.fp.plus(-m.ip.calleeOffset())
}

func (m *Machine) setStack(stack []Value) {
	m.stack, m.stackEnd = stack, uintptr(unsafe.Pointer(&stack[0]))+uintptr(len(stack))*valueSize
}

// frameStart is the current frame's place in the stack.
func (m *Machine) frameStart() int {
	return int(uintptr(m.fp.base)-uintptr(unsafe.Pointer(&m.stack[0]))) / valueSize
}

func (f registers) slice(first reg, count int) []Value { return unsafe.Slice(f.at(first), count) }
