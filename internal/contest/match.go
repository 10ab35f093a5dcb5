package contest

import (
	"cmp"

	"botarena/engine/record"
	"botarena/internal/refusal"
)

// MatchRef names one match of a table.
type MatchRef struct {
	Table Which `json:"table"`
	// The first of the IDs has the first side in the even Numbers, and the first match is 0.
	IDs    [2]string `json:"ids"`
	Number int       `json:"number"`
}

// MatchJob is the job of playing a league's match again for its record. It holds all that it needs.
type MatchJob struct {
	Setup Setup `json:"setup"`
	// Players and Sides are in the order of the match's sides.
	Players [2]Player              `json:"players"`
	Sides   [2]record.Presentation `json:"sides"`
	Number  int                    `json:"number"`
}

// Match makes the job for a match that has been played. A tournament's are ShownFights.
func (c *Contest) Match(who Audience, ref MatchRef) (MatchJob, error) {
	s, err := c.sheetFor(who, ref.Table)
	if err = cmp.Or(c.needLeague(), err); err != nil {
		return MatchJob{}, err
	}
	a, b := s.player(ref.IDs[0]), s.player(ref.IDs[1])
	if a == nil || b == nil || s.results[pairOf(a.entrant, b.entrant)] == nil || ref.Number < 0 || ref.Number >= 2*c.setup.Duels {
		return MatchJob{}, refusal.New(NotFound, "that match has not been played")
	}
	if ref.Number%2 == 1 {
		a, b = b, a
	}
	job := MatchJob{Setup: c.setup, Number: ref.Number}
	job.Setup.Seed = s.seed
	for i, p := range []*player{a, b} {
		job.Players[i] = playerOf(p.entrant, p.entry)
		job.Sides[i] = record.Presentation{Name: s.nameOf(p), Private: who.hasRightTo(p.id)}
	}
	return job, nil
}
