package event

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"botarena/engine/match"
	"botarena/engine/tournament"
)

// settlement is one result of the tournament, with what led to it.
type settlement struct {
	result tournament.Result
	// bout is the one that was due at the time.
	bout  tournament.Bout
	fight *fight // nil for a no-show or a withdrawal
}

func (e *Event) settle(result tournament.Result, fight *fight) error {
	bout, _ := e.tournament.Next()
	if err := e.tournament.Add(result); err != nil {
		return err
	}
	e.settled = append(e.settled, settlement{result, bout, fight})
	return nil
}

// Begin is the sealed fight starting in the hall. From then on anyone may have its record.
type Begin struct{}

func (*Begin) apply(e *Event) (string, error) {
	if err := e.need(Sealed); err != nil {
		return "", err
	}
	if e.pending.begun {
		return "", errors.New("the fight has begun already")
	}
	e.pending.begun = true
	return fmt.Sprintf("Started %s.", describe(e.named(e.pending.bout))), nil
}

// Shown counts the sealed fight, now that the hall has seen its end.
type Shown struct{}

func (*Shown) apply(e *Event) (string, error) {
	if err := e.need(Sealed); err != nil {
		return "", err
	}
	shown := e.pending
	picks := [2]tournament.Pick{shown.locks[0].pick, shown.locks[1].pick}
	if err := e.settle(tournament.Fought(shown.seed, picks, shown.result.Outcome), shown); err != nil {
		return "", err
	}
	e.pending = nil
	bout := e.named(shown.bout)
	return fmt.Sprintf("Result of %s: %s.", describe(bout), verdict(bout, shown.result)), nil
}

func verdict(bout tournament.Bout, fought *Fought) string {
	if fought.Outcome.Winner == nil {
		return "a tie"
	}
	return fmt.Sprintf("%s won (%s)", match.Isolate(bout.Names[*fought.Outcome.Winner]), fought.Outcome.Reason)
}

// NoShow ends the game that is due, against one of its schools or both.
type NoShow struct {
	Schools []int `json:"schools"`
}

func (n *NoShow) apply(e *Event) (string, error) {
	if err := e.need(Picking); err != nil {
		return "", err
	}
	if err := e.settle(tournament.Result{NoShow: slices.Compact(slices.Sorted(slices.Values(n.Schools)))}, nil); err != nil {
		return "", err
	}
	return fmt.Sprintf("Recorded %s.", e.lastSettled()), nil
}

// Withdraw has a school lose every game that it has not finished.
type Withdraw struct {
	School int `json:"school"`
}

func (w *Withdraw) apply(e *Event) (string, error) {
	school, err := e.school(w.School)
	if err = cmp.Or(e.need(Picking), err); err != nil {
		return "", err
	}
	if slices.ContainsFunc(e.settled, func(s settlement) bool { return slices.Contains(s.result.Withdrawn, w.School) }) {
		return "", fmt.Errorf("%s has already withdrawn", school)
	}
	if err := e.settle(tournament.Result{Withdrawn: []int{w.School}}, nil); err != nil {
		return "", err
	}
	return fmt.Sprintf("Recorded %s.", e.lastSettled()), nil
}

func (e *Event) lastSettled() string {
	last := e.settled[len(e.settled)-1]
	var names []string
	for _, school := range slices.Concat(last.result.NoShow, last.result.Withdrawn) {
		names = append(names, e.schools[school].String())
	}
	switch {
	case last.fight != nil:
		return describe(e.named(last.bout))
	case len(last.result.NoShow) > 0:
		return "the no-show of " + strings.Join(names, " and ")
	default:
		return "the withdrawal of " + names[0]
	}
}

// Undo takes back the latest thing that stands: a fight, whether or not it has
// been shown, a no-show, a withdrawal, or else the start. Both schools pick again.
type Undo struct{}

func (*Undo) apply(e *Event) (string, error) {
	what := e.undoable()
	switch {
	case what == "":
		return "", errors.New("there is nothing to undo")
	case e.pending != nil:
		e.pending.undone, e.pending = true, nil
	case len(e.settled) > 0:
		if last := e.settled[len(e.settled)-1]; last.fight != nil {
			last.fight.undone = true
		}
		e.settled = e.settled[:len(e.settled)-1]
		e.rebuildTournament()
	default:
		e.tournament = nil
	}
	// Plans for later fights stand. Who is in a rematch may change.
	maps.DeleteFunc(e.locks, func(_ slot, l *lock) bool { return !l.planned || l.rematch || e.tournament == nil })
	return fmt.Sprintf("Undid %s.", what), nil
}

// undoable says what Undo would take back.
func (e *Event) undoable() string {
	switch {
	case e.pending != nil:
		return "the picks and the seed for " + describe(e.named(e.pending.bout))
	case len(e.settled) > 0:
		return e.lastSettled()
	case e.tournament != nil:
		return "the start of the tournament"
	default:
		return ""
	}
}

func (e *Event) rebuildTournament() {
	saved := tournament.Saved{Version: tournament.Version, Schools: e.names(), Legs: e.setup.Legs, Scoring: e.scoring}
	for _, settled := range e.settled {
		saved.Results = append(saved.Results, settled.result)
	}
	rebuilt, err := tournament.Restore(saved)
	if err != nil {
		panic(fmt.Sprintf("results that were taken once are refused: %v", err))
	}
	e.tournament = rebuilt
}
