package vm

import "unsafe"

// array is the layout of arrays and of strings.
type array struct {
	Object
	data   unsafe.Pointer
	length int32
	hash   int32 // a string's hashCode, or 0 until it is known
}

const arraySize = 32

var elementSize = [...]int{shapeBytes: 1, shapeChars: 2, shapeInts: 4, shapeLongs: 8, shapeRefs: 8}

func (o *Object) array() *array { return (*array)(unsafe.Pointer(o)) }

func elements[T any](o *Object, s shape) []T {
	o.mustBe(s)
	return unsafe.Slice((*T)(o.array().data), o.array().length)
}

// Bytes is the elements of a byte[] or boolean[]. Like its siblings it is the array itself, not a copy.
func (o *Object) Bytes() []int8 { return elements[int8](o, shapeBytes) }

// Chars is the elements of a char[], or the UTF-16 units of a String, which must not be changed.
func (o *Object) Chars() []uint16 { return elements[uint16](o, shapeChars) }

// Ints is the elements of an int[] or short[].
func (o *Object) Ints() []int32 { return elements[int32](o, shapeInts) }

// Longs is the elements of a long[].
func (o *Object) Longs() []int64 { return elements[int64](o, shapeLongs) }

// Doubles is the elements of a double[] or float[].
func (o *Object) Doubles() []float64 { return elements[float64](o, shapeLongs) }

// Refs is the elements of an array of references.
func (o *Object) Refs() []*Object { return elements[*Object](o, shapeRefs) }

// Len is the length of an array or a String.
func (o *Object) Len() int {
	if o == nil {
		panic(nullPointer{})
	}
	if o.shape() < shapeBytes {
		panic(wrongShape{})
	}
	return int(o.array().length)
}

// withRoom allocates an array's header and its elements together.
func withRoom[Room any]() *array {
	both := new(struct {
		array
		room Room
	})
	both.data = unsafe.Pointer(&both.room)
	return &both.array
}

// allocateArray makes a zeroed array without counting it.
func allocateArray(class *Class, s shape, length int) *Object {
	var a *array
	if s == shapeRefs {
		a = allocateRefs(length)
	} else {
		a = allocateWords((length*elementSize[s] + 7) / 8)
	}
	a.Class, a.bits, a.length = class, uint32(s), int32(length)
	return &a.Object
}

func allocateRefs(n int) *array {
	switch {
	case n <= 4:
		return withRoom[[4]*Object]()
	case n <= 10:
		return withRoom[[10]*Object]()
	case n <= 16:
		return withRoom[[16]*Object]()
	}
	return &array{data: unsafe.Pointer(&make([]*Object, n)[0])}
}

func allocateWords(n int) *array {
	switch {
	case n <= 2:
		return withRoom[[2]uint64]()
	case n <= 4:
		return withRoom[[4]uint64]()
	case n <= 8:
		return withRoom[[8]uint64]()
	}
	return &array{data: unsafe.Pointer(&make([]uint64, n)[0])}
}
