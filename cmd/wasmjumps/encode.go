package main

import "slices"

// encoder writes a region as a block for each part that is branched to, which ends where that part starts.
type encoder struct {
	*function
	out    []byte
	depth  int              // how many labels are open
	blocks map[*segment]int // the depth of the block that ends before a part
	loops  map[*region]int
}

func (f *function) encode() []byte {
	e := encoder{function: f, out: slices.Clone(f.prologue), blocks: map[*segment]int{}, loops: map[*region]int{}}
	e.open(opBlock) // left in order to unwind
	e.region(f.order())
	return append(e.out, opEnd, opI32Const, 1, opEnd)
}

func (e *encoder) open(op byte) int {
	e.out = append(e.out, op, noResult)
	e.depth++
	return e.depth
}

func (e *encoder) close() {
	e.out = append(e.out, opEnd)
	e.depth--
}

func (e *encoder) region(r *region) {
	entries := e.entries(r)
	labelled := r.branchedTo(entries)
	for _, p := range slices.Backward(r.parts) {
		if labelled[p.first] {
			e.blocks[p.first] = e.open(opBlock)
		}
	}
	if entries != nil {
		e.dispatch(r, entries)
	}
	for i, p := range r.parts {
		if labelled[p.first] {
			e.close()
		}
		if p.loop != nil {
			e.loops[p.loop] = e.open(opLoop)
			e.region(p.loop)
			e.close()
			continue
		}
		for j := range p.first.pieces {
			e.piece(r, &p.first.pieces[j], r.fallsThrough(i, j))
		}
	}
}

// entries gives, by the value of PC_B, the part of r that is entered with it. It is nil if only the head is entered.
func (e *encoder) entries(r *region) (entries []*segment) {
	whole := r.parent == nil
	if !whole && !r.entered || whole && !slices.ContainsFunc(e.segments[1:], func(s *segment) bool { return s.resumed }) {
		return nil
	}
	for pc, s := range e.at {
		if whole && s.resumed || !whole && s.entered {
			if first := r.partWith(s); first != nil {
				entries = append(append(entries, make([]*segment, pc-len(entries))...), first)
			}
		}
	}
	return entries
}

// branchedTo finds the first segments of the parts that need a label.
func (r *region) branchedTo(entries []*segment) map[*segment]bool {
	labelled := map[*segment]bool{}
	for _, first := range entries {
		labelled[first] = true
	}
	var collect func(inner *region)
	collect = func(inner *region) {
		for i, p := range inner.parts {
			if p.loop != nil {
				collect(p.loop)
				continue
			}
			for j, piece := range p.first.pieces {
				for _, target := range piece.targets {
					if !inner.fallsThrough(i, j) && (inner == r || r.partWith(target) != r.partWith(p.first)) {
						labelled[r.partWith(target)] = true
					}
				}
			}
		}
	}
	collect(r)
	labelled[r.head] = entries != nil
	return labelled
}

// fallsThrough is whether a part's piece is its last, and a jump to the next part.
func (r *region) fallsThrough(part, piece int) bool {
	pieces := r.parts[part].first.pieces
	return piece == len(pieces)-1 && pieces[piece].branch == jump && pieces[piece].nesting == 0 &&
		part+1 < len(r.parts) && r.parts[part+1].first == pieces[piece].targets[0]
}

// dispatch goes to the head if PC_B is 0, and otherwise to the part that it names.
func (e *encoder) dispatch(r *region, entries []*segment) {
	e.out = append(e.out, opLocalGet, localPC, opI32Eqz, opBrIf)
	e.label(e.blocks[r.head])
	// A function that is resumed where no call left off traps, rather than run the wrong code.
	otherwise := e.blocks[r.head]
	if r.parent == nil {
		otherwise = e.open(opBlock)
	}
	lowest := slices.IndexFunc(entries, func(s *segment) bool { return s != nil })
	e.out = append(e.out, opLocalGet, localPC)
	if lowest > 0 {
		e.out = append(appendConst(e.out, lowest), opI32Sub)
	}
	e.out = appendUnsigned(append(e.out, opBrTable), len(entries)-lowest)
	for _, first := range entries[lowest:] {
		if first == nil {
			e.label(otherwise)
		} else {
			e.label(e.blocks[first])
		}
	}
	e.label(otherwise)
	if r.parent == nil {
		e.close()
		e.out = append(e.out, opUnreachable)
	}
}

func (e *encoder) label(depth int) { e.out = appendUnsigned(e.out, e.depth-depth) }

func (e *encoder) piece(r *region, p *piece, fallsThrough bool) {
	e.out = append(e.out, p.code...)
	switch p.branch {
	case noBranch:
	case unwindIf:
		e.out = append(e.out, opBrIf)
		e.label(1)
	case jumpTable:
		e.out = appendUnsigned(append(e.out, opBrTable), len(p.targets)-1)
		for _, target := range p.targets {
			e.label(e.blocks[target])
		}
	case jump, jumpIf:
		depth := e.route(r, p.targets[0])
		if p.branch == jumpIf {
			e.out = append(e.out, opBrIf)
			e.label(depth - p.nesting)
		} else if !fallsThrough {
			e.out = append(e.out, opBr)
			e.label(depth - p.nesting)
		}
	}
}

// route gives the label that leads from a region to a segment, and sets PC_B if a loop on the way will read it.
func (e *encoder) route(from *region, target *segment) int {
	var outermost *region // of the loops that the jump enters
	shared := target.region
	for ; !shared.holds(from); shared = shared.parent {
		outermost = shared
	}
	switch {
	case outermost != nil && outermost.head != target:
		e.setPC(target.pc)
		return e.blocks[outermost.head]
	case target.region.head == target && target.region.entered:
		e.setPC(0)
	}
	if outermost == nil && shared.head == target {
		return e.loops[shared]
	}
	return e.blocks[target]
}

func (e *encoder) setPC(pc int) { e.out = append(appendConst(e.out, pc), opLocalSet, localPC) }
