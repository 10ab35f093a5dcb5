package show

import (
	"botarena/engine/record"
	"botarena/internal/direct"
)

// Film is a match, with the length in seconds of each of its cuts.
type Film struct {
	Record  string
	Seconds map[Cut]float64
}

// Cut names how much of a match is shown.
type Cut string

// The cuts.
const (
	// Paced has every turn, and hurries through the quiet ones.
	Paced      Cut = "paced"
	Highlights Cut = "highlights"
	Decider    Cut = "decider"
)

// FilmOf measures a match.
func FilmOf(played *record.Match) Film {
	cuts, seconds := direct.Of(played).Cuts, map[Cut]float64{}
	for cut, shots := range map[Cut][]direct.Shot{Paced: cuts.Paced, Highlights: cuts.Highlights, Decider: cuts.Decider} {
		for _, shot := range shots {
			seconds[cut] += shot.Seconds
		}
	}
	return Film{string(played.Encode()), seconds}
}
