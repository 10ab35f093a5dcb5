// Package direct cuts a match as television would: which turns to hurry through, which
// to show again, and what to say of the result. A game supplies a Reading, and the page
// only plays the cuts.
package direct

import (
	"cmp"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rocket"
)

// Story is a match in words, with how to show it.
type Story struct {
	match.Story
	// Why is one sentence on what won the match.
	Why   string `json:"why"`
	Chart Chart  `json:"chart"`
	Cuts  Cuts   `json:"cuts"`
	// Limit is the most turns that the rules allow, which gives nothing away.
	Limit int `json:"limit"`
	// Drama is higher for a match that is more worth showing.
	Drama int `json:"drama"`
}

// Chart is how a match went.
type Chart struct {
	Label string `json:"label"`
	// Lines are each side's figure, from turn 0 on.
	Lines [2][]float64 `json:"lines"`
}

// Cuts are the ways to play a match. Each but the decider ends with the result.
type Cuts struct {
	// Whole keeps to the match's own clock.
	Whole []Shot `json:"whole"`
	// Paced has every turn too, and hurries through the lulls.
	Paced      []Shot `json:"paced"`
	Highlights []Shot `json:"highlights"`
	// Decider is the deciding moment, slowly. It is empty if nothing decided the match.
	Decider []Shot `json:"decider"`
}

// Reading is what a game makes of one of its matches. With the zero Reading a match just plays.
type Reading struct {
	// Tension has an entry for each turn from 0. None may depend on a later turn, or the pace would give that turn away.
	Tension []Tension
	Pace    Pace
	// Keys are the turns that belong in the highlights, in order.
	Keys    []int
	Decider *Decider
	Why     string
	Chart   Chart
	Limit   int
}

// Decider is the turn that decided a match.
type Decider struct {
	Turn int
	// RunUp is how many turns before it belong to it.
	RunUp   int
	Caption string
	// Flight is the rocket whose whole path is drawn, as the stage numbers them.
	Flight *int
}

// Of cuts a match of any game.
func Of(played *record.Match) Story {
	story, reading := played.Replay.Story(), Reading{}
	switch replay := played.Replay.(type) {
	case *rocket.Replay:
		reading = ReadDuel(replay, story)
	case *digiwar.Replay:
		reading = ReadFight(replay, story)
	}
	return Direct(story, reading)
}

// Direct cuts a match as its game reads it.
func Direct(story match.Story, reading Reading) Story {
	film := film{last: len(story.Turns) - 1, turnSeconds: story.TurnSeconds}
	for side, line := range reading.Chart.Lines {
		reading.Chart.Lines[side] = append([]float64{}, line...)
	}
	return Story{
		Story: story,
		Why:   cmp.Or(reading.Why, story.Reason),
		Chart: reading.Chart,
		Limit: max(reading.Limit, film.last),
		Drama: len(reading.Keys) + 2*min(reading.Chart.leadChanges(), mostLeadChanges),
		Cuts: Cuts{
			Whole:      film.paced(Reading{}),
			Paced:      film.paced(reading),
			Highlights: film.highlights(reading),
			Decider:    film.decider(reading.Decider),
		},
	}
}

// A lead that changes hands more often than this is only a close race.
const mostLeadChanges = 3

func (c Chart) leader(turn int) int { return cmp.Compare(c.Lines[0][turn], c.Lines[1][turn]) }

func (c Chart) leadChanges() (changes int) {
	led := 0
	for turn := range c.Lines[0] {
		if leads := c.leader(turn); leads != 0 {
			if leads == -led {
				changes++
			}
			led = leads
		}
	}
	return changes
}

// settled is the turn since which the lead has not changed, and 0 if it never did.
func (c Chart) settled() int {
	turn := len(c.Lines[0]) - 1
	for turn > 0 && c.leader(turn-1) == c.leader(turn) {
		turn--
	}
	return turn
}
