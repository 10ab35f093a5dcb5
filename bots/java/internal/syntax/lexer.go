package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token's kind is its own text for a keyword or an operator, or one of these.
const (
	identifier = "a name"
	literal    = "a value"
	endOfFile  = "the end of the file"
)

type token struct {
	Span
	kind string
	doc  Span     // the doc comment just before it
	lit  *Literal // for a literal
}

var keywords = func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(`abstract assert boolean break byte case catch char class const continue
		default do double else enum extends false final finally float for goto if implements import instanceof int
		interface long native new null package private protected public return short static strictfp super switch
		synchronized this throw throws transient true try void volatile while _`) {
		set[word] = true
	}
	return set
}()

// operators lists, by first byte, the longer ones first. The parser joins
// ">" to what follows, because in a type it closes the arguments instead.
var operators = func() (table [utf8.RuneSelf][]string) {
	for op := range strings.FieldsSeq(`<<= ... -> :: ++ -- && || == != <= << += -= *= /= %= &= |= ^=
		( ) { } [ ] ; , . @ = > < ! ~ ? : + - * / & | ^ %`) {
		table[op[0]] = append(table[op[0]], op)
	}
	return table
}()

type lexer struct {
	text   string
	pos    int
	report Reporter

	comments       *[]Span // where to list them, if anywhere
	offeredCleanUp bool
}

func span(start, end int) Span { return Span{int32(start), int32(end)} }

func (l *lexer) byteAt(pos int) byte {
	if pos < len(l.text) {
		return l.text[pos]
	}
	return 0
}

func (l *lexer) next() token {
	for {
		t := token{doc: l.skipBlank()}
		start := l.pos
		t.kind, t.lit = l.scan()
		t.Span = span(start, l.pos)
		if t.lit != nil {
			t.lit.Span = t.Span
		}
		if t.kind != "" {
			return t
		}
	}
}

// scan reads one token. The kind is empty after a character that has no place in Java.
func (l *lexer) scan() (string, *Literal) {
	start, b := l.pos, l.byteAt(l.pos)
	switch {
	case start >= len(l.text):
		return endOfFile, nil
	case isDigit(b), b == '.' && isDigit(l.byteAt(start+1)):
		return literal, l.number()
	case strings.HasPrefix(l.text[start:], `"""`):
		return literal, l.textBlock()
	case b == '"', b == '\'':
		return literal, l.quoted(b)
	case b < utf8.RuneSelf:
		for _, op := range operators[b] {
			if strings.HasPrefix(l.text[start:], op) {
				l.pos += len(op)
				return op, nil
			}
		}
	}
	if l.skipWord(); l.pos == start {
		l.strayCharacter()
		return "", nil
	}
	if word := spelling(l.text[start:l.pos]); keywords[word] {
		return word, nil
	}
	return identifier, nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// IsNamePart reports whether a character can be in an identifier.
func IsNamePart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || isDigit(byte(r)) || r == '_' || r == '$'
	}
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Nd, unicode.Sc, unicode.Pc, unicode.Mn, unicode.Mc)
}

func (l *lexer) skipWord() {
	for l.pos < len(l.text) {
		r, size := nameChar(l.text[l.pos:])
		if !IsNamePart(r) {
			return
		}
		l.pos += size
	}
}

func nameChar(text string) (r rune, size int) {
	if strings.HasPrefix(text, `\u`) {
		return unicodeEscape(text)
	}
	return utf8.DecodeRuneInString(text)
}

// spelling replaces the \u escapes in a word.
func spelling(word string) string {
	if !strings.Contains(word, `\`) {
		return word
	}
	var chars []rune
	for word != "" {
		r, size := nameChar(word)
		chars, word = append(chars, r), word[size:]
	}
	return string(chars)
}

// skipBlank passes white space and comments, and returns the last doc comment among them.
func (l *lexer) skipBlank() (doc Span) {
	for {
		switch b := l.byteAt(l.pos); {
		case b == ' ', b == '\n', b == '\t', b == '\f', b == 0x1a && l.pos == len(l.text)-1:
			l.pos++
		case b == '/' && l.byteAt(l.pos+1) == '/':
			l.comment("\n")
		case b == '/' && l.byteAt(l.pos+1) == '*':
			start := l.pos
			if !l.comment("*/") {
				l.report.Errorf(span(start, start+2), "this comment is never closed").Hint = "end it with */"
			} else if l.text[start+2] == '*' {
				doc = span(start, l.pos)
			}
		default:
			return doc
		}
	}
}

// Comments lists a file's comments, each with its opening and without its end.
func Comments(source *Source) (comments []Span) {
	l := lexer{text: source.Text, report: Reporter{Source: source}, comments: &comments}
	for l.next().kind != endOfFile {
	}
	return comments
}

func (l *lexer) comment(closer string) (closed bool) {
	start := l.pos + 2
	body, _, closed := strings.Cut(l.text[start:], closer)
	l.pos = min(start+len(body)+len(closer), len(l.text))
	if l.comments != nil {
		*l.comments = append(*l.comments, span(start-2, start+len(body)))
	}
	// Java reads \u escapes before it looks for comments, so one can end a comment.
	for i := strings.IndexByte(body, '\\'); 0 <= i && i+1 < len(body); i++ {
		if body[i] != '\\' {
			continue
		}
		if body[i+1] == 'u' {
			unit, size := unicodeEscape(body[i:])
			if at := span(start+i, start+i+2); size == 0 {
				l.badUnicodeEscape(at)
			} else if closer == "\n" && (unit == '\n' || unit == '\r') || closer != "\n" && (unit == '*' || unit == '/') {
				l.report.Errorf(at, `a \u escape that could end a comment is not available to bots`)
			}
		}
		i++
	}
	return closed
}

func (l *lexer) badUnicodeEscape(at Span) {
	l.report.Errorf(at, `\u must be followed by four hexadecimal digits, even in a comment`).Hint = `write \\ for a backslash`
}

// skipBraces moves past the block that opens at an offset, without making tokens. It trusts the text.
func (l *lexer) skipBraces(open int) {
	depth := 0
	for l.pos = open; l.pos < len(l.text); {
		switch l.text[l.pos] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				l.pos++
				return
			}
		case '"', '\'', '/':
			l.pos = int(l.next().Start)
			if b := l.byteAt(l.pos); b != '{' && b != '}' {
				l.scan()
			}
			continue
		}
		l.pos++
	}
}
