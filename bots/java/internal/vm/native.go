package vm

import (
	"unicode/utf16"
	"unsafe"
)

// Native is the Go body of a library method. The arguments start with the receiver, if there is
// one, which is never null; each takes one place, longs and doubles too. A native never calls Java.
// Its call costs one step; it must Charge for any work that grows with its input, before doing it.
//
// Throw, Charge and everything that allocates may not return: they unwind to the interpreter.
type Native func(m *Machine, a []Value) Value

// Natives maps methods to their bodies. A key is "java.lang.String.repeat", or for one overload
// "java.lang.String.indexOf(String,int)", with the simple names of the erased parameter types
// (an array or varargs as "char[]"). A nested class is "java.util.Map$Entry". A native constructor,
// "<init>", gets no receiver and returns the object. A key with parameters also replaces a body in Java.
type Natives map[string]Native

// Reserve counts bytes that are about to be allocated. The New functions call it themselves;
// a native calls it only before building something large in Go.
func (m *Machine) Reserve(bytes int) {
	if m.room -= int64(bytes); m.room < 0 {
		m.weigh(int64(bytes))
	}
}

// Throw throws a new exception of the named library class. An empty message is null.
func (m *Machine) Throw(class, message string) {
	panic(throwNew{class, message})
}

// Random draws 64 bits from the bot's stream of the match's seed.
func (m *Machine) Random() uint64 { return m.host.Random() }

// Print writes to System.out, or to System.err.
func (m *Machine) Print(text string, toErr bool) { m.host.Print(text, toErr) }

// An object costs a step, and a large one more.
const slotsPerStep = 4

// New makes an object with all fields zero. It runs neither a constructor nor static initialisers.
func (m *Machine) New(class *Class) *Object {
	m.Charge(1 + int(class.slots/slotsPerStep))
	m.Reserve(int(class.slots+1) * valueSize)
	return allocate(class, class.slots)
}

// NewOpaque wraps a Go value, which must hold no Java objects, in a java.lang.Object for a
// library class to keep in a field. It counts as the given number of bytes.
func (m *Machine) NewOpaque(payload any, bytes int) *Object {
	bytes += int(unsafe.Sizeof(opaque{}))
	m.Reserve(bytes)
	o := &opaque{Object{Class: ObjectClass.Get(m), bits: uint32(shapeOpaque)}, payload, bytes}
	return &o.Object
}

// NewArray makes a zeroed array of the given array class, at a step an element.
func (m *Machine) NewArray(class *Class, length int) *Object {
	return m.newArray(class, class.shape, length)
}

func (m *Machine) newArray(class *Class, s shape, length int) *Object {
	if length < 0 {
		m.throwNegativeSize(length)
	}
	m.Charge(1 + length)
	m.Reserve(arraySize + length*elementSize[s])
	return allocateArray(class, s, length)
}

// NewBlankString makes a String whose Chars the caller fills in, at a step a char.
func (m *Machine) NewBlankString(length int) *Object {
	return m.newArray(StringClass.Get(m), shapeChars, length)
}

// NewStringOf makes a String from a copy of the UTF-16 units.
func (m *Machine) NewStringOf(chars []uint16) *Object {
	s := m.NewBlankString(len(chars))
	copy(s.Chars(), chars)
	return s
}

// NewString makes a String from UTF-8.
func (m *Machine) NewString(text string) *Object {
	var small [32]uint16
	chars := small[:0]
	for _, r := range text {
		chars = utf16.AppendRune(chars, r)
	}
	return m.NewStringOf(chars)
}

// Text is a String or char[] as UTF-8, at a step a char. Half a surrogate pair becomes U+FFFD.
func (m *Machine) Text(s *Object) string {
	m.Charge(s.Len())
	return s.String()
}

// String is Text for the host, which pays no steps.
func (o *Object) String() string { return string(utf16.Decode(o.Chars())) }
