//go:build !starter

package service

import (
	"regexp"
	"strings"

	"botarena/engine/record"
)

// pitfall is code that compiles, and seldom does what a beginner meant by it.
type pitfall struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
	// Doubtful is for code that may well be meant, and is only worth a word after a match that was not won.
	Doubtful bool `json:"doubtful,omitempty"`
}

// pitfallPattern is looked for in the text, so it names only the games' own members, whose types are known.
type pitfallPattern struct {
	pitfall
	found, unless *regexp.Regexp
}

const statCall = `(?:getOpponent[HM]p|digimonStats\.get\w+)\(\)`

var pitfallPatterns = map[string][]pitfallPattern{
	record.Rocket: {{
		pitfall: pitfall{Message: "this makes a second curSlot, which the game does not read. Write curSlot = without int."},
		found:   regexp.MustCompile(`\bint\s+curSlot\s*[=;]`),
		unless:  regexp.MustCompile(`\b(?:this|super)\.curSlot\b`),
	}, {
		pitfall: pitfall{Message: "a path made with add() is flown backwards, last move first. push() keeps the order.", Doubtful: true},
		found:   regexp.MustCompile(`\b(?:path|route|moves)\.add(?:Last)?\(`),
		unless:  regexp.MustCompile(`\.(?:push|addFirst|reverse)\(`),
	}},
	record.Digiwar: {{
		pitfall: pitfall{Message: "== and equals() do not compare BigDecimals by value. Write a.compareTo(b) == 0."},
		found:   regexp.MustCompile(statCall + `(?:\s*[!=]=|\.equals\()|(?:[!=]=\s*|\.equals\()` + statCall + `\s*[^.\s]`),
	}, {
		pitfall: pitfall{Message: "digimonStats keeps the HP and MP that the fight began with, unless Set up has live stats on.", Doubtful: true},
		found:   regexp.MustCompile(`digimonStats\.get[HM]p\(\)\.(?:compareTo\(|\w+\(\)\s*[<>])`),
		unless:  regexp.MustCompile(`\.hitDigimon\(`),
	}},
}

var commentOrLiteral = regexp.MustCompile(`//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)

// pitfallsIn gives the first place of each kind.
func pitfallsIn(game, source string) []pitfall {
	code := commentOrLiteral.ReplaceAllStringFunc(source, func(text string) string {
		return " " + strings.Repeat("\n", strings.Count(text, "\n"))
	})
	var found []pitfall
	for _, pattern := range pitfallPatterns[game] {
		if at := pattern.found.FindStringIndex(code); at != nil && (pattern.unless == nil || !pattern.unless.MatchString(code)) {
			pattern.Line = 1 + strings.Count(code[:at[0]], "\n")
			found = append(found, pattern.pitfall)
		}
	}
	return found
}
