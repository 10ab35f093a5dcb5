package event

import "strings"

// LetterParts is a letter to a school, for a screen to lay out.
type LetterParts struct {
	Verdict  string   `json:"verdict"`
	Findings []string `json:"findings"`
}

// PartsOf reads a letter as an event stores it: a verdict, then each finding on a line that starts with a dash.
func PartsOf(letter string) LetterParts {
	parts := strings.Split(strings.TrimSpace(letter), "\n- ")
	return LetterParts{parts[0], parts[1:]}
}
