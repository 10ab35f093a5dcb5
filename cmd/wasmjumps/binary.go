package main

import (
	"encoding/binary"
	"fmt"
)

// The opcodes that matter here, from https://webassembly.github.io/spec/core/binary/instructions.html.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28
	opI64Load8U    = 0x31
	opI32Store     = 0x36
	opI64Store     = 0x37
	opI64Store32   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI64Eqz       = 0x50
	opI64Eq        = 0x51
	opI64Ne        = 0x52
	opI64LtU       = 0x54
	opI64LeU       = 0x58
	opI32Sub       = 0x6b
	opI32WrapI64   = 0xa7
	opI64Extend32S = 0xc4
	opPrefix       = 0xfc

	memoryCopy = 10 // after opPrefix
	memoryFill = 11
	noResult   = 0x40 // the type of a block
)

// Go's variables: every function's parameter, its copy of the stack pointer, and the stack pointer.
const (
	localPC  = 0
	localSP  = 1
	globalSP = 0
)

// reader panics at the end of its bytes.
type reader struct{ rest []byte }

func (r *reader) take(n int) []byte {
	taken := r.rest[:n:len(r.rest)]
	r.rest = r.rest[n:]
	return taken
}

// skip takes the given bytes if they come next.
func (r *reader) skip(expected ...byte) bool {
	if len(r.rest) < len(expected) || string(r.rest[:len(expected)]) != string(expected) {
		return false
	}
	r.take(len(expected))
	return true
}

func (r *reader) unsigned() int {
	n := 0
	for i, b := range r.rest {
		if n |= int(b&0x7f) << (7 * i); b < 0x80 {
			r.rest = r.rest[i+1:]
			return n
		}
	}
	panic("a number is cut short")
}

func (r *reader) signed() int {
	before := len(r.rest)
	n := r.unsigned()
	spare := max(0, 64-7*(before-len(r.rest)))
	return n << spare >> spare
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

// instruction reads one, and gives its opcode and its last operand, if that is a whole number.
func (r *reader) instruction() (op byte, operand int) {
	switch op = r.take(1)[0]; {
	case op >= opLocalGet && op <= opGlobalSet, op >= opBlock && op <= opIf,
		op == opBr, op == opBrIf, op == opCall, op == opMemorySize, op == opMemoryGrow:
		operand = r.unsigned()
	case op == opI32Const, op == opI64Const:
		operand = r.signed()
	case op >= opI32Load && op <= opI64Store32, op == opCallIndirect:
		r.unsigned()
		operand = r.unsigned()
	case op >= opI32Eqz && op <= opI64Extend32S, op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		switch r.unsigned() {
		case memoryCopy:
			r.take(2)
		case memoryFill:
			r.take(1)
		}
	default:
		panic(fmt.Sprintf("opcode %#x", op))
	}
	return op, operand
}

func appendUnsigned(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

// appendConst writes an i32.const that is not negative.
func appendConst(out []byte, n int) []byte {
	out = append(out, opI32Const)
	for ; n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}

func appendSized(out, content []byte) []byte {
	return append(appendUnsigned(out, len(content)), content...)
}
