package lang

import (
	"slices"

	"botarena/bots/java/internal/vm"
)

const builder = "java.lang.AbstractStringBuilder."

var builders = vm.Natives{
	builder + "append(String)": func(m *machine, a []value) value {
		added := orNull(a[1].R)
		m.Charge(len(added))
		chars := resize(m, a[0].R, len(added))
		copy(chars[len(chars)-len(added):], added)
		return a[0]
	},
	builder + "append(char)": func(m *machine, a []value) value {
		chars := resize(m, a[0].R, 1)
		chars[len(chars)-1] = uint16(a[1].N)
		return a[0]
	},
	builder + "splice": func(m *machine, a []value) value {
		start, end, added := a[1].Int(), a[2].Int(), a[3].R.Chars()
		tail := built(a[0].R)[end:]
		m.Charge(len(added) + len(tail))
		chars := resize(m, a[0].R, len(added)-(end-start))
		copy(chars[start+len(added):], tail)
		copy(chars[start:], added)
		return a[0]
	},
	builder + "reverse": func(m *machine, a []value) value {
		chars := built(a[0].R)
		m.Charge(len(chars))
		// Turning each surrogate pair round first leaves it whole in the end.
		for rest := chars; len(rest) > 0; {
			_, size := firstRune(rest)
			slices.Reverse(rest[:size])
			rest = rest[size:]
		}
		slices.Reverse(chars)
		return a[0]
	},
	builder + "indexOf":     func(m *machine, a []value) value { return index(m, built(a[0].R), a[1].R.Chars(), a[2].Int()) },
	builder + "lastIndexOf": func(m *machine, a []value) value { return lastIndex(m, built(a[0].R), a[1].R.Chars(), a[2].Int()) },
}

// built is a builder's text so far: its fields are the chars and how many are in use.
func built(b *vm.Object) []uint16 { return b.Ref(0).Chars()[:b.Prim(0).Int()] }

func builderText(m *machine, a []value) value { return newString(m, built(a[0].R)) }

// resize changes a builder's length and returns its text.
func resize(m *machine, b *vm.Object, change int) []uint16 {
	length := b.Prim(0).Int() + change
	if capacity := b.Ref(0).Len(); length > capacity {
		b.SetRef(0, m.Resized(b.Ref(0), max(length, 2*capacity+2)))
	}
	b.SetPrim(0, vm.Int(length))
	return built(b)
}
