package tournament

import (
	"errors"
	"fmt"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

// SquadSize is how many digimons a school submits.
const SquadSize = 10

// School is a contestant and the digimons that it picks from.
type School struct {
	Name     string
	Digimons []digiwar.Entrant
}

// Pick is a school's choice for one fight, the active digimon first.
type Pick [2]Choice

// Choice is a digimon, by its index in the school, and the stats keyed in for it.
type Choice struct {
	Digimon int            `json:"digimon"`
	Points  digiwar.Points `json:"points"`
}

// Check refuses a pick that a school of so many digimons cannot make.
func (p Pick) Check(digimons int) error {
	for _, choice := range p {
		if choice.Digimon < 0 || choice.Digimon >= digimons {
			return fmt.Errorf("there is no digimon %d among the school's %d", choice.Digimon+1, digimons)
		}
		if err := choice.Points.Check(); err != nil {
			return err
		}
	}
	if p[0].Digimon == p[1].Digimon {
		return errors.New("the active digimon is also the partner: pick two different digimons")
	}
	return nil
}

// AutoPick draws two different digimons, each with its own stats. The school must have two.
func (s School) AutoPick(seed rng.Seed) Pick {
	stream := seed.Stream(0)
	active := stream.IntN(len(s.Digimons))
	partner := (active + 1 + stream.IntN(len(s.Digimons)-1)) % len(s.Digimons)
	return Pick{{active, s.Digimons[active].Points}, {partner, s.Digimons[partner].Points}}
}

// Fight sets the bout up, ready for digiwar.Play or digiwar.Score. Of the
// tournament's schools, only the bout's two are looked at.
func (b Bout) Fight(settings digiwar.Settings, seed rng.Seed, schools []School, picks [2]Pick) (digiwar.Fight, error) {
	fight := digiwar.Fight{Settings: settings, Seed: seed, First: b.First(seed)}
	for team, pick := range picks {
		digimons := schools[b.Schools[team]].Digimons
		if err := pick.Check(len(digimons)); err != nil {
			return digiwar.Fight{}, fmt.Errorf("%s: %w", b.Names[team], err)
		}
		fight.Teams[team].Name = b.Names[team]
		for i, choice := range pick {
			fight.Teams[team].Digimons[i] = digimons[choice.Digimon]
			fight.Teams[team].Digimons[i].Points = choice.Points
		}
	}
	return fight, fight.Check()
}

// Auto is a tournament that makes its own picks, all from one seed.
type Auto struct {
	*Tournament
	settings digiwar.Settings
	seed     rng.Seed
	schools  []School
}

// NewAuto sets the tournament up and plays nothing yet.
func NewAuto(settings digiwar.Settings, seed rng.Seed, schools []School, legs int) (*Auto, error) {
	names := make([]string, len(schools))
	for i, school := range schools {
		if n := len(school.Digimons); n < len(Pick{}) || n > SquadSize {
			return nil, fmt.Errorf("a school needs 2 to %d digimons, and %.40q has %d", SquadSize, school.Name, n)
		}
		names[i] = school.Name
	}
	t, err := New(names, legs)
	if err != nil {
		return nil, err
	}
	return &Auto{t, settings, seed, schools}, nil
}

// Step plays the next fight. It reports false once there is none.
func (a *Auto) Step() (bool, error) {
	bout, ok := a.Next()
	if !ok {
		return false, nil
	}
	seed := a.seed.Derive(uint64(len(a.results)))
	var picks [2]Pick
	for team, school := range bout.Schools {
		picks[team] = a.schools[school].AutoPick(seed.Derive(uint64(team)))
	}
	fight, err := bout.Fight(a.settings, seed, a.schools, picks)
	if err != nil {
		return false, err
	}
	return true, a.Add(Fought(seed, picks, digiwar.Score(fight)))
}
