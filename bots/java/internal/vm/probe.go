package vm

import (
	"slices"

	"botarena/bots/java/internal/ir"
)

// probe lets a debugger run a machine's marked code a little at a time.
type probe struct {
	drive    func(called *ir.Method)
	starting *Method // until the call's first instruction has run
	receiver *Object
	withheld *Object
	ended    bool

	// The clock reads due - Machine.quiet, and Run pauses when it reads until.
	due, until int64
	see        func(Event) (pause bool)
	paused     *instr

	scratch []*Object // Digest's
}

// EventKind is what marked code has just done.
type EventKind uint8

// The kinds of event. Only Stopped moves the clock, and only there can a machine pause.
const (
	Stopped  EventKind = iota // a line is about to run
	Passed                    // a further statement of the same line is
	Entered                   // a method begins
	Returned                  // a call has come back
	Stored                    // an assignment is done
)

// Event is one moment of marked code.
type Event struct {
	Kind EventKind
	Line int32
	// Depth grows with each call, the library's included.
	Depth int32
}

// Attach has drive make every call that the host asks for. It finds the machine before the call's
// first instruction, and returns when it has Run it to the end.
func (m *Machine) Attach(drive func(called *ir.Method)) { m.probe = &probe{drive: drive} }

func (m *Machine) driveCall(method *Method) {
	*m.probe = probe{drive: m.probe.drive, withheld: m.probe.withheld, starting: method, due: -1}
	if m.quiet, m.fault = 0, nil; !method.source.Flags.Has(ir.Static) {
		m.probe.receiver = m.stack[0].R
	}
	m.probe.drive(method.source)
}

// Clock numbers the stops of the present call from 0. It is -1 before the first, and their count at the end.
func (m *Machine) Clock() int64 { return m.probe.due - m.quiet }

// Ended reports whether the present call is over.
func (m *Machine) Ended() bool { return m.probe.ended }

// Outcome is what a call that has ended returned, or why it did not.
func (m *Machine) Outcome() (Value, *Fault) { return m.stack[0], m.fault }

// Receiver is the object that the host has called, or nil.
func (m *Machine) Receiver() *Object { return m.probe.receiver }

// Withhold stands for an argument that the host leaves out, as the method never reads it. Only for a
// debugger is it built, and then on another machine, so that it costs this one nothing.
func (m *Machine) Withhold(build func(*Machine) *Object) {
	if m.probe != nil {
		aside := m.Aside()
		aside.Do(func() { m.probe.withheld = build(aside) })
	}
}

// Withheld is what the present call's first argument would have been, or nil.
func (m *Machine) Withheld() *Object { return m.probe.withheld }

// Run goes on by so many stops, at least one, or to the end of the call. If see is given it hears
// of every event, which is slower, and may pause the machine at a stop.
func (m *Machine) Run(stops int64, see func(Event) (pause bool)) {
	p, now := m.probe, m.Clock()
	m.quiet = pick(see == nil, stops, 0)
	p.due, p.until, p.see, p.paused = now+m.quiet, now+stops, see, nil
	var cause any
	if start := p.starting; start != nil {
		p.starting = nil
		cause = m.attempt(start, nil)
	} else {
		cause = m.resume()
	}
	for cause != nil {
		cause = m.attempt(nil, cause)
	}
	if p.see = nil; p.paused != nil {
		m.ip = p.paused
		return
	}
	p.ended = true
	p.due++
}

func (m *Machine) resume() (cause any) {
	defer func() { cause = recover() }()
	m.ip = m.ip.plus(instrSize)
	m.interpret()
	return nil
}

// atMark runs an opMark that the main loop has counted and may not pass over.
func (m *Machine) atMark(ip *instr) {
	p, pause := m.probe, false
	if p == nil {
		m.quiet, m.ip = Unlimited, ip.plus(instrSize)
		return
	}
	if p.see != nil {
		pause = p.see(m.Event())
	}
	if ip.k == 0 || !pause && m.Clock() < p.until {
		m.ip = ip.plus(instrSize)
		return
	}
	p.paused = ip
	m.halt(nil)
}

