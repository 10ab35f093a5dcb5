// Package diag describes a mistake in a Java source file as data.
package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Diagnostic is one compile error. Lines and columns start at 1. Columns and
// offsets count UTF-16 units, as a browser's editor does.
type Diagnostic struct {
	Line, Column       int
	EndLine, EndColumn int // just past the end
	Message            string
	Hint               string // how to mend it, or empty
	SourceLine         string // the text of Line

	// UnknownName is the class or variable that could not be found, if that is the mistake.
	UnknownName string

	Code string
	Fix  *Fix
}

// The codes that say more than which pass found the mistake.
const (
	NotUTF8         = "not-utf8"
	PastedCharacter = "pasted-character"
	UnknownName     = "unknown-name"
	MissingImport   = "missing-import"
	Unavailable     = "unavailable"
)

// Fix is an edit that mends a mistake.
type Fix struct {
	Label string `json:"label"`
	// From and To count UTF-16 units in the text as an editor holds it: every line ending is one.
	From   int    `json:"from"`
	To     int    `json:"to"`
	Insert string `json:"insert"`
	// Sure is set if nothing else can have been meant. Such a fix mends all the mistakes of its code.
	Sure bool `json:"sure,omitempty"`
}

// excerptRadius is how many characters of a long line are shown on each side of the caret.
const excerptRadius = 100

// Format writes the diagnostic for a terminal: place, message, the line with a caret, and the hint.
func (d Diagnostic) Format(file string) string {
	line := []rune(d.SourceLine)
	caret := 0
	for units := 1; caret < len(line) && units < d.Column; caret++ {
		units++
		if line[caret] > 0xFFFF {
			units++
		}
	}
	var shown, indent strings.Builder
	for i := max(0, caret-excerptRadius); i < min(len(line), caret+excerptRadius); i++ {
		r, pad := line[i], ' '
		if r == '\t' {
			pad = r
		} else if !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		shown.WriteRune(r)
		if i < caret {
			indent.WriteRune(pad)
		}
	}
	text := fmt.Sprintf("%s:%d:%d: %s\n%s\n%s^\n", file, d.Line, d.Column, d.Message, &shown, &indent)
	if d.Hint != "" {
		text += "hint: " + d.Hint + "\n"
	}
	return text
}
