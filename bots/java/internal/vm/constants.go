package vm

import (
	"maps"
	"sync"
	"unicode/utf16"
	"unsafe"
	"weak"

	"botarena/bots/java/internal/ir"
)

// constants are the objects that all machines share. They belong to the library's linker.
type constants struct {
	constantsMu sync.Mutex
	strings     map[string]weak.Pointer[Object] // weak, since programs come and go
	sweepAt     int

	boxes [ir.Ref]*boxes
}

// Constant is the interned string with the given text.
func (l *Linker) Constant(text string) *Object { return l.intern(utf16.Encode([]rune(text))) }

func (l *Linker) intern(chars []uint16) *Object {
	class, c := l.Named("java.lang.String"), &l.library.constants
	key := unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(chars))), 2*len(chars))
	c.constantsMu.Lock()
	defer c.constantsMu.Unlock()
	if s := c.strings[key].Value(); s != nil {
		return s
	}
	if len(c.strings) >= c.sweepAt {
		live := map[string]weak.Pointer[Object]{}
		maps.Copy(live, c.strings)
		maps.DeleteFunc(live, func(_ string, s weak.Pointer[Object]) bool { return s.Value() == nil })
		c.strings, c.sweepAt = live, 2*len(live)+256
	}
	s := allocateArray(class, shapeChars, len(chars))
	copy(s.Chars(), chars)
	s.array().hash = hashChars(chars)
	s.bits |= sharedBit
	c.strings[string([]byte(key))] = weak.Make(s)
	return s
}

// Intern is String.intern. A machine holds what it interns to its end.
func (m *Machine) Intern(s *Object) *Object {
	m.Charge(s.Len() + internSteps)
	interned := m.library.intern(s.Chars())
	if !m.interned[interned] {
		size := 2*interned.size() + internOverhead
		m.Reserve(size)
		if m.interned == nil {
			m.interned = map[*Object]bool{}
		}
		m.interned[interned] = true
		m.offHeap += int64(size)
	}
	return interned
}

const (
	internSteps    = 10
	internOverhead = 128
)

func hashChars(chars []uint16) int32 {
	var hash int32
	for _, c := range chars {
		hash = 31*hash + int32(c)
	}
	return hash
}

// StringHash is String.hashCode, which is paid for once.
func (m *Machine) StringHash(s *Object) int32 {
	chars, a := s.Chars(), s.array()
	if a.hash == 0 && s.bits&sharedBit == 0 {
		m.Charge(len(chars))
		a.hash = hashChars(chars)
	}
	return a.hash
}

// IdentityHash numbers objects in the order in which they are asked for, and scatters the numbers.
func (m *Machine) IdentityHash(o *Object) int32 {
	serial := o.bits >> serialShift
	if o.bits&sharedBit != 0 {
		serial = m.sharedSerials[o]
	}
	if serial == 0 && !m.aside {
		m.serial = m.serial%(1<<(32-serialShift)-1) + 1
		serial = m.serial
		if o.bits&sharedBit == 0 {
			o.bits |= serial << serialShift
		} else if m.sharedSerials == nil {
			m.sharedSerials = map[*Object]uint32{o: serial}
		} else {
			m.sharedSerials[o] = serial
		}
	}
	return int32(serial * 0x9e3779b1 >> 1)
}

// boxes is a box class with the values from -128 to 127 that Java keeps only one box of.
type boxes struct {
	class  *Class
	cached uint64 // how many: none for Float and Double
	small  [256]*Object
}

var boxNames = [...]string{
	ir.Boolean: "java.lang.Boolean", ir.Byte: "java.lang.Byte", ir.Char: "java.lang.Character", ir.Short: "java.lang.Short",
	ir.Int: "java.lang.Integer", ir.Long: "java.lang.Long", ir.Float: "java.lang.Float", ir.Double: "java.lang.Double",
}

func (l *Linker) boxesOf(kind ir.Kind) *boxes {
	class, c := l.Named(boxNames[kind]), &l.library.constants
	c.constantsMu.Lock()
	defer c.constantsMu.Unlock()
	if known := c.boxes[kind]; known != nil {
		return known
	}
	b := &boxes{class: class}
	if kind != ir.Float && kind != ir.Double {
		b.cached = uint64(len(b.small))
	}
	for i := range b.small[:b.cached] {
		b.small[i] = allocate(class, 1)
		b.small[i].SetPrim(0, Int(i-128))
		b.small[i].bits |= sharedBit
	}
	c.boxes[kind] = b
	return b
}
