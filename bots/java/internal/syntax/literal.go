package syntax

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func (l *lexer) number() *Literal {
	start := l.pos
	hex := l.text[start] == '0' && l.byteAt(start+1)|0x20 == 'x'
	exponent := byte('e')
	if hex {
		exponent = 'p'
	}
	for dotted := false; ; l.pos++ {
		l.skipWord()
		b := l.byteAt(l.pos)
		if b == '.' && !dotted {
			dotted = true
		} else if b != '+' && b != '-' || l.text[l.pos-1]|0x20 != exponent {
			break
		}
	}
	written := strings.ToLower(l.text[start:l.pos])
	var lit *Literal
	var err error
	if hex && strings.Contains(written, "p") || !hex && strings.ContainsAny(written, ".efd") {
		lit, err = parseFloat(written)
	} else {
		lit, err = parseInteger(written)
	}
	if err != nil {
		l.badNumber(span(start, l.pos), lit, err)
	}
	return lit
}

func (l *lexer) badNumber(at Span, lit *Literal, err error) {
	written := l.text[at.Start:at.End]
	if errors.Is(err, strconv.ErrRange) {
		outOfRange(&l.report, at, lit.Type)
		return
	}
	d := l.report.Errorf(at, "%s is not a valid number", written)
	if strings.Trim(written, "0123456789") == "" {
		d.Hint = "a number that starts with 0 is read as octal; remove the leading 0"
	} else if lit.Type == "int" || !strings.Contains(written, ".") {
		d.Hint = "a name cannot start with a digit, and multiplying needs a *"
	}
}

func outOfRange(report *Reporter, at Span, typeName string) {
	written := report.Source.Text[at.Start:at.End]
	d := report.Errorf(at, "%s does not fit in the type %s", written, typeName)
	if typeName == "int" {
		d.Hint = "write " + written + "L to make it a long"
	}
}

func parseInteger(written string) (*Literal, error) {
	lit, bits := &Literal{Type: "int"}, 32
	if digits, ok := strings.CutSuffix(written, "l"); ok {
		lit.Type, bits, written = "long", 64, digits
	}
	if strings.HasSuffix(written, "_") || strings.HasPrefix(written, "0o") {
		return lit, strconv.ErrSyntax
	}
	for strings.Contains(written, "__") {
		written = strings.ReplaceAll(written, "__", "_")
	}
	value, err := strconv.ParseUint(written, 0, bits)
	if limit := uint64(1) << (bits - 1); err == nil && written[0] != '0' {
		lit.needsMinus = value == limit
		if value > limit {
			err = strconv.ErrRange
		}
	}
	if lit.Int = int64(value); bits == 32 {
		lit.Int = int64(int32(value))
	}
	return lit, err
}

func parseFloat(written string) (*Literal, error) {
	lit, bits := &Literal{Type: "double"}, 64
	digits, single := strings.CutSuffix(written, "f")
	if single {
		lit.Type, bits = "float", 32
	} else {
		digits = strings.TrimSuffix(written, "d")
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(digits, "_", ""), bits)
	mantissa := digits[:strings.IndexAny(digits+"e", "ep")]
	if err == nil && (math.IsInf(value, 0) || value == 0 && strings.ContainsAny(mantissa, "123456789")) {
		err = strconv.ErrRange
	}
	lit.Float = value
	return lit, err
}

// closingQuote finds where quoted text that starts at an offset ends, or else the first of stop.
func (l *lexer) closingQuote(from int, quote string, stop byte) (end int, closed bool) {
	for end = from; end < len(l.text) && l.text[end] != stop; end++ {
		if strings.HasPrefix(l.text[end:], quote) {
			return end, true
		}
		if l.text[end] == '\\' && end+1 < len(l.text) && l.text[end+1] != stop {
			end++
		}
	}
	return end, false
}

