package lang

import (
	"fmt"
	"unicode/utf16"
	"unicode/utf8"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
)

// The clock runs at 2,000,000 steps a second, from 11:00 in Manila on the day of the first Digiwar.
const (
	nanosPerStep = 500
	startMillis  = 1_373_684_400_000
)

var system = vm.Natives{
	"java.lang.System.arraycopy":         arraycopy,
	"java.lang.System.identityHashCode":  identityHash,
	"java.lang.System.nanoTime":          func(m *machine, _ []value) value { return vm.Long(m.Steps() * nanosPerStep) },
	"java.lang.System.currentTimeMillis": func(m *machine, _ []value) value { return vm.Long(startMillis + m.Steps()*nanosPerStep/1e6) },
	"java.lang.System.resized":           func(m *machine, a []value) value { return vm.Ref(m.Resized(a[0].R, a[1].Int())) },
	"java.lang.System.newArray": func(m *machine, a []value) value {
		a[0].R.Len() // throws if it is null
		return vm.Ref(m.NewArray(a[0].R.Class, a[1].Int()))
	},
	"java.io.PrintStream.write": func(m *machine, a []value) value {
		text := encode(m, orNull(a[1].R))
		if a[2].Bool() {
			text = append(text, '\n')
		}
		m.Print(string(text), a[0].R.Prim(0).Bool())
		return vm.Void
	},
}

var nullText = utf16.Encode([]rune("null"))

func orNull(s *vm.Object) []uint16 {
	if s == nil {
		return nullText
	}
	return s.Chars()
}

// encode gives UTF-8, with a question mark for half a surrogate pair as in Java.
func encode(m *machine, chars []uint16) []byte {
	m.Charge(len(chars))
	text := make([]byte, 0, len(chars)+1)
	for len(chars) > 0 {
		r, size := firstRune(chars)
		if utf16.IsSurrogate(r) {
			r = '?'
		}
		text, chars = utf8.AppendRune(text, r), chars[size:]
	}
	return text
}

// firstRune decodes one code point, or returns half a pair as it is.
func firstRune(chars []uint16) (r rune, size int) {
	if r = rune(chars[0]); utf16.IsSurrogate(r) && len(chars) > 1 {
		if pair := utf16.DecodeRune(r, rune(chars[1])); pair != utf8.RuneError {
			return pair, 2
		}
	}
	return r, 1
}

func arraycopy(m *machine, a []value) value {
	from, fromIndex, to, toIndex, count := a[0].R, a[1].Int(), a[2].R, a[3].Int(), a[4].Int()
	if from == nil || to == nil {
		m.Throw("java.lang.NullPointerException", "")
	}
	if from.Class != to.Class || from.Class.Element == nil {
		checkCopyTypes(m, from.Class, to.Class)
	}
	if fromIndex|toIndex|count < 0 || fromIndex+count > from.Len() || toIndex+count > to.Len() {
		m.Throw("java.lang.ArrayIndexOutOfBoundsException", "arraycopy: "+badCopyRange(from, fromIndex, to, toIndex, count))
	}
	m.Charge(count)
	if !from.Class.Is(to.Class) {
		for i, element := range from.Refs()[fromIndex:][:count] {
			if element != nil && !element.Class.Is(to.Class.Element) {
				vm.CopyElements(to, toIndex, from, fromIndex, i)
				m.Throw(arrayStore, "arraycopy: element type mismatch: "+element.Class.Name+" is not a "+to.Class.Element.Name)
			}
		}
	}
	vm.CopyElements(to, toIndex, from, fromIndex, count)
	return vm.Void
}

const arrayStore = "java.lang.ArrayStoreException"

func checkCopyTypes(m *machine, from, to *vm.Class) {
	switch {
	case from.Element == nil:
		m.Throw(arrayStore, "arraycopy: source type "+from.Name+" is not an array")
	case to.Element == nil:
		m.Throw(arrayStore, "arraycopy: destination type "+to.Name+" is not an array")
	case from.Element.Kind != to.Element.Kind:
		m.Throw(arrayStore, fmt.Sprintf("arraycopy: type mismatch: can not copy %s[] into %s[]", elementName(from), elementName(to)))
	}
}

func elementName(array *vm.Class) string {
	if array.Element.Kind == ir.Ref {
		return "object array"
	}
	return array.Element.Name
}

func badCopyRange(from *vm.Object, fromIndex int, to *vm.Object, toIndex, count int) string {
	outside := func(which string, index int, array *vm.Object) string {
		return fmt.Sprintf("%s index %d out of bounds for %s[%d]", which, index, elementName(array.Class), array.Len())
	}
	switch {
	case fromIndex < 0:
		return outside("source", fromIndex, from)
	case toIndex < 0:
		return outside("destination", toIndex, to)
	case count < 0:
		return fmt.Sprintf("length %d is negative", count)
	case fromIndex+count > from.Len():
		return outside("last source", fromIndex+count, from)
	}
	return outside("last destination", toIndex+count, to)
}
