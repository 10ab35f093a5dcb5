package vm

import (
	"math"
	"strconv"

	"botarena/bots/java/internal/floating"
	"botarena/bots/java/internal/ir"
)

// unusual runs an instruction that the main loop leaves alone, or one whose quick path failed.
// It moves m.ip on, or else returns the code that the instruction calls.
func (m *Machine) unusual(ip *instr, fp registers) (callee *code) {
	distance := instrSize
	switch ip.op {
	case opCall, opCallChecked, opCallVirtual, opCallValues:
		return m.resolve(ip, fp)
	case opInit, opGetStatic, opGetStaticRef, opPutStatic, opPutStaticRef:
		m.initialize((*Class)(ip.p))
		return nil
	case opMark:
		m.atMark(ip)
		return nil
	case opInitDone:
		m.pop()
		return nil
	case opInitFailed:
		m.failInit((*Class)(ip.p), *fp.ref(&ip.a))
		return nil
	case opThrow:
		m.throw(*fp.ref(&ip.a))
		return nil
	case opEnterFinally:
		m.Charge(1)
		*fp.n(&ip.a), distance = int64(ip.index+1), ip.c
	case opLeaveFinally:
		distance = (int32(*fp.n(&ip.a)) - ip.index) * instrSize
	case opSwitch:
		table, found := (*switchTable)(ip.p), false
		if distance, found = table.sparse[*fp.n(&ip.a)]; !found {
			distance = table.otherwise
		}
	default:
		if !m.compute(ip, fp) {
			m.throw(m.failure(ip, fp))
			return nil
		}
	}
	m.ip = ip.plus(distance)
	return nil
}

// compute runs an instruction that goes on to the next, or reports that it has to throw.
func (m *Machine) compute(ip *instr, fp registers) bool {
	switch ip.op {
	case opCast:
		return (*fp.ref(&ip.a)).Class.Is((*Class)(ip.p))
	case opInstanceOf:
		o := *fp.ref(&ip.b)
		*fp.n(&ip.a) = Bool(o != nil && o.Class.Is((*Class)(ip.p))).N
	case opStoreRef:
		o, i, stored := *fp.ref(&ip.b), *fp.n(&ip.c), *fp.ref(&ip.a)
		if !o.has(shapeRefs, i) || !stored.Class.Is(o.Class.Element) {
			return false
		}
		o.Refs()[i] = stored
	case opBox:
		box := m.New((*boxes)(ip.p).class)
		box.field(valueSize).N = *fp.n(&ip.b)
		*fp.ref(&ip.a) = box
	case opNewArray:
		m.noteArray(fp.slice(ip.b, int(ip.k)))
		m.newArrays(fp.ref(&ip.a), (*Class)(ip.p), fp.slice(ip.b, int(ip.k)))
	case opConcat:
		kinds := *(*[]ir.Kind)(ip.p)
		*fp.ref(&ip.a) = m.concat(fp.slice(ip.b, len(kinds)), kinds)
	case opTick:
		m.Charge(1)
	case opDoubleRem:
		x, y := *fp.real(&ip.b), *fp.real(&ip.c)
		m.Charge(max(0, exponent(x)-exponent(y)) / bitsDividedPerStep)
		*fp.real(&ip.a) = floating.Remainder(x, y)
	case opDoubleToInt:
		*fp.n(&ip.a) = max(math.MinInt32, min(truncate(*fp.real(&ip.b)), math.MaxInt32))
	case opDoubleToLong:
		*fp.n(&ip.a) = truncate(*fp.real(&ip.b))
	case opLongToFloat:
		*fp.real(&ip.a) = floating.NearestFloat(*fp.n(&ip.b))
	default:
		return false
	}
	return true
}

const bitsDividedPerStep = 256

func exponent(f float64) int {
	_, power := math.Frexp(f)
	return power
}

// truncate is Java's (long), which unlike Go's conversion is defined for every double.
func truncate(f float64) int64 {
	switch {
	case f >= math.MaxInt64:
		return math.MaxInt64
	case f <= math.MinInt64:
		return math.MinInt64
	case math.IsNaN(f):
		return 0
	}
	return int64(f)
}

