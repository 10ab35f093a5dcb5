package lang

import (
	"unicode"

	"botarena/bots/java/internal/vm"
)

func characters() vm.Natives {
	const character = "java.lang.Character."
	natives := vm.Natives{
		character + "toUpperCase": func(_ *machine, a []value) value { return vm.Int(int(unicode.ToUpper(rune(a[0].N)))) },
		character + "toLowerCase": func(_ *machine, a []value) value { return vm.Int(int(unicode.ToLower(rune(a[0].N)))) },
		character + "digit":       func(_ *machine, a []value) value { return vm.Int(digit(rune(a[0].N), a[1].Int())) },
	}
	for name, test := range map[string]func(rune) bool{
		"isDigit":         unicode.IsDigit,
		"isLetter":        unicode.IsLetter,
		"isLetterOrDigit": func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) },
		"isAlphabetic":    func(r rune) bool { return unicode.IsLetter(r) || unicode.In(r, unicode.Nl, unicode.Other_Alphabetic) },
		"isUpperCase":     func(r rune) bool { return unicode.IsUpper(r) || unicode.Is(unicode.Other_Uppercase, r) },
		"isLowerCase":     func(r rune) bool { return unicode.IsLower(r) || unicode.Is(unicode.Other_Lowercase, r) },
		"isWhitespace":    isWhitespace,
		"isSpaceChar":     func(r rune) bool { return unicode.Is(unicode.Z, r) },
	} {
		natives[character+name] = func(_ *machine, a []value) value { return vm.Bool(test(rune(a[0].N))) }
	}
	return natives
}

// isWhitespace is Java's, which leaves out the spaces that do not break.
func isWhitespace(r rune) bool {
	if r <= ' ' {
		return r >= '\t' && r <= '\r' || r >= 0x1c
	}
	return r != '\u00a0' && r != '\u2007' && r != '\u202f' && unicode.Is(unicode.Z, r)
}

// digit is Character.digit: -1 for what is not a digit in the radix.
func digit(r rune, radix int) int {
	n := rune(maxRadix)
	switch lower := r | ('a' - 'A'); {
	case r >= '0' && r <= '9':
		n = r - '0'
	case lower >= 'a' && lower <= 'z':
		n = lower - 'a' + 10
	case unicode.IsDigit(r):
		// Unicode keeps every script's digits in a row, from zero.
		for n = 0; unicode.IsDigit(r - n - 1); {
			n++
		}
		n %= 10
	}
	if !isRadix(radix) || int(n) >= radix {
		return -1
	}
	return int(n)
}

const maxRadix = 36

func isRadix(radix int) bool { return radix >= 2 && radix <= maxRadix }
