package java

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"botarena/bots/java/internal/syntax"
	"botarena/engine/digiwar"
)

// statsComment is a comment that names a digimon's stats, or seems meant to.
type statsComment struct {
	numbers syntax.Span
	form    statsForm
	points  digiwar.Points
	err     error // why it has no points
}

// statsForm is how closely a comment follows the manual. The closest counts.
type statsForm int

const (
	exact statsForm = iota
	nearMiss
	unreadable
	commentedOut
)

const (
	blank        = `[\t\p{Zs}\p{Cf}]`
	statsLead    = `(?im)(^|/[/*])(?:` + blank + `|[/*@])*stats?`
	statsNumbers = `((?:\d+ *; *){6}\d+|-?\d(?:(?:[-\d,.]|` + blank + `)*\d)?)`
)

var (
	// A comment that goes on in words, such as "// stats: see below", is not one of these.
	statsInComment = regexp.MustCompile(statsLead + `(?:` + blank + `|[:：=(\[{])+` + statsNumbers)
	exactStats     = regexp.MustCompile(`(?i)^//+\s*stats\s*:\s*[-\d][-\d,.\s]*$`)
	numberGap      = regexp.MustCompile(blank + `*[,;]` + blank + `*|` + blank + `+`)
	labelledStats  = regexp.MustCompile(statsLead + `\b.*\d.*,.*\d`)
)

// statsComments lists them with the one that counts, if any does, first.
func statsComments(source *syntax.Source) (found []statsComment) {
	for _, comment := range syntax.Comments(source) {
		text := source.Text[comment.Start:comment.End]
		at := statsInComment.FindStringSubmatchIndex(text)
		if at == nil {
			if labelledStats.MatchString(text) {
				found = append(found, statsComment{numbers: comment, form: unreadable})
			}
			continue
		}
		c := statsComment{numbers: syntax.Span{Start: comment.Start + int32(at[4]), End: comment.Start + int32(at[5])}, form: nearMiss}
		switch inner := text[2:at[4]]; {
		case strings.Contains(inner, "//") && (text[1] == '*' || strings.HasPrefix(strings.TrimSpace(inner), "//")):
			c.form = commentedOut
		case exactStats.MatchString(text[at[0]:at[5]]):
			c.form = exact
		}
		c.points, c.err = digiwar.ParsePoints(numberGap.ReplaceAllString(text[at[4]:at[5]], ","))
		if c.err != nil && c.form == nearMiss {
			c.form = unreadable
		}
		found = append(found, c)
	}
	slices.SortStableFunc(found, func(a, b statsComment) int { return cmp.Compare(a.form, b.form) })
	return found
}

func (c statsComment) counts() bool { return c.form <= nearMiss }

var statsHint = "write it like // stats: " + digiwar.DefaultPoints.String()

// Points reads the `// stats:` comment, and gives the default without one. Any error is a *CompileError.
func (p *Program) Points() (digiwar.Points, error) {
	source := syntax.NewSource(p.text)
	comments := statsComments(source)
	if len(comments) == 0 || !comments[0].counts() || p.accepted && comments[0].err != nil {
		return digiwar.DefaultPoints, nil
	}
	c := comments[0]
	if c.err != nil {
		return c.points, p.refuse(source.Line(c.numbers.Start), c.err.Error(), statsHint)
	}
	return c.points, nil
}

// WithPoints is a source with other numbers in its stats comment, or with a new one at the top.
func WithPoints(text string, points digiwar.Points) string {
	source := syntax.NewSource(text)
	if comments := statsComments(source); len(comments) > 0 && comments[0].counts() {
		at := comments[0].numbers
		return source.Text[:at.Start] + points.String() + source.Text[at.End:]
	}
	return "// stats: " + points.String() + "\n" + source.Text
}

// UnreadStats is the code of a Warning about a stats comment that does not count.
const UnreadStats = "unread-stats"

// warnOfUnreadStats says why each stats comment that does not count is passed over.
func warnOfUnreadStats(report *syntax.Reporter) {
	comments := statsComments(report.Source)
	for i, c := range comments {
		var message, hint string
		switch live := comments[0].counts(); {
		case i == 0 && live, live && !c.counts():
			continue
		case live:
			message, hint = fmt.Sprintf("these stats are not read, as those on line %d count", report.Source.Line(comments[0].numbers.Start)), "keep one"
		case c.form == commentedOut:
			message, hint = "these stats are commented out, so the digimon has the default ones", statsHint
		default:
			message, hint = "these stats are not seven whole numbers, so the digimon has the default ones", statsHint
		}
		d := report.Errorf(c.numbers, "%s", message)
		d.Code, d.Hint = UnreadStats, hint
	}
}
