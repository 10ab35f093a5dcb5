// Package syntax turns the bytes of a Java file into a syntax tree: decoding,
// tokens and a hand-written precedence parser. Any input gives a tree, and
// diagnostics if it is wrong.
package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"botarena/bots/java/internal/diag"
)

// Span is a range of bytes in a Source's text. A node's span is the part that
// a message points at: a call's name, an operator, a statement's keyword.
type Span struct{ Start, End int32 }

// Where returns the span, and so lets a node that embeds one be asked for it.
func (s Span) Where() Span { return s }

// Source is a file's text, with every line ending turned into "\n".
type Source struct {
	Text       string
	lineStarts []int32
}

// Decode reads UTF-8, or UTF-16 with a byte-order mark. A byte that is neither becomes U+FFFD.
func Decode(raw []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	return string(text), err
}

// NewSource wraps decoded text.
func NewSource(text string) *Source {
	return &Source{Text: strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")}
}

// Line returns the number of the line that holds an offset.
func (s *Source) Line(offset int32) int {
	if s.lineStarts == nil {
		start := 0
		for line := range strings.SplitSeq(s.Text, "\n") {
			s.lineStarts = append(s.lineStarts, int32(start))
			start += len(line) + 1
		}
	}
	line, _ := slices.BinarySearch(s.lineStarts, offset+1)
	return line
}

func (s *Source) lineText(line int) string {
	text, _, _ := strings.Cut(s.Text[s.lineStarts[line-1]:], "\n")
	return text
}

func (s *Source) position(offset int32) (line, column int) {
	line, column = s.Line(offset), 1
	for _, r := range s.Text[s.lineStarts[line-1]:offset] {
		column += utf16.RuneLen(r)
	}
	return line, column
}

// Offset is a place as an editor counts it, in UTF-16 units.
func (s *Source) Offset(at int32) int { return len(utf16.Encode([]rune(s.Text[:at]))) }

// Fix makes the edit that puts a text in place of a span.
func (s *Source) Fix(label string, at Span, text string) *diag.Fix {
	return &diag.Fix{Label: label, From: s.Offset(at.Start), To: s.Offset(at.End), Insert: text}
}

// maxDiagnostics is as many as anyone reads.
const maxDiagnostics = 50

// Reporter collects the diagnostics of one source.
type Reporter struct {
	Source *Source
	List   []diag.Diagnostic
	starts []int32 // one diagnostic a place is enough
}

// Full reports whether further diagnostics are dropped, so that their hints need not be worked out.
func (r *Reporter) Full() bool { return len(r.List) >= maxDiagnostics }

// Errorf records a diagnostic. The result is for adding a hint, until the next call.
func (r *Reporter) Errorf(at Span, format string, args ...any) *diag.Diagnostic {
	if r.Full() {
		return &diag.Diagnostic{}
	}
	if slices.Contains(r.starts, at.Start) {
		return &diag.Diagnostic{}
	}
	d := diag.Diagnostic{Message: fmt.Sprintf(format, args...)}
	d.Line, d.Column = r.Source.position(at.Start)
	d.EndLine, d.EndColumn = r.Source.position(at.End)
	d.SourceLine = r.Source.lineText(d.Line)
	r.List, r.starts = append(r.List, d), append(r.starts, at.Start)
	return &r.List[len(r.List)-1]
}
