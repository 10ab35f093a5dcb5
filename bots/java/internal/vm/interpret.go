package vm

import (
	"math"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// registers is the current frame. The bytecode compiler keeps every reg inside it.
type registers struct{ base unsafe.Pointer }

func (f registers) at(r reg) *Value      { return (*Value)(unsafe.Add(f.base, r)) }
func (f registers) plus(r reg) registers { return registers{unsafe.Add(f.base, r)} }

// These spell out at, since every inlined call leaves a no-op in the main loop. They read the operand
// as unsigned, since Chromium loads a signed one twice.
func (f registers) n(r *reg) *int64 {
	return &(*Value)(unsafe.Add(f.base, *(*uint32)(unsafe.Pointer(r)))).N
}

func (f registers) ref(r *reg) **Object {
	return &(*Value)(unsafe.Add(f.base, *(*uint32)(unsafe.Pointer(r)))).R
}

func (f registers) real(r *reg) *float64 {
	return (*float64)(unsafe.Pointer(&(*Value)(unsafe.Add(f.base, *(*uint32)(unsafe.Pointer(r)))).N))
}

func (o *Object) field(offset int32) *Value { return (*Value)(unsafe.Add(unsafe.Pointer(o), offset)) }

func (o *Object) has(s shape, index int64) bool {
	return o != nil && shape(o.bits&shapeMask) == s && uint64(index) < uint64((*array)(unsafe.Pointer(o)).length)
}

func (o *Object) element(offset int64) unsafe.Pointer {
	return unsafe.Add((*array)(unsafe.Pointer(o)).data, offset)
}

// interpret runs from m.ip until the host's call returns. It is one long function because a Go
// call costs several instructions' time, and far more in WebAssembly. The inner loop calls nothing,
// so its variables stay in registers. The outer one leaves its place in m, and makes the calls.
func (m *Machine) interpret() {
	for distance := int32(0); ; {
		ip, fp := m.ip.plus(distance-instrSize), m.fp
		var callee *code
		var created *Object
		for {
			// Moving on here, and not after the switch, saves each instruction a jump. So whatever
			// goes elsewhere goes to the instruction before.
			ip = ip.next()
			switch ip.dispatch {
			case opMoveThenMove:
				*fp.n(&ip.a) = *fp.n(&ip.b)
				ip = ip.next()
				fallthrough
			case opMove:
				*fp.n(&ip.a) = *fp.n(&ip.b)
			case opMoveRefThenMoveRef:
				*fp.ref(&ip.a) = *fp.ref(&ip.b)
				ip = ip.next()
				fallthrough
			case opMoveRef:
				*fp.ref(&ip.a) = *fp.ref(&ip.b)
			case opConst:
				*fp.n(&ip.a) = int64(ip.k)
			case opConstWide:
				*fp.n(&ip.a) = int64(uint32(ip.b)) | int64(ip.c)<<32
			case opConstRef:
				*fp.ref(&ip.a) = (*Object)(ip.p)

			case opMulThenAdd:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) * *fp.n(&ip.c)))
				ip = ip.next()
				fallthrough
			case opAdd:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) + *fp.n(&ip.c)))
			case opAddK:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b)) + ip.k)
			case opSub:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) - *fp.n(&ip.c)))
			case opMul:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) * *fp.n(&ip.c)))
			case opMulK:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b)) * ip.k)
			case opDiv:
				if *fp.n(&ip.c) == 0 {
					goto unusual
				}
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) / *fp.n(&ip.c)))
			case opDivK:
				*fp.n(&ip.a) = *fp.n(&ip.b) / int64(ip.k)
			case opRem:
				if *fp.n(&ip.c) == 0 {
					goto unusual
				}
				*fp.n(&ip.a) = *fp.n(&ip.b) % *fp.n(&ip.c)
			case opRemK:
				*fp.n(&ip.a) = *fp.n(&ip.b) % int64(ip.k)
			case opAnd:
				*fp.n(&ip.a) = *fp.n(&ip.b) & *fp.n(&ip.c)
			case opAndK:
				*fp.n(&ip.a) = *fp.n(&ip.b) & int64(ip.k)
			case opOr:
				*fp.n(&ip.a) = *fp.n(&ip.b) | *fp.n(&ip.c)
			case opXor:
				*fp.n(&ip.a) = *fp.n(&ip.b) ^ *fp.n(&ip.c)
			case opShl:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) << (*fp.n(&ip.c) & 31)))
			case opShlK:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b) << (ip.k & 31)))
			case opShr:
				*fp.n(&ip.a) = *fp.n(&ip.b) >> (*fp.n(&ip.c) & 31)
			case opShrK:
				*fp.n(&ip.a) = *fp.n(&ip.b) >> (ip.k & 63)
			case opUshr:
				*fp.n(&ip.a) = int64(int32(uint32(*fp.n(&ip.b)) >> (*fp.n(&ip.c) & 31)))
			case opUshrK:
				*fp.n(&ip.a) = int64(int32(uint32(*fp.n(&ip.b)) >> (ip.k & 31)))
			case opNarrow:
				*fp.n(&ip.a) = *fp.n(&ip.b) << (ip.k & 63) >> (ip.k & 63)

			case opLongAdd:
				*fp.n(&ip.a) = *fp.n(&ip.b) + *fp.n(&ip.c)
			case opLongSub:
				*fp.n(&ip.a) = *fp.n(&ip.b) - *fp.n(&ip.c)
			case opLongMul:
				*fp.n(&ip.a) = *fp.n(&ip.b) * *fp.n(&ip.c)
			case opLongDiv:
				if *fp.n(&ip.c) == 0 {
					goto unusual
				}
				*fp.n(&ip.a) = *fp.n(&ip.b) / *fp.n(&ip.c)
			case opLongShl:
				*fp.n(&ip.a) = *fp.n(&ip.b) << (*fp.n(&ip.c) & 63)
			case opLongShr:
				*fp.n(&ip.a) = *fp.n(&ip.b) >> (*fp.n(&ip.c) & 63)
			case opLongUshr:
				*fp.n(&ip.a) = int64(uint64(*fp.n(&ip.b)) >> (*fp.n(&ip.c) & 63))

			case opDoubleAdd:
				*fp.real(&ip.a) = *fp.real(&ip.b) + *fp.real(&ip.c)
			case opDoubleSub:
				*fp.real(&ip.a) = *fp.real(&ip.b) - *fp.real(&ip.c)
			case opDoubleMul:
				*fp.real(&ip.a) = *fp.real(&ip.b) * *fp.real(&ip.c)
			case opDoubleDiv:
				*fp.real(&ip.a) = *fp.real(&ip.b) / *fp.real(&ip.c)
			case opDoubleNeg:
				*fp.n(&ip.a) = *fp.n(&ip.b) ^ math.MinInt64
			case opToDouble:
				*fp.real(&ip.a) = float64(*fp.n(&ip.b))
			case opToFloat:
				*fp.real(&ip.a) = float64(float32(*fp.real(&ip.b)))
			case opDoubleToInt:
				if !(*fp.real(&ip.b) > math.MinInt32 && *fp.real(&ip.b) < math.MaxInt32) {
					goto unusual
				}
				*fp.n(&ip.a) = int64(*fp.real(&ip.b))

			case opConstThenJump:
				*fp.n(&ip.a) = int64(ip.k)
				ip = ip.next()
				fallthrough
			case opJump:
				goto jump
			case opJumpEq:
				if *fp.n(&ip.a) == *fp.n(&ip.b) {
					goto jump
				}
			case opJumpNe:
				if *fp.n(&ip.a) != *fp.n(&ip.b) {
					goto jump
				}
			case opAddKThenJumpLt:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b)) + ip.k)
				ip = ip.next()
				fallthrough
			case opJumpLt:
				if *fp.n(&ip.a) < *fp.n(&ip.b) {
					goto jump
				}
			case opJumpLe:
				if *fp.n(&ip.a) <= *fp.n(&ip.b) {
					goto jump
				}
			case opJumpEqK:
				if *fp.n(&ip.a) == int64(ip.k) {
					goto jump
				}
			case opJumpNeK:
				if *fp.n(&ip.a) != int64(ip.k) {
					goto jump
				}
			case opAddKThenJumpLtK:
				*fp.n(&ip.a) = int64(int32(*fp.n(&ip.b)) + ip.k)
				ip = ip.next()
				fallthrough
			case opJumpLtK:
				if *fp.n(&ip.a) < int64(ip.k) {
					goto jump
				}
			case opJumpLtKThenJumpGeK:
				if *fp.n(&ip.a) < int64(ip.k) {
					goto jump
				}
				ip = ip.next()
				fallthrough
			case opJumpGeK:
				if *fp.n(&ip.a) >= int64(ip.k) {
					goto jump
				}
			case opJumpSame:
				if *fp.ref(&ip.a) == *fp.ref(&ip.b) {
					goto jump
				}
			case opJumpNotSame:
				if *fp.ref(&ip.a) != *fp.ref(&ip.b) {
					goto jump
				}
			case opJumpNull:
				if *fp.ref(&ip.a) == nil {
					goto jump
				}
			case opJumpNotNull:
				if *fp.ref(&ip.a) != nil {
					goto jump
				}
			case opJumpDoubleEq:
				if (*fp.real(&ip.a) == *fp.real(&ip.b)) == (ip.k != 0) {
					goto jump
				}
			case opJumpDoubleLt:
				if (*fp.real(&ip.a) < *fp.real(&ip.b)) == (ip.k != 0) {
					goto jump
				}
			case opJumpDoubleLe:
				if (*fp.real(&ip.a) <= *fp.real(&ip.b)) == (ip.k != 0) {
					goto jump
				}
			case opSwitch:
				table := (*switchTable)(ip.p)
				i := uint64(*fp.n(&ip.a) - table.lowest)
				switch {
				case i < uint64(len(table.dense)):
					ip = ip.plus(table.dense[i] - instrSize)
				case table.sparse == nil:
					ip = ip.plus(table.otherwise - instrSize)
				default:
					goto unusual
				}

			case opGetRefThenGet:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				*fp.ref(&ip.a) = o.field(ip.k).R
				ip = ip.next()
				fallthrough
			case opGet:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				*fp.n(&ip.a) = o.field(ip.k).N
			case opGetRef:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				*fp.ref(&ip.a) = o.field(ip.k).R
			case opPut:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				o.field(ip.k).N = *fp.n(&ip.a)
			case opPutRef:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				o.field(ip.k).R = *fp.ref(&ip.a)

			case opInit:
				if m.lacks(ip.b) {
					goto unusual
				}
			case opGetStatic:
				if m.lacks(ip.b) {
					goto unusual
				}
				*fp.n(&ip.a) = m.statics[uint32(ip.b)].field(ip.k).N
			case opGetStaticRef:
				if m.lacks(ip.b) {
					goto unusual
				}
				*fp.ref(&ip.a) = m.statics[uint32(ip.b)].field(ip.k).R
			case opPutStatic:
				if m.lacks(ip.b) {
					goto unusual
				}
				m.statics[uint32(ip.b)].field(ip.k).N = *fp.n(&ip.a)
			case opPutStaticRef:
				if m.lacks(ip.b) {
					goto unusual
				}
				m.statics[uint32(ip.b)].field(ip.k).R = *fp.ref(&ip.a)

			case opLength:
				o := *fp.ref(&ip.b)
				if o == nil || o.shape() < shapeBytes {
					goto unusual
				}
				*fp.n(&ip.a) = int64(o.array().length)
			case opLoadByte:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeBytes, i) {
					goto unusual
				}
				*fp.n(&ip.a) = int64(*(*int8)(o.element(i)))
			case opLoadChar:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeChars, i) {
					goto unusual
				}
				*fp.n(&ip.a) = int64(*(*uint16)(o.element(i * 2)))
			case opConstThenLoadInt:
				*fp.n(&ip.a) = int64(ip.k)
				ip = ip.next()
				goto loadInt
			case opGetRefThenLoadRef:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				*fp.ref(&ip.a) = o.field(ip.k).R
				ip = ip.next()
				goto loadRef
			case opGetStaticRefThenLoadInt:
				if m.lacks(ip.b) {
					goto unusual
				}
				*fp.ref(&ip.a) = m.statics[uint32(ip.b)].field(ip.k).R
				ip = ip.next()
				goto loadInt
			case opGetStaticRefThenLoadRef:
				if m.lacks(ip.b) {
					goto unusual
				}
				*fp.ref(&ip.a) = m.statics[uint32(ip.b)].field(ip.k).R
				ip = ip.next()
				goto loadRef
			case opLoadRefThenLoadInt:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeRefs, i) {
					goto unusual
				}
				*fp.ref(&ip.a) = *(**Object)(o.element(i * int64(unsafe.Sizeof(o))))
				ip = ip.next()
				goto loadInt
			case opLoadInt:
				goto loadInt
			case opLoadLong:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeLongs, i) {
					goto unusual
				}
				*fp.n(&ip.a) = *(*int64)(o.element(i * 8))
			case opLoadRef:
				goto loadRef
			case opStoreByte:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeBytes, i) {
					goto unusual
				}
				*(*int8)(o.element(i)) = int8(*fp.n(&ip.a))
			case opStoreChar:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeChars, i) {
					goto unusual
				}
				*(*uint16)(o.element(i * 2)) = uint16(*fp.n(&ip.a))
			case opStoreInt:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeInts, i) {
					goto unusual
				}
				*(*int32)(o.element(i * 4)) = int32(*fp.n(&ip.a))
			case opStoreLong:
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeLongs, i) {
					goto unusual
				}
				*(*int64)(o.element(i * 8)) = *fp.n(&ip.a)
			case opStoreRef:
				o, i, stored := *fp.ref(&ip.b), *fp.n(&ip.c), *fp.ref(&ip.a)
				if !o.has(shapeRefs, i) || !o.Class.holdsAnything && stored != nil && stored.Class != o.Class.Element {
					goto unusual
				}
				*(**Object)(o.element(i * int64(unsafe.Sizeof(o)))) = stored

			case opCallChecked:
				if *fp.ref(&ip.b) == nil {
					goto unusual
				}
				fallthrough
			case opCall:
				if callee = (*Method)(ip.p).code.Load(); callee == nil {
					goto unusual
				}
				goto call
			case opMoveRefThenCallVirtual:
				*fp.ref(&ip.a) = *fp.ref(&ip.b)
				ip = ip.next()
				fallthrough
			case opCallVirtual:
				o := *fp.ref(&ip.b)
				if o == nil {
					goto unusual
				}
				known := o.Class.bindings[ip.k&bindingMask].Load()
				if known == nil || known.method != (*ir.Method)(ip.p) {
					if known = o.Class.bindings[(ip.k+1)&bindingMask].Load(); known == nil || known.method != (*ir.Method)(ip.p) {
						goto unusual
					}
				}
				callee = known.code
				goto call
			case opGetThenReturn:
				o := *fp.ref(&ip.b)
				if o == nil || ip.c >= o.slots {
					goto unusual
				}
				*fp.n(&ip.a) = o.field(ip.k).N
				ip = ip.next()
				fallthrough
			case opReturn:
				result := *fp.n(&ip.a)
				ip, fp = m.leave(ip.k, fp)
				*fp.n(&ip.a) = result
			case opReturnRef:
				result := *fp.ref(&ip.a)
				ip, fp = m.leave(ip.k, fp)
				*fp.ref(&ip.a) = result
			case opReturnVoid:
				ip, fp = m.leave(ip.k, fp)
			case opHalt:
				return

			case opNew:
				goto create
			case opBox:
				boxes, i := (*boxes)(ip.p), uint64(*fp.n(&ip.b)+128)
				if i >= boxes.cached {
					goto unusual
				}
				*fp.ref(&ip.a) = boxes.small[uint8(i)]
			case opCast:
				if o := *fp.ref(&ip.a); o != nil && o.Class != (*Class)(ip.p) {
					goto unusual
				}
			case opInstanceOf:
				if o := *fp.ref(&ip.b); o == nil || o.Class != (*Class)(ip.p) {
					goto unusual
				}
				*fp.n(&ip.a) = 1
			case opNullCheck:
				if *fp.ref(&ip.a) == nil {
					goto unusual
				}
			case opMark:
				if m.quiet -= int64(ip.k); m.quiet <= 0 {
					goto unusual
				}
			default:
				goto unusual
			}
			continue

		loadInt:
			{
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeInts, i) {
					goto unusual
				}
				*fp.n(&ip.a) = int64(*(*int32)(o.element(i * 4)))
				continue
			}

		loadRef:
			{
				o, i := *fp.ref(&ip.b), *fp.n(&ip.c)
				if !o.has(shapeRefs, i) {
					goto unusual
				}
				*fp.ref(&ip.a) = *(**Object)(o.element(i * int64(unsafe.Sizeof(o))))
				continue
			}

		jump:
			if ip.c <= 0 {
				if m.steps--; m.steps < 0 {
					goto overdrawn
				}
			}
			ip = (*instr)(unsafe.Add(unsafe.Pointer(ip), int(ip.c)-int(instrSize)))
			continue

		call:
			if callee.native != nil || m.steps <= 0 || uintptr(fp.base)+uintptr(ip.b)+uintptr(callee.frameSize) > m.stackEnd ||
				m.depth+callee.weight > maxDepth || uint(m.calls) >= uint(len(m.returns)) {
				goto slowCall
			}
			m.returns[m.calls] = ip
			m.steps--
			m.calls++
			m.depth += callee.weight
			ip, fp = callee.entry.plus(-instrSize), fp.plus(ip.b)
		}

	create:
		m.ip, m.fp = ip, fp
		created = m.New((*Class)(ip.p))
		*m.fp.ref(&m.ip.a), distance = created, instrSize
		continue

	overdrawn:
		m.ip, m.fp = ip, fp
		m.overdraw()
		distance = m.ip.c
		continue

	unusual:
		m.ip, m.fp = ip, fp
		if callee, distance = m.unusual(ip, fp), 0; callee == nil {
			continue
		}
		ip, fp = m.ip, m.fp

	slowCall:
		m.ip, m.fp = ip, fp
		m.Charge(1)
		if callee.native == nil {
			m.enter(callee)
			distance = 0
			continue
		}
		result := callee.native(m, m.fp.slice(m.ip.b, int(uint8(callee.frameSize))))
		*m.fp.at(m.ip.a), distance = result, instrSize
	}
}

func (m *Machine) lacks(statics int32) bool {
	return uint(uint32(statics)) >= uint(len(m.statics)) || m.statics[uint32(statics)] == nil
}

// leave ends a frame, and returns the call that started it and that call's registers.
func (m *Machine) leave(weight int32, fp registers) (*instr, registers) {
	m.depth -= weight
	m.calls--
	call := m.returns[m.calls]
	return call, registers{unsafe.Add(fp.base, -call.b)}
}
