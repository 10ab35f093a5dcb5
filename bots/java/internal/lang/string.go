package lang

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf16"

	"botarena/bots/java/internal/vm"
)

var (
	charArray = vm.Named("char[]")
	byteArray = vm.Named("byte[]")
)

var stringNatives = vm.Natives{
	"java.lang.String.<init>()":               func(m *machine, _ []value) value { return newString(m, nil) },
	"java.lang.String.<init>(String)":         copyChars,
	"java.lang.String.<init>(char[])":         copyChars,
	"java.lang.String.<init>(char[],int,int)": copyRange,
	"java.lang.String.<init>(int[],int,int)":  fromCodePoints,
	"java.lang.String.<init>(byte[])":         fromBytes,
	"java.lang.String.<init>(StringBuilder)":  builderText,
	"java.lang.String.<init>(StringBuffer)":   builderText,
	"java.lang.String.valueOf":                copyRange,

	"java.lang.String.length": func(_ *machine, a []value) value { return vm.Int(a[0].R.Len()) },
	"java.lang.String.charAt": func(m *machine, a []value) value {
		chars, i := a[0].R.Chars(), a[1].Int()
		if i < 0 || i >= len(chars) {
			m.Throw(badStringIndex, fmt.Sprint("String index out of range: ", i))
		}
		return vm.Int(int(chars[i]))
	},
	"java.lang.String.toCharArray": func(m *machine, a []value) value {
		array := m.NewArray(charArray.Get(m), a[0].R.Len())
		copy(array.Chars(), a[0].R.Chars())
		return vm.Ref(array)
	},
	"java.lang.String.getBytes": func(m *machine, a []value) value {
		text := encode(m, a[0].R.Chars())
		array := m.NewArray(byteArray.Get(m), len(text))
		for i, b := range text {
			array.Bytes()[i] = int8(b)
		}
		return vm.Ref(array)
	},

	"java.lang.String.hashCode": func(m *machine, a []value) value { return vm.Int(int(m.StringHash(a[0].R))) },
	"java.lang.String.intern":   func(m *machine, a []value) value { return vm.Ref(m.Intern(a[0].R)) },
	"java.lang.String.equals": func(m *machine, a []value) value {
		s, other := a[0].R, a[1].R
		if s == other || other == nil || other.Class != s.Class || other.Len() != s.Len() {
			return vm.Bool(s == other)
		}
		return vm.Bool(sharedPrefix(m, s.Chars(), other.Chars()) == s.Len())
	},
	"java.lang.String.compareTo": func(m *machine, a []value) value {
		x, y := a[0].R.Chars(), a[1].R.Chars()
		if i := sharedPrefix(m, x, y); i < min(len(x), len(y)) {
			return vm.Int(int(x[i]) - int(y[i]))
		}
		return vm.Int(len(x) - len(y))
	},
	"java.lang.String.compareToIgnoreCase": compareIgnoringCase,
	"java.lang.String.startsWith": func(m *machine, a []value) value {
		chars, prefix, offset := a[0].R.Chars(), a[1].R.Chars(), a[2].Int()
		return vm.Bool(offset >= 0 && offset <= len(chars) && sharedPrefix(m, chars[offset:], prefix) == len(prefix))
	},
	"java.lang.String.indexOf": func(m *machine, a []value) value { return index(m, a[0].R.Chars(), a[1].R.Chars(), a[2].Int()) },
	"java.lang.String.indexOf(int,int)": func(m *machine, a []value) value {
		return index(m, a[0].R.Chars(), appendCodePoint(make([]uint16, 0, 2), rune(a[1].N)), a[2].Int())
	},
	"java.lang.String.lastIndexOf": func(m *machine, a []value) value { return lastIndex(m, a[0].R.Chars(), a[1].R.Chars(), a[2].Int()) },
	"java.lang.String.lastIndexOf(int,int)": func(m *machine, a []value) value {
		return lastIndex(m, a[0].R.Chars(), appendCodePoint(make([]uint16, 0, 2), rune(a[1].N)), a[2].Int())
	},

	"java.lang.String.substring": func(m *machine, a []value) value {
		start, end := a[1].Int(), a[2].Int()
		if length := a[0].R.Len(); start < 0 || start > end || end > length {
			m.Throw(badStringIndex, fmt.Sprintf("begin %d, end %d, length %d", start, end, length))
		}
		return part(m, a[0], start, end)
	},
	"java.lang.String.repeat":      repeat,
	"java.lang.String.replaceText": replaceText,
	"java.lang.String.replace": func(m *machine, a []value) value {
		from, to := []uint16{uint16(a[1].N)}, []uint16{uint16(a[2].N)}
		return replaceAll(m, a[0], from, to)
	},
	"java.lang.String.toLowerCase": changeCase(func(chars []uint16, r rune) []uint16 { return appendCodePoint(chars, unicode.ToLower(r)) }),
	"java.lang.String.toUpperCase": changeCase(func(chars []uint16, r rune) []uint16 {
		if r == 'ß' {
			return append(chars, 'S', 'S')
		}
		return appendCodePoint(chars, unicode.ToUpper(r))
	}),
	"java.lang.String.trim":          trim(isControlOrSpace, isControlOrSpace),
	"java.lang.String.stripLeading":  trim(isWhitespace, never),
	"java.lang.String.stripTrailing": trim(never, isWhitespace),
}

func newString(m *machine, chars []uint16) value { return vm.Ref(m.NewStringOf(chars)) }

func copyChars(m *machine, a []value) value { return newString(m, a[0].R.Chars()) }

