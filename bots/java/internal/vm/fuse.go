package vm

// pairs are the commonest neighbours, which the main loop runs without a dispatch between them.
var pairs = map[[2]opcode]opcode{
	{opMove, opMove}:            opMoveThenMove,
	{opMoveRef, opMoveRef}:      opMoveRefThenMoveRef,
	{opMoveRef, opCallVirtual}:  opMoveRefThenCallVirtual,
	{opConst, opJump}:           opConstThenJump,
	{opConst, opLoadInt}:        opConstThenLoadInt,
	{opMul, opAdd}:              opMulThenAdd,
	{opAddK, opJumpLt}:          opAddKThenJumpLt,
	{opAddK, opJumpLtK}:         opAddKThenJumpLtK,
	{opJumpLtK, opJumpGeK}:      opJumpLtKThenJumpGeK,
	{opGet, opReturn}:           opGetThenReturn,
	{opGetRef, opGet}:           opGetRefThenGet,
	{opGetRef, opLoadRef}:       opGetRefThenLoadRef,
	{opGetStaticRef, opLoadInt}: opGetStaticRefThenLoadInt,
	{opGetStaticRef, opLoadRef}: opGetStaticRefThenLoadRef,
	{opLoadRef, opLoadInt}:      opLoadRefThenLoadInt,
}

// fuse chooses what the main loop does at each instruction. Both of a pair stay as they are, so a
// jump may land on the second, either may throw, and nothing else has to know of pairs.
func fuse(instrs []instr) {
	next := opNone
	for i := len(instrs) - 1; i >= 0; i-- {
		in := &instrs[i]
		in.dispatch = in.op
		if pair, found := pairs[[2]opcode{in.op, next}]; found {
			in.dispatch = pair
		}
		next = in.op
	}
}
