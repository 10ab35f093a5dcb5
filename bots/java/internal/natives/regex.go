package natives

import (
	"io"
	"regexp"
	"unicode"
	"unicode/utf16"

	"botarena/bots/java/internal/vm"
)

var intArrayClass = vm.Named("int[]")

var regexNatives = vm.Natives{
	"java.util.regex.Pattern.translate": func(m *vm.Machine, a []vm.Value) vm.Value {
		p, err := compilePattern(m.Text(a[0].R), m.Text(a[1].R), m.Charge)
		if err != nil {
			return vm.Ref(m.NewString(err.Error()))
		}
		return vm.Ref(m.NewOpaque(p, p.bytes))
	},
	"java.util.regex.Pattern.search": func(m *vm.Machine, a []vm.Value) vm.Value {
		bounds := patternOf(a[0]).search(a[1].R.Chars(), a[2].Int(), a[3].Bool(), m.Charge)
		if bounds == nil {
			return vm.Ref(nil)
		}
		result := m.NewArray(intArrayClass.Get(m), len(bounds))
		for i, bound := range bounds {
			result.Ints()[i] = int32(bound)
		}
		return vm.Ref(result)
	},
	"java.util.regex.Pattern.groupCount": func(_ *vm.Machine, a []vm.Value) vm.Value {
		return vm.Int(patternOf(a[0]).first.NumSubexp())
	},
	"java.util.regex.Pattern.groupNamed": func(m *vm.Machine, a []vm.Value) vm.Value {
		p := patternOf(a[0])
		m.Charge(p.first.NumSubexp())
		return vm.Int(p.first.SubexpIndex(m.Text(a[1].R)))
	},
}

// pattern is a Java regular expression in the three forms that a Matcher needs.
type pattern struct {
	first *regexp.Regexp // the first match
	later *regexp.Regexp // the same after one char, which ^ and \b look back on; the match is group 1
	whole *regexp.Regexp
	size  int // about the number of instructions in each
	bytes int // of memory, at most
}

func patternOf(v vm.Value) *pattern { return v.R.Payload().(*pattern) }

// search returns the start and end of each group, in UTF-16 units, or nil.
func (p *pattern) search(text []uint16, from int, whole bool, charge func(int)) []int {
	if from > len(text) {
		return nil
	}
	// At worst every instruction runs on every char, and copies the groups' bounds.
	reader := &meteredReader{text: text, charge: charge, stepsPerChar: 1 + p.size*(8+p.first.NumSubexp())/32}
	switch {
	case whole:
		return p.whole.FindReaderSubmatchIndex(reader)
	case from == 0:
		return p.first.FindReaderSubmatchIndex(reader)
	}
	reader.text = text[from-1:]
	bounds := p.later.FindReaderSubmatchIndex(reader)
	if bounds == nil {
		return nil
	}
	for i, bound := range bounds {
		if bound >= 0 {
			bounds[i] += from - 1
		}
	}
	return bounds[2:]
}

// meteredReader gives runes their sizes in UTF-16 units, so that regexp counts positions as Java does.
type meteredReader struct {
	text         []uint16
	charge       func(int)
	stepsPerChar int
}

func (r *meteredReader) ReadRune() (rune, int, error) {
	r.charge(r.stepsPerChar)
	if len(r.text) == 0 {
		return 0, 0, io.EOF
	}
	char, size := rune(r.text[0]), 1
	if len(r.text) > 1 {
		if pair := utf16.DecodeRune(char, rune(r.text[1])); pair != unicode.ReplacementChar {
			char, size = pair, 2
		}
	}
	r.text = r.text[size:]
	return char, size, nil
}