func (l *lexer) quoted(quote byte) *Literal {
	start := l.pos
	end, closed := l.closingQuote(start+1, string(quote), '\n')
	body := l.text[start+1 : end]
	if l.pos = end; !closed {
		d := l.report.Errorf(span(start, end), "this text has no closing %c on its line", quote)
		if strings.ContainsAny(body, "“”‘’") {
			d.Hint = "a curly quote does not count; type a straight one instead"
		}
		return &Literal{Type: "String"}
	}
	l.pos++
	at := span(start, l.pos)
	chars := l.unescape(body, at, quote)
	if quote == '"' {
		return &Literal{Type: "String", Chars: chars}
	}
	if len(chars) != 1 {
		l.report.Errorf(at, "single quotes hold exactly one char").Hint = `a String goes in double quotes: "` + body + `"`
		return &Literal{Type: "char"}
	}
	return &Literal{Type: "char", Int: int64(chars[0])}
}

func (l *lexer) textBlock() *Literal {
	at := span(l.pos, l.pos+3)
	const noStop = 0xff // never in valid UTF-8
	end, closed := l.closingQuote(l.pos+3, `"""`, noStop)
	first, body, _ := strings.Cut(l.text[l.pos+3:end], "\n")
	switch {
	case strings.Trim(first, " \t\f") != "" || len(first) == end-l.pos-3:
		l.report.Errorf(at, `a text block starts on the line after its opening """`)
	case !closed:
		l.report.Errorf(at, `this text block has no closing """`)
	}
	l.pos = min(end+3, len(l.text))
	return &Literal{Type: "String", Chars: l.unescape(stripIndent(body), at, 0)}
}

func stripIndent(body string) string {
	const blank = " \t\f"
	lines := strings.Split(body, "\n")
	indent := len(body)
	for i, line := range lines {
		if rest := strings.TrimLeft(line, blank); rest != "" || i == len(lines)-1 {
			indent = min(indent, len(line)-len(rest))
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line[min(indent, len(line)):], blank)
	}
	return strings.Join(lines, "\n")
}

// unescape gives the chars of a literal's body. The quote is 0 for a text block.
func (l *lexer) unescape(body string, at Span, quote byte) []uint16 {
	chars := make([]uint16, 0, len(body))
	for body != "" {
		r, size := utf8.DecodeRuneInString(body)
		switch {
		case r == utf8.RuneError:
			l.notUTF8(at)
		case strings.HasPrefix(body, "\\\n"):
			body = body[2:]
			continue
		case strings.HasPrefix(body, `\u`):
			if r, size = unicodeEscape(body); size == 0 {
				l.badUnicodeEscape(at)
				return chars
			}
			if r == '\\' || quote != 0 && (r == rune(quote) || r == '\n' || r == '\r') {
				l.report.Errorf(at, `%s is read as part of the program, not of the text`, body[:size]).Hint = `use \n, \r, \", \' or \\`
			}
		case r == '\\':
			if r, size = simpleEscape(body); size == 0 {
				l.report.Errorf(at, `%.2s is not an escape that Java knows`, body).Hint = `write \\ for a backslash`
				return append(chars, '\\')
			}
		}
		if body = body[size:]; r <= 0xFFFF {
			chars = append(chars, uint16(r))
		} else {
			chars = utf16.AppendRune(chars, r)
		}
	}
	return chars
}

// unicodeEscape reads \uXXXX. The size is 0 if it is malformed.
func unicodeEscape(text string) (unit rune, size int) {
	digits := strings.TrimLeft(text[1:], "u")
	if len(digits) < 4 {
		return 0, 0
	}
	value, err := strconv.ParseUint(digits[:4], 16, 16)
	if err != nil {
		return 0, 0
	}
	return rune(value), len(text) - len(digits) + 4
}

// simpleEscape reads an escape such as \n or \177. The size is 0 if it is unknown.
func simpleEscape(text string) (r rune, size int) {
	if len(text) < 2 {
		return 0, 0
	}
	if i := strings.IndexByte(`btnfrs"'\`, text[1]); i >= 0 {
		return rune("\b\t\n\f\r \"'\\"[i]), 2
	}
	for i := 1; i < min(4, len(text)) && '0' <= text[i] && text[i] <= '7' && r < 0o40; i++ {
		r, size = r*8+rune(text[i]-'0'), i+1
	}
	return r, size
}
