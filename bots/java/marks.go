package java

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"botarena/bots/java/internal/syntax"
)

// MaxMarks is how many constants of one file can be marked for tuning.
const MaxMarks = 12

// Mark is a number that a comment such as `// tune: 0..100` offers for tuning.
type Mark struct {
	Name string
	Line int
	// Whole is set for an int or a long.
	Whole            bool
	Value, Low, High decimal.Decimal

	literal syntax.Span
	suffix  string
}

const (
	markHint  = "write it like static final int BLOCK = 50; // tune: 0..100"
	markBound = `([-+]?(?:\d[\d_]{0,14}(?:\.\d{1,9})?|\.\d{1,9}))[lfd]?`
)

var (
	// A comment that goes on in words, such as "// tune this later", is not a mark.
	markLead  = regexp.MustCompile(`(?i)(?:^/[/*]+` + blank + `*tune` + blank + `*[:：=]?|\btune` + blank + `*[:：])(?:` + blank + `|[(\[])*([-+.\d].*)`)
	markRange = regexp.MustCompile(`(?i)^` + markBound + blank + `*(?:\.\.\.?|…|to)` + blank + `*` + markBound + `(?:$|[^\w.]|\.$|\.\s)`)
	marked    = regexp.MustCompile(`\b(int|long|double|float)\s+([\pL\pN_$]+)\s*=\s*([-+]?\s*[\d.](?:[eE][-+]|[\w.]){0,40})\s*;\s*$`)
)

// Marks reads the tuning comments. Each follows its declaration on the line, or stands alone on the line above.
// Any error is a *CompileError.
func (p *Program) Marks() (marks []Mark, err error) {
	source := syntax.NewSource(p.text)
	comments := syntax.Comments(source)
	code := withoutComments(source.Text, comments)
	for _, comment := range comments {
		text := source.Text[comment.Start:comment.End]
		at := markLead.FindStringSubmatchIndex(text)
		if at == nil {
			continue
		}
		from, to := strings.LastIndexByte(code[:comment.Start], '\n')+1, int(comment.Start)
		if strings.TrimSpace(code[from:to]) == "" {
			if strings.Contains(text[2:at[2]], "//") {
				continue // its whole line has been commented out
			}
			from = endOfLine(code, int(comment.End))
			to = endOfLine(code, from+1)
		}
		mark, problem := readMark(code[:to], from, text[at[2]:at[3]])
		switch {
		case problem != "":
		case slices.ContainsFunc(marks, func(other Mark) bool { return other.Name == mark.Name }):
			problem = mark.Name + " is marked twice: each number to tune needs one mark, and a name of its own"
		case len(marks) == MaxMarks:
			problem = fmt.Sprintf("at most %d numbers can be tuned at once", MaxMarks)
		}
		if problem != "" {
			return nil, p.refuse(source.Line(comment.Start), problem, markHint)
		}
		mark.Line = source.Line(mark.literal.Start)
		marks = append(marks, mark)
	}
	return marks, nil
}

func endOfLine(text string, from int) int {
	if length := strings.IndexByte(text[min(from, len(text)):], '\n'); length >= 0 {
		return from + length
	}
	return len(text)
}

// withoutComments has spaces in their place.
func withoutComments(text string, comments []syntax.Span) string {
	code := []byte(text)
	for _, comment := range comments {
		if text[comment.Start+1] == '*' {
			comment.End = min(comment.End+2, int32(len(text)))
		}
		for i := comment.Start; i < comment.End; i++ {
			if code[i] != '\n' {
				code[i] = ' '
			}
		}
	}
	return string(code)
}

// readMark reads the declaration that ends the code, and the range that the comment gives it.
func readMark(code string, from int, bounds string) (mark Mark, problem string) {
	const noNumber = "a tune comment belongs after one int or double that is set to a plain number"
	at := marked.FindStringSubmatchIndex(code[from:])
	if at == nil {
		return mark, noNumber
	}
	part := func(n int) string { return code[from+at[2*n] : from+at[2*n+1]] }
	mark = Mark{Name: part(2), Whole: part(1) == "int" || part(1) == "long", literal: syntax.Span{Start: int32(from + at[6]), End: int32(from + at[7])}}
	mark.suffix = map[string]string{"long": "L", "float": "f"}[part(1)]
	literal := strings.Join(strings.Fields(strings.ReplaceAll(part(3), "_", "")), "")
	if n, err := strconv.ParseInt(strings.TrimRight(literal, "lL"), 0, 64); err == nil {
		mark.Value = decimal.NewFromInt(n)
	} else if x, err := strconv.ParseFloat(strings.TrimRight(literal, "fFdD"), 64); err == nil {
		mark.Value = decimal.NewFromFloat(x)
	} else {
		return mark, noNumber
	}
	ends := markRange.FindStringSubmatch(bounds)
	if ends == nil {
		return mark, "this range is not two numbers with two dots between them"
	}
	mark.Low, mark.High = decimal.RequireFromString(strings.ReplaceAll(ends[1], "_", "")), decimal.RequireFromString(strings.ReplaceAll(ends[2], "_", ""))
	switch {
	case !mark.Low.LessThan(mark.High):
		return mark, fmt.Sprintf("this range must go up, and %s is not below %s", mark.Low, mark.High)
	case mark.Whole && (!mark.Low.IsInteger() || !mark.High.IsInteger()):
		return mark, mark.Name + " is a whole number, so its range must be whole numbers too"
	case decimal.Max(mark.Low.Abs(), mark.High.Abs()).GreaterThan(decimal.NewFromInt(math.MaxInt32)):
		return mark, fmt.Sprintf("a range must stay within %d of 0", math.MaxInt32)
	}
	return mark, ""
}

// WithValues is the source with a value for each of its Marks. One that is unchanged keeps its spelling.
func (p *Program) WithValues(marks []Mark, values []decimal.Decimal) string {
	text := p.text
	for i, mark := range slices.Backward(marks) {
		if values[i].Equal(mark.Value) {
			continue
		}
		literal := values[i].String()
		if !mark.Whole && values[i].IsInteger() {
			literal += ".0"
		}
		text = text[:mark.literal.Start] + literal + mark.suffix + text[mark.literal.End:]
	}
	return text
}
