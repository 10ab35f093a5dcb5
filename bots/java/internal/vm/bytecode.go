package vm

import (
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// A reg is a register of the current frame, as its offset in bytes. A frame starts with the
// arguments, then has the other locals, then temporaries. A callee's frame starts at the
// caller's temporaries that hold its arguments, so nothing is copied.
type reg = int32

// instr is one instruction. Unless an opcode says otherwise, a is the destination, b and c are
// operands, and k is a constant. A jump's c is its distance in bytes.
type instr struct {
	op       opcode
	dispatch opcode // op, or the pair that starts here
	a        reg
	b, c     reg
	k        int32
	index    int32 // in its code, whose first instruction points to the code itself
	p        unsafe.Pointer
}

const instrSize = int32(unsafe.Sizeof(instr{}))

type opcode uint8

// An int is kept sign-extended, so comparisons and bitwise operations serve int and long alike.
// A float is kept as a double, and opToFloat rounds it after each operation.
const (
	opMove opcode = iota
	opMoveRef
	opConst    // k
	opConstRef // p
	opAdd
	opAddK
	opSub
	opMul
	opMulK
	opAnd
	opAndK

	opJump
	opJumpEq // these compare a with b
	opJumpNe
	opJumpLt
	opJumpLe
	opJumpEqK // these compare a with k
	opJumpNeK
	opJumpLtK
	opJumpGeK
	opJumpSame
	opJumpNotSame
	opJumpNull
	opJumpNotNull

	opGet // field in slot c, at offset k, of b
	opGetRef
	opPut // a into that field
	opPutRef
	opGetStatic // field at offset k of Machine.statics[b], of class p
	opGetStaticRef
	opPutStatic
	opPutStaticRef
	opLength
	opLoadByte // element c of b; in the order of the shapes
	opLoadChar
	opLoadInt
	opLoadLong
	opLoadRef
	opStoreByte // a into element c of b
	opStoreChar
	opStoreInt
	opStoreLong
	opStoreRef

	opCall        // the *Method p, whose frame starts at b; the result goes to a
	opCallChecked // the same, after checking the receiver for null
	opCallVirtual // the *ir.Method p, with binding hash k
	opCallValues  // values() of the enum whose Class object is in b
	opReturn      // a; k is the weight of this frame
	opReturnRef
	opReturnVoid
	opHalt // back to the host

	opNew        // class p
	opBox        // b, by the *boxes p
	opCast       // check a against class p
	opInstanceOf // whether b is of class p
	opNullCheck  // of a
	opInit       // initialise class p, unless Machine.statics[b] is set
	opSwitch     // on a, by the *switchTable p
	opMark       // only in marked code: the *marker p, which moves the probe's clock by k

	opDiv
	opDivK // k is neither 0 nor -1
	opRem
	opRemK
	opOr
	opXor
	opShl
	opShlK
	opShr
	opShrK // int and long
	opUshr
	opUshrK
	opNarrow // sign-extend the low 64-k bits

	opConstWide // b is the low half and c the high
	opLongAdd
	opLongSub
	opLongMul
	opLongDiv
	opLongShl
	opLongShr
	opLongUshr

	opDoubleAdd
	opDoubleSub
	opDoubleMul
	opDoubleDiv
	opDoubleNeg
	opToDouble
	opToFloat
	opDoubleToInt
	opJumpDoubleEq // when the comparison's outcome is k
	opJumpDoubleLt
	opJumpDoubleLe

	// These are only ever an instruction's dispatch: see fuse.
	opMoveThenMove
	opMoveRefThenMoveRef
	opMoveRefThenCallVirtual
	opConstThenJump
	opConstThenLoadInt
	opMulThenAdd
	opAddKThenJumpLt
	opAddKThenJumpLtK
	opJumpLtKThenJumpGeK
	opGetThenReturn
	opGetRefThenGet
	opGetRefThenLoadRef
	opGetStaticRefThenLoadInt
	opGetStaticRefThenLoadRef
	opLoadRefThenLoadInt

	// The rest are rare, or slow anyway, and run outside the main loop.
	opTick // one step, for a long stretch with no loop or call
	opDoubleRem
	opDoubleToLong
	opLongToFloat
	opNewArray // of class p, with the k lengths from b on
	opConcat   // the registers from b on, of the *[]ir.Kind p
	opThrow
	opEnterFinally // keep in a where to come back to, and jump
	opLeaveFinally
	opInitDone   // go back to the instruction that needed the class
	opInitFailed // class p, with exception a
	opNone       // the two ends of the code, never run
)

// code is a compiled method.
type code struct {
	entry     *instr
	native    Native
	frameSize int32 // in bytes; for a native, the number of arguments
	weight    int32 // towards maxDepth

	method *ir.Method
	instrs []instr
	sites  []site // by instruction
}

// site is what an instruction needs only when something goes wrong.
type site struct {
	line    int32
	handler *handler
	origin  ir.Expr // for the wording of an exception
	mark    *ir.Mark
}

// handler is one try statement's catch clauses, or its finally clause.
type handler struct {
	catches []catch
	outer   *handler
}

type catch struct {
	class  *Class // nil catches everything
	into   reg
	target *label
}

// switchTable gives the distance to a case.
type switchTable struct {
	lowest    int64
	dense     []int32 // by value - lowest
	sparse    map[int64]int32
	otherwise int32
}

func (ip *instr) plus(bytes int32) *instr { return (*instr)(unsafe.Add(unsafe.Pointer(ip), bytes)) }

func (ip *instr) next() *instr { return (*instr)(unsafe.Add(unsafe.Pointer(ip), instrSize)) }

func (ip *instr) owner() *code { return (*code)(ip.plus(-ip.index * instrSize).p) }

func (ip *instr) site() *site { return &ip.owner().sites[ip.index] }

// calleeOffset is how far above this instruction's frame the frame that it started lies.
func (ip *instr) calleeOffset() int32 {
	if ip.op >= opCall && ip.op <= opCallValues {
		return ip.b
	}
	return ip.owner().frameSize // a static initialiser
}
