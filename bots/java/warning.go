package java

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/pitfall"
	"botarena/bots/java/internal/syntax"
)

// Warning is about source that compiles, and seldom does what was meant by it.
type Warning struct {
	Diagnostic
	// Doubtful is for code that may well be meant, and is only worth a word after a match that was not won.
	Doubtful bool `json:"doubtful,omitempty"`
}

// Warnings lists the program's likely slips, in the order of its lines.
func (p *Program) Warnings() []Warning {
	source := syntax.NewSource(p.text)
	report := &syntax.Reporter{Source: source}
	warnOfLostCharacters(report)
	if p.Game == Digiwar {
		warnOfUnreadStats(report)
	}
	doubtful := &syntax.Reporter{Source: source}
	compiler.Lock()
	defer compiler.Unlock()
	pitfall.Find(p.typed, report, doubtful)

	var warnings []Warning
	for i, found := range slices.Concat(report.List, doubtful.List) {
		warnings = append(warnings, Warning{Diagnostic(found), i >= len(report.List)})
	}
	slices.SortStableFunc(warnings, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
	return warnings
}

// warnOfLostCharacters finds them in comments. Anywhere else they are errors.
func warnOfLostCharacters(report *syntax.Reporter) {
	const lost = string(utf8.RuneError)
	if at := strings.Index(report.Source.Text, lost); at >= 0 {
		d := report.Errorf(syntax.Span{Start: int32(at), End: int32(at + len(lost))}, "the file was not saved as UTF-8, so each %s stands for a character that could not be read", lost)
		d.Code, d.Hint = diag.NotUTF8, syntax.ResaveHint
	}
}
