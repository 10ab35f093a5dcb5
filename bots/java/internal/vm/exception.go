package vm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"botarena/bots/java/internal/ir"
)

// Throwable's reference fields.
const (
	messageField = iota
	causeField
	traceField
)

// throwSteps is the price of making an exception, beside a step for each frame of its trace.
const throwSteps = 10

// FaultKind is why a call did not return.
type FaultKind uint8

// The kinds of fault.
const (
	Uncaught FaultKind = iota
	OutOfSteps
	OutOfMemory
	Internal // a mistake in the compiler, the library or this package
)

// Fault is the end of a call that did not return.
type Fault struct {
	Kind      FaultKind
	Exception *Object // if Uncaught
	Err       error   // if Internal
	Place
}

// Place is where a program was.
type Place struct {
	Trace Trace
	Loop  int      // the line of the loop that was using up the steps, or 0
	Array BigArray // what else was, if its Elements are not 0
}

// Line is the one line to show, or 0.
func (p Place) Line() int {
	if p.Loop == 0 && len(p.Trace) > 0 {
		return p.Trace[0].Line()
	}
	return p.Loop
}

// File is the name of the program's source file.
func (m *Machine) File() string { return m.file }

// Trace is the student's own frames, innermost first.
type Trace []Frame

// Frame is a place in the student's code.
type Frame struct{ at *instr }

// Method is the method that the frame is running.
func (f Frame) Method() *ir.Method { return f.at.owner().method }

// Line is the line that the frame has reached.
func (f Frame) Line() int { return int(f.at.site().line) }

// Format writes the frame as Java does: "Sniper.aim(Sniper.java:12)". It cuts absurdly long names.
func (f Frame) Format(file string) string {
	return fmt.Sprintf("%.200s.%.200s(%s:%d)", f.Method().Class.Name, f.Method().Name, file, f.Line())
}

func (m *Machine) trace() Trace {
	var trace Trace
	add := func(at *instr) {
		if at.owner().weight == studentWeight {
			trace = append(trace, Frame{at})
		}
	}
	add(m.ip)
	for _, at := range slices.Backward(m.returns[:m.calls]) {
		add(at)
	}
	return trace
}

// FillInTrace records in an exception where the program is, leaving out the exception's own constructors.
func (m *Machine) FillInTrace(exception *Object) {
	m.Charge(throwSteps + m.calls)
	trace := m.trace()
	for len(trace) > 0 && trace[0].Method().Name == "<init>" && slices.Contains(exception.Class.supertypes, trace[0].Method().Class) {
		trace = trace[1:]
	}
	exception.SetRef(traceField, m.NewOpaque(trace, len(trace)*valueSize))
}

// Exception reads a Throwable's fields, without running any method that overrides them. Any may be nil.
func (o *Object) Exception() (message, cause *Object, trace Trace) {
	if recorded := o.Ref(traceField); recorded != nil {
		trace = recorded.Payload().(Trace)
	}
	return o.Ref(messageField), o.Ref(causeField), trace
}

func (m *Machine) newException(class, message string) *Object {
	exception := m.New(m.library.Named(class))
	if message != "" {
		exception.SetRef(messageField, m.NewString(message))
	}
	m.FillInTrace(exception)
	return exception
}

func (m *Machine) throwNegativeSize(length int) {
	m.Throw("java.lang.NegativeArraySizeException", strconv.Itoa(length))
}

// throw goes to the innermost clause that catches the exception, or halts.
func (m *Machine) throw(exception *Object) {
	if exception == nil {
		exception = m.newException(nullPointerException, "Cannot throw null")
	}
	for {
		for h := m.ip.site().handler; h != nil; h = h.outer {
			m.Charge(1 + len(h.catches)/8)
			for _, c := range h.catches {
				if c.class == nil || exception.Class.Is(c.class) {
					*m.fp.ref(&c.into) = exception
					m.ip = &m.ip.owner().instrs[c.target.index]
					return
				}
			}
		}
		if m.calls == 0 {
			_, _, trace := exception.Exception()
			m.halt(&Fault{Kind: Uncaught, Exception: exception, Place: Place{Trace: trace}})
			return
		}
		m.pop()
	}
}

