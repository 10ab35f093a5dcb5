package vm

import "unsafe"

// MaxMemory is how many bytes a machine may hold. Sizes are those of this package's own layout,
// which is the same on every platform that it runs on.
const MaxMemory = 64 << 20

// leastRoom keeps a nearly full heap from being walked again at once. It is why the limit is "about".
const leastRoom = MaxMemory / 8

// Weighing costs steps, or littering beside a full heap would take far longer than its steps say.
const bytesWeighedPerStep = 256

// weigh finds how much the program can still reach, and ends it if that and the wanted bytes
// are too much. It frees nothing: Go's collector does that, at times that differ from run to run.
func (m *Machine) weigh(wanted int64) {
	top := min(len(m.stack), m.frameStart()+int(m.ip.owner().frameSize/valueSize))
	clear(m.stack[top:])

	w := walk{bytes: m.offHeap + int64(len(m.stack))*valueSize}
	for _, register := range m.stack[:top] {
		w.visit(register.R)
	}
	w.visitAll(m.statics)
	w.visitAll(m.held)
	w.finish()

	free := MaxMemory - w.bytes - wanted
	if free < 0 {
		panic(outOfMemory{})
	}
	m.room = max(free, leastRoom)
	m.Charge(int(w.bytes / bytesWeighedPerStep))
}

type walk struct {
	marked []*Object
	bytes  int64
}

func (w *walk) visit(o *Object) {
	if o != nil && o.bits&(markBit|sharedBit) == 0 {
		o.bits |= markBit
		w.marked = append(w.marked, o)
	}
}

func (w *walk) visitAll(objects []*Object) {
	for _, o := range objects {
		w.visit(o)
	}
}

func (w *walk) finish() {
	for i := 0; i < len(w.marked); i++ {
		o := w.marked[i]
		w.bytes += int64(o.size())
		if o.shape() == shapeRefs {
			w.visitAll(o.Refs())
		}
		for _, slot := range o.Slots() {
			w.visit(slot.R)
		}
	}
	for _, o := range w.marked {
		o.bits &^= markBit
	}
}

func (o *Object) size() int {
	switch s := o.shape(); s {
	case shapePlain:
		return int(o.slots+1) * valueSize
	case shapeOpaque:
		return (*opaque)(unsafe.Pointer(o)).size
	default:
		return arraySize + o.Len()*elementSize[s]
	}
}

// Copy is a new object, or array, with the same contents as o.
func (m *Machine) Copy(o *Object) *Object {
	if o.Class.Element != nil {
		return m.Resized(o, o.Len())
	}
	clone := m.New(o.Class)
	copy(clone.Slots(), o.Slots())
	return clone
}

// Resized is a copy of an array, cut or padded to a length.
func (m *Machine) Resized(o *Object, length int) *Object {
	kept := min(o.Len(), length)
	resized := m.NewArray(o.Class, length)
	CopyElements(resized, 0, o, 0, kept)
	return resized
}

// CopyElements copies between arrays of one shape, which may be the same array. It does not check classes.
func CopyElements(to *Object, toIndex int, from *Object, fromIndex, count int) {
	switch end := fromIndex + count; from.shape() {
	case shapeBytes:
		copy(to.Bytes()[toIndex:], from.Bytes()[fromIndex:end])
	case shapeChars:
		copy(to.Chars()[toIndex:], from.Chars()[fromIndex:end])
	case shapeInts:
		copy(to.Ints()[toIndex:], from.Ints()[fromIndex:end])
	case shapeLongs:
		copy(to.Longs()[toIndex:], from.Longs()[fromIndex:end])
	default:
		copy(to.Refs()[toIndex:], from.Refs()[fromIndex:end])
	}
}

// At is element i of any array.
func (o *Object) At(i int) Value {
	switch o.shape() {
	case shapeBytes:
		return Int(int(o.Bytes()[i]))
	case shapeChars:
		return Int(int(o.Chars()[i]))
	case shapeInts:
		return Int(int(o.Ints()[i]))
	case shapeLongs:
		return Long(o.Longs()[i])
	}
	return Ref(o.Refs()[i])
}