// Event is the one at which the machine stands.
func (m *Machine) Event() Event {
	mark := (*marker)(m.ip.p)
	return Event{mark.kind, mark.line, int32(m.calls)}
}

// Cell is a place that holds a value: a field, an element, or if Owner is nil a register.
type Cell struct {
	Owner *Object
	Index int
	Kind  ir.Kind
}

// Wrote is the cell of a Stored event.
func (m *Machine) Wrote() Cell {
	mark := (*marker)(m.ip.p)
	kind := mark.target.Kind()
	switch target := mark.target.(type) {
	case *ir.Index:
		return Cell{*m.fp.ref(&m.ip.b), int(*m.fp.n(&m.ip.c)), kind}
	case *ir.GetField:
		if target.Object == nil {
			return Cell{m.statics[mark.class.staticsIndex], int(mark.slot), kind}
		}
		return Cell{*m.fp.ref(&m.ip.b), int(mark.slot), kind}
	}
	return Cell{nil, m.frameStart() + int(m.ip.b/valueSize), kind}
}

// FieldCell is an instance field of o, or a static one if o is nil. A static field of a class that
// is not yet initialised is not found.
func (m *Machine) FieldCell(class *Class, field *ir.Field, o *Object) (cell Cell, found bool) {
	if o == nil {
		if m.lacks(class.staticsIndex) {
			return Cell{}, false
		}
		o = m.statics[class.staticsIndex]
	}
	return Cell{o, int(class.fieldSlot[field]), field.Kind}, true
}

// Read gives what is in a cell.
func (m *Machine) Read(cell Cell) Value {
	var v Value
	switch {
	case cell.Owner == nil && cell.Index < len(m.stack):
		v = m.stack[cell.Index]
	case cell.Owner == nil:
	case cell.Owner.shape() == shapePlain:
		v = *cell.Owner.slot(cell.Index)
	default:
		v = cell.Owner.At(cell.Index)
	}
	return pick(cell.Kind == ir.Ref, Ref(v.R), Long(v.N))
}

// Statement is the marked statement that the frame is running, or nil.
func (f Frame) Statement() *ir.Mark { return f.at.site().mark }

// Activation is a frame of marked code that has not returned.
type Activation struct {
	Frame
	Depth int32
	base  int
}

// Activations lists the frames of marked code, innermost first.
func (m *Machine) Activations() []Activation {
	var frames []Activation
	if m.probe.ended {
		return frames
	}
	at, base := m.ip, m.frameStart()
	for depth, caller := range slices.Backward(m.returns[:m.calls]) {
		if at.site().mark != nil {
			frames = append(frames, Activation{Frame{at}, int32(depth + 1), base})
		}
		at, base = caller, base-int(caller.calleeOffset()/valueSize)
	}
	return frames
}

// Innermost is the first of the Activations of a machine that stands at an event.
func (m *Machine) Innermost() Activation {
	return Activation{Frame{m.ip}, int32(m.calls), m.frameStart()}
}

// VariableCell is where a frame keeps a variable.
func (m *Machine) VariableCell(frame Activation, v ir.Variable) Cell {
	if v.Captured == nil {
		return Cell{nil, frame.base + v.Slot, v.Kind}
	}
	lambda := m.stack[frame.base+v.Slot].R
	cell, _ := m.FieldCell(lambda.Class, v.Captured, lambda)
	return cell
}

// Aside makes a machine for CallLibrary on this one's objects, which leaves this one's frames and meters alone.
func (m *Machine) Aside() *Machine {
	aside := NewMachine(m.library, nil)
	aside.statics, aside.aside = slices.Clone(m.statics), true
	return aside
}

// ValueOf is the value of an ir.Constant.
func (l *Linker) ValueOf(constant ir.Expr) Value {
	number, ok := constant.(*ir.Const)
	switch {
	case !ok:
		return Ref(l.intern(constant.(*ir.String).Chars))
	case isFloating(number.K):
		return Double(number.Float)
	}
	return Long(number.Int)
}
