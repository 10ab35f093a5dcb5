package event

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

// Lock is a school's secret pick for the next fight.
type Lock struct {
	Team int             `json:"team"`
	Pick tournament.Pick `json:"pick"`
	// Confirmed is the fingerprints that the school agreed to, in the pick's order.
	Confirmed [2]Fingerprint `json:"confirmed"`
}

// lock holds on to its submission, so that a later one cannot change a pick.
type lock struct {
	from *submission
	pick tournament.Pick
}

func (l *lock) file(place int) File { return l.from.Files[l.pick[place].Digimon] }

func (l *Lock) apply(e *Event) (string, error) {
	school, from, err := e.picker(l.Team)
	if err = cmp.Or(err, l.Pick.Check(tournament.SquadSize)); err != nil {
		return "", err
	}
	if e.locks[l.Team] != nil {
		return "", fmt.Errorf("%s has already locked its pick", school.name)
	}
	for place, choice := range l.Pick {
		if from.views[choice.Digimon].SHA256 != l.Confirmed[place] {
			return "", fmt.Errorf("the fingerprints confirmed are not those of the submission that counts for %s: pick again", school.name)
		}
	}
	e.locks[l.Team] = &lock{from, l.Pick}
	return fmt.Sprintf("%s confirmed its fingerprints and locked its pick.", school.name), nil
}

// picker is the school on one team of the next fight, and what it picks from.
func (e *Event) picker(team int) (*school, *submission, error) {
	if err := e.need(Picking); err != nil {
		return nil, nil, err
	}
	if team != 0 && team != 1 {
		return nil, nil, fmt.Errorf("a team is 0 or 1, not %d", team)
	}
	bout, _ := e.tournament.Next()
	school := e.schools[bout.Schools[team]]
	from := e.counting(school)
	if from == nil {
		return nil, nil, fmt.Errorf("%s has no submission that counts: take one in, or record a no-show", school.name)
	}
	return school, from, nil
}

// Unlock lets a school pick again, as long as the other has not locked.
type Unlock struct {
	Team int `json:"team"`
}

func (u *Unlock) apply(e *Event) (string, error) {
	if err := e.need(Picking); err != nil {
		return "", err
	}
	if u.Team != 0 && u.Team != 1 || e.locks[u.Team] == nil {
		return "", errors.New("that school has not locked a pick")
	}
	bout, _ := e.tournament.Next()
	e.locks[u.Team] = nil
	return fmt.Sprintf("%s took its pick back.", bout.Names[u.Team]), nil
}

// AutoPick is "pick for me": two digimons drawn by the seed, with their own stats.
// It passes over those that faulted in their trial, as long as two did not.
func (e *Event) AutoPick(team int, seed rng.Seed) (tournament.Pick, error) {
	_, from, err := e.picker(team)
	if err != nil {
		return tournament.Pick{}, err
	}
	candidates := slices.DeleteFunc(slices.Clone(from.Files), func(file File) bool { return file.Fault != "" })
	if len(candidates) < 2 {
		candidates = from.Files
	}
	var squad tournament.School
	for _, file := range candidates {
		squad.Digimons = append(squad.Digimons, digiwar.Entrant{Points: file.Points})
	}
	pick := squad.AutoPick(seed)
	for place, choice := range pick {
		pick[place].Digimon = from.find(candidates[choice.Digimon].Name)
	}
	return pick, nil
}

// lastPick is "same as last fight". It goes by the files' names, as the
// submission may have been replaced since.
func (e *Event) lastPick(school int) *tournament.Pick {
	from := e.counting(e.schools[school])
	for _, settled := range slices.Backward(e.settled) {
		team := slices.Index(settled.bout.Schools[:], school)
		if settled.fight == nil || team < 0 || from == nil {
			continue
		}
		last := settled.fight.locks[team]
		pick := last.pick
		for place := range pick {
			pick[place].Digimon = from.find(last.file(place).Name)
		}
		if pick.Check(len(from.Files)) != nil {
			return nil
		}
		return &pick
	}
	return nil
}
