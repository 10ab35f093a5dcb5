//go:build !starter

package game

import "botarena/engine/record"

// Summariser is a Game that can sum up its matches.
type Summariser interface {
	Summarise(played *record.Match) Summary
}

// Summary is a finished match in figures, for a student who wants to know why it was lost.
type Summary struct {
	Tallies []Tally `json:"tallies"`
	// Advice names each side's likely mistakes, the gravest first.
	Advice [2][]string `json:"advice"`
	// Flights are a duel's, in the order in which the stage numbers them.
	Flights []Flight `json:"flights,omitempty"`
}

// Tally is one figure for each side.
type Tally struct {
	Label  string     `json:"label"`
	Values [2]float64 `json:"values"`
	advice string
}

// Advising has advice for a side whose value is not 0, where that is always a mistake.
func (t Tally) Advising(advice string) Tally {
	t.advice = advice
	return t
}

// SummaryOf lists the tallies, with the advice that follows from them.
func SummaryOf(tallies ...Tally) Summary {
	summed := Summary{Tallies: append([]Tally{}, tallies...), Advice: [2][]string{{}, {}}}
	for _, counted := range tallies {
		for side, value := range counted.Values {
			if value != 0 && counted.advice != "" {
				summed.Advice[side] = append(summed.Advice[side], counted.advice)
			}
		}
	}
	return summed
}

// Flight is what became of one rocket.
type Flight struct {
	Side  int `json:"side"`
	Slot  int `json:"slot"`
	Fired int `json:"fired"`
	// Path is an arrow for each move as it looks on screen.
	Path string `json:"path"`
	Fate string `json:"fate"`
}
