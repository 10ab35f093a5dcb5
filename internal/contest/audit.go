package contest

import (
	"reflect"
	"slices"
)

// Audit is a job whose results are known, so that playing it checks them.
type Audit struct {
	Job    Job
	Table  string
	Names  [2]string
	stored *Result
}

// Audits lists each pairing that stands in any of a league's tables, once.
func (c *Contest) Audits() (audits []Audit) {
	sheets, seen := append(slices.Clone(c.kept), c.live()), map[*Result]bool{}
	if c.frozen != nil {
		sheets = append(sheets, c.frozen.sheet)
	}
	for _, s := range sheets {
		setup := c.setup
		setup.Seed = s.seed
		for i, a := range s.players {
			for _, b := range s.players[i+1:] {
				if result := s.results[pairOf(a.entrant, b.entrant)]; result != nil && !seen[result] {
					seen[result] = true
					players := map[string]Player{a.id: playerOf(a.entrant, a.entry), b.id: playerOf(b.entrant, b.entry)}
					audits = append(audits, Audit{Job{setup, players, []Pairing{result.Pairing}}, s.label, [2]string{a.name, b.name}, result})
				}
			}
		}
	}
	return audits
}

// Agrees is whether the job came out as stored. A fault's words may differ between releases.
func (a Audit) Agrees(played *Played) bool {
	again := played.Results[0]
	return again.Score == a.stored.Score && again.Wins == a.stored.Wins && reflect.DeepEqual(again.Worst, a.stored.Worst)
}