func (m *Machine) resolve(ip *instr, fp registers) *code {
	receiver := *fp.ref(&ip.b)
	switch {
	case ip.op != opCall && receiver == nil:
		m.throw(m.failure(ip, fp))
		return nil
	case ip.op == opCallVirtual:
		return receiver.Class.dispatch((*ir.Method)(ip.p), ip.k)
	case ip.op == opCallValues:
		return receiver.Payload().(*Class).values().compiled()
	}
	return (*Method)(ip.p).compiled()
}

// initialize gives a class its static fields and starts its initialiser, after which the
// current instruction is run again.
func (m *Machine) initialize(class *Class) {
	if m.failed[class] {
		m.Throw("java.lang.NoClassDefFoundError", "Could not initialize class "+class.Name)
	}
	m.Reserve(int(class.staticSlots+1) * valueSize)
	if class.needsInit && !m.enter(class.initializer()) {
		return
	}
	if missing := int(class.staticsIndex) + 1 - len(m.statics); missing > 0 {
		m.statics = append(m.statics, make([]*Object, missing)...)
	}
	m.statics[class.staticsIndex] = allocate(class, class.staticSlots)
}

var errorClass = Named("java.lang.Error")

func (m *Machine) failInit(class *Class, thrown *Object) {
	if m.failed == nil {
		m.failed = map[*Class]bool{}
	}
	m.statics[class.staticsIndex], m.failed[class] = nil, true
	if !thrown.Class.Is(errorClass.Get(m)) {
		cause := thrown
		thrown = m.newException("java.lang.ExceptionInInitializerError", "")
		thrown.SetRef(causeField, cause)
	}
	m.throw(thrown)
}

// newArrays makes nested arrays. Each is stored before those inside it are made, so that it is weighed.
func (m *Machine) newArrays(place **Object, class *Class, lengths []Value) {
	for _, length := range lengths[1:] {
		if length.N < 0 {
			m.throwNegativeSize(length.Int())
		}
	}
	if len(lengths) > 1 {
		m.Charge(len(lengths))
	}
	*place = m.NewArray(class, lengths[0].Int())
	if len(lengths) > 1 {
		rows := (*place).Refs()
		for i := range rows {
			m.newArrays(&rows[i], class.Element, lengths[1:])
		}
	}
}

// ChargeFloatText pays for printing or parsing a double, which takes longer the further it is from 1.
func (m *Machine) ChargeFloatText(f float64) { m.Charge(30 + max(exponent(f), -exponent(f))/4) }

func (m *Machine) concat(parts []Value, kinds []ir.Kind) *Object {
	// The parts that are printed rather than copied go to one buffer, each ended by a zero.
	printed, length := m.digits[:0], 0
	for i, part := range parts {
		switch kind := kinds[i]; {
		case kind == ir.Char:
			length++
		case kind == ir.Ref && part.R != nil:
			length += part.R.Len()
		default:
			printed = append(m.appendPrimitive(printed, part, kind), 0)
			length--
		}
	}
	m.digits = printed
	m.Charge(len(parts) / 8)
	result := m.NewBlankString(length + len(printed))
	chars := result.Chars()[:0]
	for i, part := range parts {
		switch kind := kinds[i]; {
		case kind == ir.Char:
			chars = append(chars, uint16(part.N))
		case kind == ir.Ref && part.R != nil:
			chars = append(chars, part.R.Chars()...)
		default:
			for ; printed[0] != 0; printed = printed[1:] {
				chars = append(chars, uint16(printed[0]))
			}
			printed = printed[1:]
		}
	}
	return result
}

func (m *Machine) appendPrimitive(text []byte, v Value, kind ir.Kind) []byte {
	if isFloating(kind) {
		m.ChargeFloatText(v.Double())
	}
	return AppendPrimitive(text, v, kind)
}

// AppendPrimitive writes a number, a boolean or null as Java does.
func AppendPrimitive(text []byte, v Value, kind ir.Kind) []byte {
	switch kind {
	case ir.Ref:
		return append(text, "null"...)
	case ir.Boolean:
		return strconv.AppendBool(text, v.Bool())
	case ir.Float:
		return floating.AppendFloat(text, float32(v.Double()))
	case ir.Double:
		return floating.AppendDouble(text, v.Double())
	}
	return strconv.AppendInt(text, v.N, 10)
}