func checkedRange[T any](m *machine, all []T, offset, count int) []T {
	if offset < 0 || count < 0 || offset+count > len(all) {
		m.Throw(badStringIndex, fmt.Sprintf("offset %d, count %d, length %d", offset, count, len(all)))
	}
	return all[offset:][:count]
}

func copyRange(m *machine, a []value) value {
	return newString(m, checkedRange(m, a[0].R.Chars(), a[1].Int(), a[2].Int()))
}

func fromCodePoints(m *machine, a []value) value {
	var chars []uint16
	for _, r := range checkedRange(m, a[0].R.Ints(), a[1].Int(), a[2].Int()) {
		if m.Charge(1); r < 0 || r > unicode.MaxRune {
			m.Throw(illegalArgument, fmt.Sprint(r))
		}
		chars = appendCodePoint(chars, r)
	}
	return newString(m, chars)
}

func fromBytes(m *machine, a []value) value {
	m.Charge(a[0].R.Len())
	text := make([]byte, a[0].R.Len())
	for i, b := range a[0].R.Bytes() {
		text[i] = byte(b)
	}
	return vm.Ref(m.NewString(string(text)))
}

// appendCodePoint keeps half a surrogate pair, which utf16.AppendRune would replace.
func appendCodePoint(chars []uint16, r rune) []uint16 {
	if utf16.IsSurrogate(r) {
		return append(chars, uint16(r))
	}
	return utf16.AppendRune(chars, r)
}

// part is a substring, or the string itself for all of it, as in Java.
func part(m *machine, s value, start, end int) value {
	if end-start == s.R.Len() {
		return s
	}
	return newString(m, s.R.Chars()[start:end])
}

func sharedPrefix(m *machine, x, y []uint16) int {
	i := 0
	for n := min(len(x), len(y)); i < n && x[i] == y[i]; {
		i++
	}
	m.Charge(i)
	return i
}

func compareIgnoringCase(m *machine, a []value) value {
	x, y := a[0].R.Chars(), a[1].R.Chars()
	fold := func(c uint16) int { return int(unicode.ToLower(unicode.ToUpper(rune(c)))) }
	for i := range min(len(x), len(y)) {
		if m.Charge(1); x[i] != y[i] && fold(x[i]) != fold(y[i]) {
			return vm.Int(fold(x[i]) - fold(y[i]))
		}
	}
	return vm.Int(len(x) - len(y))
}

func matchesAt(m *machine, chars, wanted []uint16, i int) bool {
	m.Charge(1)
	return len(wanted) == 0 || chars[i] == wanted[0] && sharedPrefix(m, chars[i:], wanted) == len(wanted)
}

func index(m *machine, chars, wanted []uint16, from int) value {
	for i := max(0, min(from, len(chars))); i+len(wanted) <= len(chars); i++ {
		if matchesAt(m, chars, wanted, i) {
			return vm.Int(i)
		}
	}
	return vm.Int(-1)
}

func lastIndex(m *machine, chars, wanted []uint16, from int) value {
	for i := min(from, len(chars)-len(wanted)); i >= 0; i-- {
		if matchesAt(m, chars, wanted, i) {
			return vm.Int(i)
		}
	}
	return vm.Int(-1)
}

func repeat(m *machine, a []value) value {
	chars, count := a[0].R.Chars(), a[1].Int()
	if count < 0 {
		m.Throw(illegalArgument, fmt.Sprint("count is negative: ", count))
	}
	result := m.NewBlankString(len(chars) * count)
	for rest := result.Chars(); len(rest) > 0; {
		rest = rest[copy(rest, chars):]
	}
	return vm.Ref(result)
}

func replaceText(m *machine, a []value) value {
	return replaceAll(m, a[0], a[1].R.Chars(), a[2].R.Chars())
}

// replaceAll searches twice, so that the result is paid for before any of it is made.
func replaceAll(m *machine, s value, target, replacement []uint16) value {
	chars := s.R.Chars()
	each := func(found func(at int)) {
		for from := 0; from <= len(chars); from += max(1, len(target)) {
			if from = index(m, chars, target, from).Int(); from < 0 {
				return
			}
			found(from)
		}
	}
	count := 0
	if each(func(int) { count++ }); count == 0 {
		return s
	}
	result := m.NewBlankString(len(chars) + count*(len(replacement)-len(target)))
	rest, done := result.Chars(), 0
	each(func(at int) {
		rest = rest[copy(rest, chars[done:at]):]
		rest, done = rest[copy(rest, replacement):], at+len(target)
	})
	copy(rest, chars[done:])
	return vm.Ref(result)
}

func changeCase(appendChanged func([]uint16, rune) []uint16) vm.Native {
	return func(m *machine, a []value) value {
		chars := a[0].R.Chars()
		m.Charge(len(chars))
		changed := make([]uint16, 0, len(chars))
		for rest := chars; len(rest) > 0; {
			r, size := firstRune(rest)
			changed, rest = appendChanged(changed, r), rest[size:]
		}
		if slices.Equal(changed, chars) {
			return a[0]
		}
		return newString(m, changed)
	}
}

func isControlOrSpace(r rune) bool { return r <= ' ' }

func never(rune) bool { return false }

func trim(leading, trailing func(rune) bool) vm.Native {
	return func(m *machine, a []value) value {
		chars := a[0].R.Chars()
		start, end := 0, len(chars)
		for start < end && leading(rune(chars[start])) {
			start++
		}
		for start < end && trailing(rune(chars[end-1])) {
			end--
		}
		m.Charge(len(chars) - (end - start))
		return part(m, a[0], start, end)
	}
}