// recoverFrom turns a panic into a Java exception, or into a fault that no catch or finally clause sees.
func (m *Machine) recoverFrom(cause any) {
	switch cause := cause.(type) {
	case throwNew:
		m.throw(m.newException(cause.class, cause.message))
	case nullPointer:
		m.throw(m.newException(nullPointerException, ""))
	case wrongShape:
		m.throw(m.newException(classCastException, ""))
	default:
		m.halt(m.fatal(cause))
	}
}

func (m *Machine) fatal(cause any) *Fault {
	fault := &Fault{Place: Place{Trace: m.trace()}}
	switch cause.(type) {
	case outOfSteps:
		fault.Kind, fault.Place = OutOfSteps, m.place()
	case outOfMemory:
		fault.Kind = OutOfMemory
	default:
		fault.Kind, fault.Err = Internal, internalError(cause)
	}
	return fault
}

func internalError(cause any) error { return fmt.Errorf("%v", cause) }

const (
	nullPointerException = "java.lang.NullPointerException"
	classCastException   = "java.lang.ClassCastException"
)

// failure makes the exception for an instruction whose check has failed.
func (m *Machine) failure(ip *instr, fp registers) *Object {
	origin := ip.site().origin
	switch {
	case ip.op == opDiv || ip.op == opRem || ip.op == opLongDiv:
		return m.newException("java.lang.ArithmeticException", "/ by zero")
	case ip.op == opCast:
		return m.newException(classCastException, castMessage((*fp.ref(&ip.a)).Class, (*Class)(ip.p)))
	case ip.op == opNullCheck || *fp.ref(&ip.b) == nil:
		return m.newException(nullPointerException, nullMessage(origin))
	case ip.op < opLoadByte || ip.op > opStoreRef:
		panic(wrongShape{})
	}
	array, index := *fp.ref(&ip.b), *fp.n(&ip.c)
	switch {
	case array.Class.Element == nil:
		return m.newException("java.lang.StringIndexOutOfBoundsException", fmt.Sprint("String index out of range: ", index))
	case ip.op == opStoreRef && array.has(shapeRefs, index):
		return m.newException("java.lang.ArrayStoreException", (*fp.ref(&ip.a)).Class.Name)
	}
	return m.newException("java.lang.ArrayIndexOutOfBoundsException", fmt.Sprintf("Index %d out of bounds for length %d", index, array.Len()))
}

func castMessage(from, to *Class) string {
	home := func(c *Class) string {
		return pick(c.IsLibrary(), "module java.base of loader 'bootstrap'", "unnamed module of loader 'app'")
	}
	where := fmt.Sprintf("%s is in %s; %s is in %s", from.Name, home(from), to.Name, home(to))
	if home(from) == home(to) {
		where = fmt.Sprintf("%s and %s are in %s", from.Name, to.Name, home(to))
	}
	return fmt.Sprintf("class %s cannot be cast to class %s (%s)", from.Name, to.Name, where)
}

func nullMessage(origin ir.Expr) string {
	switch e := origin.(type) {
	case *ir.GetField:
		return fmt.Sprintf("Cannot use the field %q because %s is null", e.Field.Name, describe(e.Object, "the object"))
	case *ir.Index:
		return "Cannot use an element because " + describe(e.Array, "the array") + " is null"
	case *ir.Length:
		return "Cannot read the length because " + describe(e.Array, "the array") + " is null"
	case *ir.Call:
		if e.Method.Flags.Has(ir.Static) {
			break
		}
		class := e.Method.Class
		if primitive, ok := strings.CutSuffix(e.Method.Name, "Value"); ok && slices.Contains(boxNames[:], class.Name) {
			return fmt.Sprintf("Cannot get the %s value because %s is null", primitive, describe(e.Args[0], "the "+class.SimpleName))
		}
		return fmt.Sprintf("Cannot call %s() because %s is null", e.Method.Name, describe(e.Args[0], "the "+class.SimpleName))
	}
	return ""
}

// describe names an expression, as far as its tree still tells.
func describe(expression ir.Expr, otherwise string) string {
	switch e := expression.(type) {
	case *ir.Cast:
		return describe(e.X, otherwise)
	case *ir.GetField:
		if !e.Field.Flags.Has(ir.Synthetic) {
			return strconv.Quote(e.Field.Name)
		}
	case *ir.Index:
		return "the array's element"
	case *ir.Call:
		return "the result of " + e.Method.Name + "()"
	}
	return otherwise
}
