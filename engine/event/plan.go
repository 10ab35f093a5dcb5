package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"botarena/engine/match"
	"botarena/engine/tournament"
)

// Plan sets a school's secret picks for any fights of its next game that have not been
// called, in place of those that it had. Such a fight waits for the organiser's Draw.
type Plan struct {
	School int `json:"school"`
	// Fixture is that of the school's Desk, so that a form left open cannot pick for a later game.
	Fixture int       `json:"fixture"`
	Picks   []Planned `json:"picks"`
}

// Planned is the pick for one fight.
type Planned struct {
	// Fight counts the game's fights from 1.
	Fight int `json:"fight"`
	// Pick is nil to leave the fight without one.
	Pick      *tournament.Pick `json:"pick"`
	Confirmed [2]Fingerprint   `json:"confirmed"`
}

func (plan *Plan) apply(e *Event) (string, error) {
	p, err := e.picker(plan.School)
	switch {
	case err != nil:
		return "", err
	case plan.Fixture != p.fixture:
		return "", fmt.Errorf("that is no longer the next game of %s: pick again", p.title)
	case len(plan.Picks) == 0 || len(plan.Picks) > p.bout.LastFight():
		return "", fmt.Errorf("this game takes picks for up to %s", match.Count(p.bout.LastFight(), "fight"))
	}
	locks := make([]*lock, len(plan.Picks))
	for i, planned := range plan.Picks {
		switch {
		case planned.Fight < 1 || planned.Fight > p.bout.LastFight():
			return "", fmt.Errorf("this game has no fight %d", planned.Fight)
		case planned.Fight < p.fight:
			return "", fmt.Errorf("fight %d has been called, so its pick cannot change", planned.Fight)
		case planned.Pick != nil:
			if locks[i], err = p.lock(planned.Fight, *planned.Pick, planned.Confirmed); err != nil {
				return "", err
			}
			locks[i].planned = true
		}
	}
	for i, planned := range plan.Picks {
		if delete(e.locks, p.slotFor(planned.Fight)); locks[i] != nil {
			e.locks[locks[i].slot] = locks[i]
		}
	}
	e.plans[len(e.lines)] = locks
	return fmt.Sprintf("%s set its picks for %s of %s.", p.title, match.Count(len(locks), "fight"), versus(p.bout)), nil
}

// discreetLines is the steps without the planned picks that were neither called nor are to be kept.
func (e *Event) discreetLines(keep func(*lock) bool) [][]byte {
	lines := slices.Clone(e.lines)
	for line, locks := range e.plans {
		var written step[Plan]
		err := json.Unmarshal(lines[line], &written)
		for i, l := range locks {
			if l != nil && !l.called && !keep(l) {
				written.With.Picks[i] = Planned{Fight: l.fight}
			}
		}
		var unwritable error
		if lines[line], unwritable = json.Marshal(written); errors.Join(err, unwritable) != nil {
			panic(fmt.Sprintf("a step that was written once cannot be again: %v", errors.Join(err, unwritable)))
		}
	}
	return lines
}

// awaitsCall is false for a pick that was replaced, or whose game ended first.
func (e *Event) awaitsCall(l *lock) bool {
	p, err := e.picker(l.school)
	return err == nil && e.locks[l.slot] == l && l.fixture >= p.fixture
}
