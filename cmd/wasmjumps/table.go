package main

// fewestCases is how many ways a switch must have for a table to beat its comparisons.
const fewestCases = 8

// addJumpTables finds the large switches on a byte, which Go compiles to a binary search, and
// follows the search for each of the 256 values.
func (f *function) addJumpTables() {
	for _, s := range f.segments {
		if len(s.pieces) != 2 || s.pieces[0].branch != jumpIf {
			continue
		}
		code := s.pieces[0].code
		local, start, found := lastByteRead(code)
		if !found {
			continue
		}
		search := &segment{pieces: []piece{s.pieces[0], s.pieces[1]}}
		search.pieces[0].code = code[start:]
		if targets := casesOf(search, local); targets != nil {
			s.pieces = []piece{
				{code: code[:start]},
				{code: append(appendUnsigned([]byte{opLocalGet}, local), opI32WrapI64), branch: jumpTable, targets: targets},
			}
		}
	}
}

// lastByteRead finds where code last reads a local, if that local holds a byte loaded by the same code.
func lastByteRead(code []byte) (local, start int, found bool) {
	var isByte [64]bool
	previous := byte(opNop)
	for r := (reader{code}); len(r.rest) > 0; {
		at := len(code) - len(r.rest)
		op, operand := r.instruction()
		switch op {
		case opBlock, opLoop, opIf, opElse, opEnd:
			clear(isByte[:])
		case opLocalSet, opLocalTee:
			isByte[operand] = previous == opI64Load8U
		case opLocalGet:
			local, start, found = operand, at, isByte[operand]
		}
		previous = op
	}
	return local, start, found
}

// casesOf gives a target for each value, or nil if there are too few different ones. Each target is a new segment,
// since a table cannot set PC_B for the way into a loop. It makes the spills that the search would, and jumps on.
func casesOf(search *segment, local int) (targets []*segment) {
	if _, next := search.decide(local, 0); next == nil {
		return nil
	}
	type way struct {
		spills string
		to     *segment
	}
	cases := map[way]*segment{}
	for value := range 256 {
		w := way{to: search}
		// The bound ends a loop that does nothing but compare.
		for range 256 {
			spills, next := w.to.decide(local, value)
			if next == nil {
				break
			}
			w = way{w.spills + string(spills), next}
		}
		if cases[w] == nil {
			cases[w] = &segment{pieces: []piece{{code: []byte(w.spills), branch: jump, targets: []*segment{w.to}}}}
		}
		targets = append(targets, cases[w])
	}
	if len(cases) < fewestCases {
		return nil
	}
	for last := len(targets) - 1; targets[last-1] == targets[last]; last-- {
		targets = targets[:last]
	}
	return targets
}

// decide is where a segment goes if it only spills and then compares the local with a constant, and otherwise nil.
func (s *segment) decide(local, value int) (spills []byte, next *segment) {
	if len(s.pieces) != 2 || s.pieces[0].branch != jumpIf || s.pieces[1].branch != jump || len(s.pieces[1].code) > 0 {
		return nil, nil
	}
	r := reader{s.pieces[0].code}
	spills = r.spills()
	if !r.skip(opLocalGet) || r.unsigned() != local {
		return nil, nil
	}
	var holds bool
	if r.skip(opI64Eqz) {
		holds = value == 0
	} else if r.skip(opI64Const) {
		switch a, b := uint64(value), uint64(r.signed()); {
		case r.skip(opI64Eq):
			holds = a == b
		case r.skip(opI64Ne):
			holds = a != b
		case r.skip(opI64LtU):
			holds = a < b
		case r.skip(opI64LeU):
			holds = a <= b
		default:
			return nil, nil
		}
	} else {
		return nil, nil
	}
	for r.skip(opI32Eqz) {
		holds = !holds
	}
	switch {
	case len(r.rest) > 0:
		return nil, nil
	case holds:
		return spills, s.pieces[0].targets[0]
	}
	return spills, s.pieces[1].targets[0]
}

// spills takes the stores of locals to the frame that come next, which Go may put anywhere in a search.
func (r *reader) spills() []byte {
	start := r.rest
	for ahead := *r; ahead.skip(opLocalGet, localSP, opLocalGet); *r = ahead {
		ahead.unsigned()
		if op, _ := ahead.instruction(); op < opI32Store || op > opI64Store32 {
			break
		}
	}
	return start[:len(start)-len(r.rest)]
}
