package vm

import (
	"maps"
	"math/bits"
	"slices"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// Snapshot is the whole state of a paused machine. Restoring writes it back into the same objects,
// so that whatever the host has kept stays good.
type Snapshot struct {
	Heap
	machine Machine
	probe   probe

	stack   []Value
	returns []*instr
	statics []*Object

	// The objects' contents, one after the other.
	values []Value
	refs   []*Object
	bytes  []byte
}

// Heap lists what a machine can reach. The order depends only on how the objects are linked, so
// an object's place names it in another run that has come to the same point.
type Heap struct {
	Objects []*Object
	// Lasting is how many of them, at the start, outlive the present call.
	Lasting int
}

// Heap walks a paused machine's objects.
func (m *Machine) Heap() Heap {
	var w walk
	done := 0
	follow := func(roots ...*Object) {
		for _, root := range roots {
			for w.visit(root); done < len(w.marked); done++ {
				w.visitInside(w.marked[done])
			}
		}
	}
	follow(m.statics...)
	follow(m.held...)
	lasting := len(w.marked)
	for _, register := range m.stack {
		follow(register.R)
	}
	if m.fault != nil {
		follow(m.fault.Exception)
	}
	w.unmark()
	return Heap{w.marked, lasting}
}

func (w *walk) visitInside(o *Object) {
	if o.shape() == shapeRefs {
		w.visitAll(o.Refs())
	}
	for _, slot := range o.Slots() {
		w.visit(slot.R)
	}
}

func (w *walk) unmark() {
	for _, o := range w.marked {
		o.bits &^= markBit
	}
}

// contents is all of an object that can change.
func (o *Object) contents() (values []Value, refs []*Object, bytes []byte) {
	header := (*Value)(unsafe.Pointer(o))
	switch s := o.shape(); s {
	case shapePlain, shapeOpaque:
		return unsafe.Slice(header, o.slots+1), nil, nil
	case shapeRefs:
		return unsafe.Slice(header, arraySize/valueSize), o.Refs(), nil
	default:
		return unsafe.Slice(header, arraySize/valueSize), nil, unsafe.Slice((*byte)(o.array().data), o.Len()*elementSize[s])
	}
}

// Snapshot copies a paused machine.
func (m *Machine) Snapshot() *Snapshot {
	s := &Snapshot{Heap: m.Heap(), machine: *m, probe: *m.probe}
	s.machine.ownMaps()
	s.stack, s.returns, s.statics = slices.Clone(m.stack), slices.Clone(m.returns), slices.Clone(m.statics)
	var sizes [3]int
	for _, o := range s.Objects {
		values, refs, bytes := o.contents()
		sizes = [3]int{sizes[0] + len(values), sizes[1] + len(refs), sizes[2] + len(bytes)}
	}
	s.values, s.refs, s.bytes = make([]Value, 0, sizes[0]), make([]*Object, 0, sizes[1]), make([]byte, 0, sizes[2])
	for _, o := range s.Objects {
		values, refs, bytes := o.contents()
		s.values, s.refs, s.bytes = append(s.values, values...), append(s.refs, refs...), append(s.bytes, bytes...)
	}
	return s
}

// Restore puts the machine back as it was at one of its snapshots.
func (m *Machine) Restore(s *Snapshot) {
	*m = s.machine
	*m.probe = s.probe
	m.ownMaps()
	copy(m.stack, s.stack)
	copy(m.returns, s.returns)
	copy(m.statics, s.statics)
	rest := *s
	for _, o := range s.Objects {
		values, refs, bytes := o.contents()
		rest.values, rest.refs, rest.bytes = rest.values[copy(values, rest.values):], rest.refs[copy(refs, rest.refs):], rest.bytes[copy(bytes, rest.bytes):]
	}
}

func (m *Machine) ownMaps() {
	m.failed, m.interned, m.sharedSerials = maps.Clone(m.failed), maps.Clone(m.interned), maps.Clone(m.sharedSerials)
}

// Size is about how many bytes a snapshot takes.
func (s *Snapshot) Size() int {
	return (len(s.values)+len(s.stack))*valueSize + (len(s.refs)+len(s.Objects)+len(s.returns))*8 + len(s.bytes)
}

// Digest sums up a value with what it holds, as far as about so many words, and says how many it
// read. It does not go into what the host holds, to which any inner object points back.
func (m *Machine) Digest(v Value, kind ir.Kind, limit int) (sum uint64, words int) {
	if kind != ir.Ref {
		return uint64(v.N), 1
	}
	w := walk{marked: m.probe.scratch[:0]}
	add := func(n uint64) {
		sum = (bits.RotateLeft64(sum, 5) ^ n + 1) * 0x9e3779b97f4a7c15
		words++
	}
	read := func(o *Object, inside func(*Object)) {
		values, refs, bytes := o.contents()
		if add(uint64(uintptr(unsafe.Pointer(o.Class))) + uint64(len(refs)+len(bytes))); o.shape() == shapePlain {
			for _, slot := range values[1:] {
				add(uint64(slot.N))
				inside(slot.R)
			}
		}
		for _, ref := range refs[:min(len(refs), limit)] {
			inside(ref)
		}
		// Every array's room is a whole number of words.
		for _, word := range unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(bytes))), min((len(bytes)+7)/8, limit)) {
			add(word)
		}
	}
	link := func(o *Object) {
		switch add(pick[uint64](o == nil, 0, 1)); {
		case o != nil && o.bits&sharedBit != 0:
			read(o, func(*Object) {})
		default:
			w.visit(o)
		}
	}
	w.visitAll(m.held)
	next := len(w.marked)
	for link(v.R); next < len(w.marked) && words < limit; next++ {
		read(w.marked[next], link)
	}
	w.unmark()
	m.probe.scratch = w.marked
	return sum, words
}
