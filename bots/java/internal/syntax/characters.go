package syntax

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"botarena/bots/java/internal/diag"
)

// ResaveHint is for a file in another encoding.
const ResaveHint = "save the original as UTF-8: in Notepad, Save As and Encoding; in Eclipse, Properties and Resource"

func (l *lexer) notUTF8(at Span) {
	d := l.report.Errorf(at, "this character is not valid UTF-8")
	d.Code, d.Hint = diag.NotUTF8, ResaveHint
}

// lookalikes are what a word processor, a PDF or a chat puts in place of what was typed.
var lookalikes = map[rune]string{
	'“': `"`, '”': `"`, '„': `"`, '‘': "'", '’': "'",
	'–': "-", '—': "-", '−': "-", '×': "*", '÷': "/", '≤': "<=", '≥': ">=", '≠': "!=", '…': "...", '→': "->",
	'；': ";", '，': ",", '（': "(", '）': ")", '｛': "{", '｝': "}", '：': ":", '＝': "=", '\u037e': ";",
}

func (l *lexer) strayCharacter() {
	r, size := utf8.DecodeRuneInString(l.text[l.pos:])
	at := span(l.pos, l.pos+size)
	l.pos += size
	// One report a line is enough: the closing quote or the next space is the same mistake.
	if list := l.report.List; len(list) > 0 && list[len(list)-1].Line == l.report.Source.Line(at.Start) {
		return
	}
	switch {
	case r == utf8.RuneError, r == 0:
		l.notUTF8(at)
	case strings.ContainsRune("“”„", r):
		l.pasted(at, `type a straight " instead`, "Java does not accept the curly quote %c", r)
	case strings.ContainsRune("‘’´`", r):
		l.pasted(at, `type a straight ' or " instead`, "Java does not accept the quote %c", r)
	case r == '\u00a0':
		l.pasted(at, "type an ordinary space instead", "this is a non-breaking space, which Java does not accept")
	case unicode.IsSpace(r), !unicode.IsGraphic(r):
		l.pasted(at, "delete it", "there is an invisible character here (%U)", r)
	case r == '\\' && l.byteAt(l.pos) == 'u':
		l.report.Errorf(at, `a \u escape outside quotes and names is not available to bots`).Hint = "type the character itself"
	default:
		d := l.report.Errorf(at, "the character %c has no meaning in Java", r)
		if plain, ok := lookalikes[r]; ok {
			d.Hint = "type " + plain + " instead"
			l.offerCleanUp(d)
		} else if r == '#' {
			d.Hint = "a comment starts with //"
		}
	}
}

func (l *lexer) pasted(at Span, remedy, format string, args ...any) {
	d := l.report.Errorf(at, format, args...)
	d.Hint = "it often comes with pasted text; " + remedy
	if character := l.text[at.Start:at.End]; asTyped(character) != character {
		l.offerCleanUp(d)
	}
}

// Comments and properly quoted text may hold any character, so they are matched whole and stepped over.
var oddCharacter = regexp.MustCompile(`//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'\\?.'|[^\t\n -~]`)

// offerCleanUp gives the first such mistake a fix for them all.
func (l *lexer) offerCleanUp(d *diag.Diagnostic) {
	if !l.offeredCleanUp {
		d.Fix = l.report.Source.Fix("Clean up the paste", span(0, len(l.text)), oddCharacter.ReplaceAllStringFunc(l.text, asTyped))
		d.Fix.Sure, l.offeredCleanUp = true, true
	}
	d.Code = diag.PastedCharacter
}

func asTyped(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	switch plain, alike := lookalikes[r]; {
	case alike:
		return plain
	case unicode.IsSpace(r):
		return " "
	case unicode.Is(unicode.Cf, r):
		return ""
	}
	return text
}
