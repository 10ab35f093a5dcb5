package natives

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"botarena/bots/java/internal/vm"
)

func arrayNatives() vm.Natives {
	natives := vm.Natives{
		"java.util.Arrays.length": func(_ *vm.Machine, a []vm.Value) vm.Value { return vm.Int(a[0].R.Len()) },
		"java.util.Arrays.checkRange": func(m *vm.Machine, a []vm.Value) vm.Value {
			checkRange(m, a[0].Int(), a[1].Int(), a[2].Int())
			return vm.Void
		},
	}
	wholeNumbers((*vm.Object).Bytes).register(natives, "boolean", "byte")
	wholeNumbers((*vm.Object).Chars).register(natives, "char")
	wholeNumbers((*vm.Object).Ints).register(natives, "short", "int")
	wholeNumbers((*vm.Object).Longs).register(natives, "long")
	arrayKind[float64]{
		elements: (*vm.Object).Doubles,
		element:  vm.Value.Double,
		sort:     func(s []float64) { slices.SortFunc(s, compareDoubles) },
		equal:    func(a, b []float64) bool { return slices.CompareFunc(a, b, compareDoubles) == 0 },
	}.register(natives, "float", "double")
	return natives
}

// arrayKind is one of the ways in which primitive arrays are stored.
type arrayKind[T any] struct {
	elements func(*vm.Object) []T
	element  func(vm.Value) T
	sort     func([]T)
	equal    func(a, b []T) bool
}

func wholeNumbers[T int8 | uint16 | int32 | int64](elements func(*vm.Object) []T) arrayKind[T] {
	return arrayKind[T]{elements, func(v vm.Value) T { return T(v.N) }, slices.Sort[[]T], slices.Equal[[]T]}
}

func (k arrayKind[T]) register(natives vm.Natives, javaTypes ...string) {
	for _, t := range javaTypes {
		natives["java.util.Arrays.fill("+t+"[],int,int,"+t+")"] = k.fillRange
		natives["java.util.Arrays.equals("+t+"[],"+t+"[])"] = k.equals
		if t != "boolean" {
			natives["java.util.Arrays.sort("+t+"[],int,int)"] = k.sortRange
		}
	}
}

// span is the part of an array that the arguments (array, from, to) name.
func (k arrayKind[T]) span(m *vm.Machine, a []vm.Value) []T {
	all, from, to := k.elements(a[0].R), a[1].Int(), a[2].Int()
	checkRange(m, len(all), from, to)
	return all[from:to]
}

func (k arrayKind[T]) fillRange(m *vm.Machine, a []vm.Value) vm.Value {
	span, value := k.span(m, a), k.element(a[3])
	m.Charge(len(span))
	for i := range span {
		span[i] = value
	}
	return vm.Void
}

func (k arrayKind[T]) sortRange(m *vm.Machine, a []vm.Value) vm.Value {
	span := k.span(m, a)
	m.Charge(len(span) * (1 + bits.Len(uint(len(span)))/2))
	k.sort(span)
	return vm.Void
}

func (k arrayKind[T]) equals(m *vm.Machine, a []vm.Value) vm.Value {
	x, y := a[0].R, a[1].R
	if x == y || x == nil || y == nil || x.Len() != y.Len() {
		return vm.Bool(x == y)
	}
	m.Charge(x.Len())
	return vm.Bool(k.equal(k.elements(x), k.elements(y)))
}

func checkRange(m *vm.Machine, length, from, to int) {
	const outOfRange = "java.lang.ArrayIndexOutOfBoundsException"
	switch {
	case from > to:
		m.Throw("java.lang.IllegalArgumentException", fmt.Sprintf("fromIndex(%d) > toIndex(%d)", from, to))
	case from < 0:
		m.Throw(outOfRange, fmt.Sprint("Array index out of range: ", from))
	case to > length:
		m.Throw(outOfRange, fmt.Sprint("Array index out of range: ", to))
	}
}

// compareDoubles orders as Double.compare does: -0 below 0, and NaN above everything.
func compareDoubles(a, b float64) int {
	switch {
	case math.IsNaN(a) || math.IsNaN(b):
		return cmp.Compare(b, a) // Go puts NaN lowest.
	case a == b:
		return cmp.Compare(math.Copysign(1, a), math.Copysign(1, b))
	}
	return cmp.Compare(a, b)
}
