package show

import (
	"botarena/engine/record"
	"botarena/internal/direct"
)

// Film is a match, with the length in seconds of each of its cuts.
type Film struct {
	Record string
	// Winner is an entrant's name, or empty for a tie.
	Winner  string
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
	film := Film{Record: string(played.Encode()), Seconds: seconds}
	if story := played.Replay.Story(); story.Winner != nil {
		film.Winner = story.Sides[*story.Winner]
	}
	return film
}

// mostTakes bounds the matches that are played to find one for a pairing.
const mostTakes = 6

// film is the first of a pairing's matches that its winner won, so that what the hall sees
// agrees with the table. Failing that, it is the first.
func (p *planner) film(pairing int) (Film, error) {
	if film, filmed := p.films[pairing]; filmed {
		return film, nil
	}
	met, winner := p.Pairings[pairing], 0
	if met.Means[1] > met.Means[0] {
		winner = 1
	}
	for number := range min(mostTakes, p.Matches) {
		film, err := p.Film(pairing, number)
		if err != nil {
			return Film{}, err
		}
		agrees := met.Means[0] == met.Means[1] || film.Winner == p.Entrants[met.Entrants[winner]].Name
		if agrees || number == 0 {
			p.films[pairing] = film
		}
		if agrees {
			break
		}
	}
	return p.films[pairing], nil
}
