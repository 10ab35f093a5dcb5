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

// slot is one school's place in one fight.
type slot struct{ fixture, fight, school int }

// lock holds on to its submission, so that a later one cannot change a pick.
type lock struct {
	slot
	from                     *submission
	pick                     tournament.Pick
	planned, rematch, called bool
}

func (l *lock) file(place int) File { return l.from.Files[l.pick[place].Digimon] }

// picker is a school with a fight ahead of it, and what it picks from.
type picker struct {
	// slot is the first fight that has not been called.
	slot
	bout  tournament.Bout
	title string      // its name in a sentence
	from  *submission // nil if it has none that counts
}

func (e *Event) picker(index int) (picker, error) {
	school, err := e.school(index)
	if err != nil {
		return picker{}, err
	}
	if e.tournament == nil {
		return picker{}, e.need(Picking)
	}
	fixture, bout, playing := e.tournament.NextFor(index)
	if !playing {
		return picker{}, fmt.Errorf("%s has no game to pick for", school)
	}
	p := picker{slot{fixture, bout.Number, index}, bout, school.String(), e.counting(school)}
	if e.pending != nil && slices.Contains(e.pending.bout.Schools[:], index) {
		p.fight++
	}
	return p, nil
}

// duePicker is the school on one team of the next fight.
func (e *Event) duePicker(team int) (picker, error) {
	if err := e.need(Picking); err != nil {
		return picker{}, err
	}
	if team != 0 && team != 1 {
		return picker{}, fmt.Errorf("a team is 0 or 1, not %d", team)
	}
	bout, _ := e.tournament.Next()
	return e.picker(bout.Schools[team])
}

func (p picker) checkSubmitted() error {
	if p.from == nil {
		return fmt.Errorf("%s has no submission that counts: take one in, or record a no-show", p.title)
	}
	return nil
}

func (p picker) slotFor(fight int) slot { return slot{p.fixture, fight, p.school} }

func (p picker) lock(fight int, pick tournament.Pick, confirmed [2]Fingerprint) (*lock, error) {
	if err := cmp.Or(p.checkSubmitted(), pick.Check(tournament.SquadSize)); err != nil {
		return nil, err
	}
	for place, choice := range pick {
		if p.from.views[choice.Digimon].SHA256 != confirmed[place] {
			return nil, fmt.Errorf("the fingerprints confirmed are not those of the submission that counts for %s: pick again", p.title)
		}
	}
	return &lock{slot: p.slotFor(fight), from: p.from, pick: pick, rematch: p.bout.Rematch}, nil
}

// dueLocks are the picks for the next fight, until it is called.
func (e *Event) dueLocks() (locks [2]*lock) {
	for team := range locks {
		if e.tournament == nil || e.pending != nil {
			break
		}
		if bout, due := e.tournament.Next(); due {
			p, _ := e.picker(bout.Schools[team])
			locks[team] = e.locks[p.slot]
		}
	}
	return locks
}

// callsItself is whether both schools have picked fight by fight, which needs no word from the organiser.
func (e *Event) callsItself() bool {
	locks := e.dueLocks()
	return !slices.ContainsFunc(locks[:], func(l *lock) bool { return l == nil || l.planned })
}

func (l *Lock) apply(e *Event) (string, error) {
	p, err := e.duePicker(l.Team)
	if err != nil {
		return "", err
	}
	locked, err := p.lock(p.fight, l.Pick, l.Confirmed)
	if err != nil {
		return "", err
	}
	if e.locks[p.slot] != nil {
		return "", fmt.Errorf("%s has already locked its pick", p.title)
	}
	e.locks[p.slot] = locked
	return fmt.Sprintf("%s confirmed its fingerprints and locked its pick.", p.title), nil
}

// Unlock takes a Lock back, as long as the fight has not been called.
type Unlock struct {
	Team int `json:"team"`
}

func (u *Unlock) apply(e *Event) (string, error) {
	p, err := e.duePicker(u.Team)
	if err != nil {
		return "", err
	}
	if l := e.locks[p.slot]; l == nil || l.planned {
		return "", errors.New("that school has not locked a pick for this fight alone")
	}
	delete(e.locks, p.slot)
	return fmt.Sprintf("%s took its pick back.", p.title), nil
}

// AutoPick is PickFor the school on one team of the next fight.
func (e *Event) AutoPick(team int, seed rng.Seed) (tournament.Pick, error) {
	p, err := e.duePicker(team)
	if err != nil {
		return tournament.Pick{}, err
	}
	return e.PickFor(p.school, seed)
}

// PickFor is "pick for me": two digimons drawn by the seed, with their own stats.
// It passes over those that faulted in their trial, as long as two did not.
func (e *Event) PickFor(school int, seed rng.Seed) (tournament.Pick, error) {
	p, err := e.picker(school)
	if err = cmp.Or(err, p.checkSubmitted()); err != nil {
		return tournament.Pick{}, err
	}
	from := p.from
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
