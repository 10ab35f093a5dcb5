package java

import (
	"strings"
	"unicode/utf16"

	"botarena/bots/java/internal/diag"
)

// MaxSourceBytes is the size of the largest source file that Compile takes.
const MaxSourceBytes = 256 << 10

// Diagnostic is one mistake. Lines and columns start at 1, and columns count UTF-16 units, as a browser does.
type Diagnostic struct {
	Line   int `json:"line"`
	Column int `json:"column"`
	// EndLine and EndColumn are just past its end.
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn"`
	Message   string `json:"message"`
	// Hint says how to mend it, where that is obvious.
	Hint       string `json:"hint,omitempty"`
	SourceLine string `json:"sourceLine"`
	// UnknownName is the class or variable that could not be found, if that is the mistake.
	UnknownName string `json:"unknownName,omitempty"`
	// Code is the kind of mistake, for programs to read. The manual lists the codes.
	Code string `json:"code"`
	Fix  *Fix   `json:"fix,omitempty"`
}

// Fix is an edit that mends a mistake.
type Fix = diag.Fix

// Format shows the mistake as FILE:LINE:COLUMN: message, then the line with a caret, then the hint.
func (d Diagnostic) Format(file string) string { return diag.Diagnostic(d).Format(file) }

// CompileError is a file's mistakes, in order. There is at least one.
type CompileError struct {
	File        string       `json:"file"`
	Diagnostics []Diagnostic `json:"diagnostics"`
	// Outline is as much as could be read.
	Outline Outline `json:"outline"`
}

// Error formats each mistake.
func (e *CompileError) Error() string {
	var text strings.Builder
	for _, mistake := range e.Diagnostics {
		text.WriteString(mistake.Format(e.File))
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func (p *Program) lines() []string { return strings.Split(p.text, "\n") }

// refuse reports a whole line of a program that compiles but cannot do what was asked of it.
func (p *Program) refuse(line int, message, hint string) error {
	lines := p.lines()
	text := lines[min(line, len(lines))-1]
	indent := len(text) - len(strings.TrimLeft(text, " \t"))
	return &CompileError{File: p.file, Outline: p.Outline, Diagnostics: []Diagnostic{{
		Line: line, Column: indent + 1, EndLine: line, EndColumn: len(utf16.Encode([]rune(text))) + 1,
		Message: message, Hint: hint, SourceLine: text, Code: "cannot-play",
	}}}
}
