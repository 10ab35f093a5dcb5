package vm

import (
	"math"

	"botarena/bots/java/internal/ir"
)

// A long's remainder, like its bitwise operations, shares the instruction of an int's.
var (
	intOps = map[ir.Op]opcode{
		ir.Add: opAdd, ir.Sub: opSub, ir.Mul: opMul, ir.Div: opDiv, ir.Rem: opRem,
		ir.And: opAnd, ir.Or: opOr, ir.Xor: opXor, ir.Shl: opShl, ir.Shr: opShr, ir.Ushr: opUshr,
	}
	longOps = map[ir.Op]opcode{
		ir.Add: opLongAdd, ir.Sub: opLongSub, ir.Mul: opLongMul, ir.Div: opLongDiv, ir.Rem: opRem,
		ir.And: opAnd, ir.Or: opOr, ir.Xor: opXor, ir.Shl: opLongShl, ir.Shr: opLongShr, ir.Ushr: opLongUshr,
	}
	doubleOps = map[ir.Op]opcode{ir.Add: opDoubleAdd, ir.Sub: opDoubleSub, ir.Mul: opDoubleMul, ir.Div: opDoubleDiv, ir.Rem: opDoubleRem}
)

func (c *compiler) unary(to reg, e *ir.Unary) {
	switch {
	case e.Op == ir.Not:
		c.binary(to, &ir.Binary{Op: ir.Xor, K: ir.Boolean, X: e.X, Y: &ir.Const{K: ir.Boolean, Int: 1}})
	case isFloating(e.K):
		c.emit(instr{op: opDoubleNeg, a: to, b: c.value(e.X)})
	default:
		c.binary(to, &ir.Binary{Op: ir.Mul, K: e.K, X: e.X, Y: &ir.Const{K: e.K, Int: -1}})
	}
}

func (c *compiler) binary(to reg, e *ir.Binary) {
	x, y := e.X, e.Y
	if _, isConstant := x.(*ir.Const); isConstant && (e.Op == ir.Add || e.Op == ir.Mul || e.Op == ir.And) {
		x, y = y, x
	}
	in := instr{op: intOps[e.Op], a: to}
	if e.K == ir.Long {
		in.op = longOps[e.Op]
	} else if isFloating(e.K) {
		in.op = doubleOps[e.Op]
	}
	in.b = c.valueBefore(x, y)
	if k, isSmall := smallConstant(y); !isSmall || !in.takeConstant(k) {
		in.c = c.value(y)
	}
	c.locate(e.Line, e)
	c.emit(in)
	if e.K == ir.Float {
		// A double has over twice a float's digits, so rounding twice does no harm.
		c.emit(instr{op: opToFloat, a: to, b: to})
	}
}

// takeConstant changes an instruction to its form with a constant second operand, if it has one.
func (in *instr) takeConstant(k int32) bool {
	switch op := in.op; {
	case op == opSub && k != math.MinInt32:
		in.op, in.k = opAddK, -k
	case op == opAdd, op == opMul, op == opAnd, (op == opDiv || op == opRem) && k > 0:
		in.op, in.k = op+1, k
	case op == opShl, op == opShr, op == opUshr:
		in.op, in.k = op+1, k&31
	case op == opLongShr:
		in.op, in.k = opShrK, k&63
	default:
		return false
	}
	return true
}

func isFloating(kind ir.Kind) bool { return kind == ir.Float || kind == ir.Double }

// changesNothing reports whether both kinds keep the value in a register the same way.
func changesNothing(e *ir.Convert) bool {
	return e.From == e.To || e.From <= ir.Int && (e.To == ir.Int || e.To == ir.Long) || e.From == ir.Float && e.To == ir.Double
}

var spareBits = map[ir.Kind]int32{ir.Byte: 56, ir.Short: 48, ir.Int: 32}

func (c *compiler) convert(to reg, e *ir.Convert) {
	if changesNothing(e) {
		c.into(to, e.X)
		return
	}
	in := instr{a: to, b: c.value(e.X)}
	switch {
	case e.To == ir.Double:
		in.op = opToDouble
	case e.To == ir.Float:
		in.op = pick(e.From == ir.Double, opToFloat, opLongToFloat)
	case isFloating(e.From):
		in.op = pick(e.To == ir.Long, opDoubleToLong, opDoubleToInt)
	case e.To == ir.Char:
		in.op, in.k = opAndK, math.MaxUint16
	default:
		in.op, in.k = opNarrow, spareBits[e.To]
	}
	c.emit(in)
}
