// Package bosses has each game's ladder of opponents. A boss is an ordinary entrant: it sees
// the view that a student's bot sees, and draws on its seat's random numbers.
package bosses

import "botarena/engine/series"

// Boss is an opponent to work up to.
type Boss struct {
	Name string `json:"name"`
	// Team is each member as the command line takes it.
	Team []string `json:"team"`
	// Habit is what anyone can see it do, and Hint points at how to use that.
	Habit string `json:"habit"`
	Hint  string `json:"hint"`
}

// Verdict is what a gauntlet against a boss shows.
type Verdict string

// A boss is beaten only if the whole interval of the bot's result lies above half.
const (
	Beaten   Verdict = "beaten"
	TooClose Verdict = "too close"
	Stands   Verdict = "stands"
)

// Judge takes a bot's result, and the most that a side can score in a match.
func Judge(result series.Estimate, best int) Verdict {
	switch half := float64(best) / 2; {
	case result.Low > half:
		return Beaten
	case result.Mean > half:
		return TooClose
	default:
		return Stands
	}
}
