package vm

import "unsafe"

// Object is the header of everything on the Java heap. What follows it in memory depends on its
// shape, and every access checks the shape or the slot count first, so that even wrongly typed
// code cannot read outside an object.
//
// A plain object is followed by its slots. A slot is a Value, and so holds one reference field and
// one primitive field. The header is laid out like a Value too, which makes an object one []Value.
type Object struct {
	Class *Class
	slots int32
	bits  uint32
}

// The parts of Object.bits.
const (
	shapeMask   = 0x0f
	sharedBit   = 0x10 // a constant that all machines use: never written, marked or counted
	markBit     = 0x20
	serialShift = 6 // the rest numbers the objects whose identity hash was asked for
)

type shape uint32

const (
	shapePlain  shape = iota
	shapeOpaque       // a Go value
	shapeBytes        // boolean[] and byte[]
	shapeChars        // char[] and String
	shapeInts         // short[] and int[]
	shapeLongs        // long[], float[] and double[]
	shapeRefs
)

const valueSize = 16

// This stops a build for a platform whose pointers are not the 64 bits that the layout relies on.
var _ [unsafe.Sizeof(uintptr(0)) - 8]struct{}

func (o *Object) shape() shape { return shape(o.bits & shapeMask) }

// mustBe guards a cast of the header.
func (o *Object) mustBe(s shape) {
	if o == nil {
		panic(nullPointer{})
	}
	if o.shape() != s {
		panic(wrongShape{})
	}
}

func (o *Object) slot(i int) *Value {
	if o == nil {
		panic(nullPointer{})
	}
	if uint(i) >= uint(o.slots) {
		panic(wrongShape{})
	}
	return (*Value)(unsafe.Add(unsafe.Pointer(o), (i+1)*valueSize))
}

// Slots is all of the fields: Ref(i) is Slots()[i].R, and Prim(i) is Slots()[i].N.
func (o *Object) Slots() []Value {
	return unsafe.Slice((*Value)(unsafe.Pointer(o)), o.slots+1)[1:]
}

// Ref reads the i-th reference field. Reference fields and primitive fields are numbered apart,
// each from 0 in the order declared, a superclass's first. Like every accessor here, it throws
// NullPointerException if o is null.
func (o *Object) Ref(i int) *Object { return o.slot(i).R }

// SetRef writes the i-th reference field.
func (o *Object) SetRef(i int, to *Object) { o.slot(i).R = to }

// Prim reads the i-th primitive field. The value of a box is its Prim(0).
func (o *Object) Prim(i int) Value { return Value{N: o.slot(i).N} }

// SetPrim writes the i-th primitive field.
func (o *Object) SetPrim(i int, to Value) { o.slot(i).N = to.N }

// allocate makes a plain object without counting it. The small sizes are spelt out because Go
// allocates a fixed type faster than a slice.
func allocate(class *Class, slots int32) *Object {
	var first *Value
	switch slots {
	case 0, 1:
		first = &new([2]Value)[0]
	case 2:
		first = &new([3]Value)[0]
	case 3:
		first = &new([4]Value)[0]
	default:
		first = &make([]Value, slots+1)[0]
	}
	o := (*Object)(unsafe.Pointer(first))
	o.Class, o.slots = class, slots
	return o
}

type opaque struct {
	Object
	payload any
	size    int
}

// Payload is the Go value inside an object that NewOpaque made.
func (o *Object) Payload() any {
	o.mustBe(shapeOpaque)
	return (*opaque)(unsafe.Pointer(o)).payload
}
