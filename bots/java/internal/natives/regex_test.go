package natives

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func free(int) {}

func TestWhatGoWouldMisreadIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		`(a)\1`:                   "back reference",
		`(a)\12`:                  "back reference",
		`[a-z&&[^aeiou]]`:         "character class inside another",
		`[a[bc]]`:                 "character class inside another",
		`(?=[A-Z])`:               "lookaround",
		`(?<=\d)`:                 "lookaround",
		`a++`:                     "possessive",
		`+`:                       `write \\+`,
		`a)(b`:                    "unexpected )",
		strings.Repeat("a", 2001): "at most 2000 bytes",
		strings.Repeat("(", 101):  "at most 100 deep",
	} {
		if _, err := compilePattern(source, "", free); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %q", source, err, want)
		}
	}
}

func TestSearchCostGrowsWithTheInputAlone(t *testing.T) {
	p, err := compilePattern(`(a+)+b`, "", free)
	if err != nil {
		t.Fatal(err)
	}
	cost := func(length int) (steps int) {
		p.search(utf16.Encode([]rune(strings.Repeat("a", length))), 0, false, func(n int) { steps += n })
		return steps
	}
	if short, long := cost(1000), cost(2000); short < 1000 || long > 2*short {
		t.Errorf("1,000 chars cost %d steps and 2,000 cost %d", short, long)
	}
}

func FuzzMatchesLieWithinTheText(f *testing.F) {
	f.Add(`(\w+)\s*\Q+\E\b|[^\p{Alpha}]$`, "é😀 a +b", 1)
	f.Add(`(?i)(?<x>\u0041{1,3})\R?`, "aA\r\n", 0)
	f.Fuzz(func(t *testing.T, source, input string, from int) {
		p, err := compilePattern(source, "", free)
		if err != nil || from < 0 {
			return
		}
		text := utf16.Encode([]rune(input))
		bounds := p.search(text, from, false, free)
		if bounds != nil && (len(bounds) != 2+2*p.first.NumSubexp() || bounds[0] < from || bounds[1] < bounds[0] || bounds[1] > len(text)) {
			t.Errorf("bounds %v from %d in %d chars", bounds, from, len(text))
		}
	})
}
