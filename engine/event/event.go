// Package event is a Digiwar match day: the schools and their submissions, the
// secret picks, and the tournament. An event is its list of steps, and nothing
// is ever taken off that list, so saving it is appending one line and an undo is
// a step like any other.
//
//	day := event.New()
//	line, err := day.Do(now, &event.AddSchool{Name: "Northfield"})
//	view := day.View()
package event

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"botarena/engine/digiwar"
	"botarena/engine/tournament"
)

// Event is the state after some steps.
type Event struct {
	lines [][]byte
	size  int
	log   []Entry
	// edition is that of the rules which the steps are held to.
	edition int

	setup    Setup
	schools  []*school
	refusals []Refuse

	tournament *tournament.Tournament // nil before the start
	scoring    tournament.Scoring
	locks      map[slot]*lock
	// plans has the picks of each Plan, by its line.
	plans   map[int][]*lock
	called  int    // counts the draws
	pending *fight // drawn, and not yet shown to the hall
	// settled runs beside the tournament's results.
	settled []settlement
	// fought has every fight that was worked out, even those undone.
	fought []*fight
}

// Entry is a step in words. It gives away neither a pick nor an unseen result.
type Entry struct {
	At   time.Time `json:"at"`
	Text string    `json:"text"`
}

// New is an event with the contest's own settings and no schools.
func New() *Event {
	return &Event{
		edition: firstEdition, locks: map[slot]*lock{}, plans: map[int][]*lock{},
		setup: Setup{Title: "Digiwar", Legs: tournament.MaxLegs, Settings: digiwar.DefaultSettings()},
	}
}

// Action is what a step does.
type Action interface {
	// apply changes nothing if it refuses, and otherwise says what it did.
	apply(e *Event) (string, error)
}

// actions names each action as the file does.
var actions = map[string]Action{
	"setup": new(Setup), "addSchool": new(AddSchool), "renameSchool": new(RenameSchool), "removeSchool": new(RemoveSchool),
	"submit": new(Submit), "refuse": new(Refuse), "mark": new(Mark), "start": new(Start),
	"lock": new(Lock), "unlock": new(Unlock), "draw": new(Draw), "fought": new(Fought), "shown": new(Shown),
	"noShow": new(NoShow), "withdraw": new(Withdraw), "undo": new(Undo),
	"move": new(Move), "plan": new(Plan), "begin": new(Begin),
}

// The editions of the rules. The first step that a release takes in an event names its
// edition, so the steps before it mean what they meant when they were taken.
const (
	firstEdition = 1
	// edition 2 matches a package to a school by whole words, and scores withdrawals at once.
	edition = 2
)

type step[With any] struct {
	At      time.Time `json:"at"`
	Edition int       `json:"edition,omitempty"`
	Do      string    `json:"do"`
	With    With      `json:"with"`
}

func nameOf(action Action) string {
	for name, sample := range actions {
		if reflect.TypeOf(sample) == reflect.TypeOf(action) {
			return name
		}
	}
	panic(fmt.Sprintf("%T is missing from the table of actions", action))
}

// Do takes a step, and returns the line of JSON to store for it. The event keeps
// the action. A step that is refused changes nothing.
func (e *Event) Do(at time.Time, action Action) ([]byte, error) {
	if e.edition < edition {
		return e.take(at, edition, action)
	}
	return e.take(at, 0, action)
}

// take raises the event to an edition, unless that is 0.
func (e *Event) take(at time.Time, raised int, action Action) ([]byte, error) {
	line, err := json.Marshal(step[Action]{at, raised, nameOf(action), action})
	if err != nil {
		return nil, err
	}
	size, limit := e.size+len(line)+len(lineBreak), MaxBytes-wrapperBytes
	switch action.(type) {
	case *Submit, *Refuse:
		limit -= fightBytes
	}
	if size > limit {
		return nil, fmt.Errorf("there is no room for this in the event's file, which holds %d MB", MaxBytes>>20)
	}
	before := e.edition
	e.edition = max(before, raised)
	text, err := action.apply(e)
	if err != nil {
		e.edition = before
		return nil, err
	}
	e.lines, e.size, e.log = append(e.lines, line), size, append(e.log, Entry{at, text})
	return line, nil
}

// Apply takes a step that is written as Do writes it.
func (e *Event) Apply(line []byte) ([]byte, error) {
	var read step[json.RawMessage]
	if err := json.Unmarshal(line, &read); err != nil {
		return nil, inPlainWords(err)
	}
	if read.Edition > edition {
		return nil, errors.New("it was taken by a newer version of Bot Arena: update to open it")
	}
	action, err := ParseAction(read.Do, read.With)
	if err != nil {
		return nil, err
	}
	return e.take(read.At, read.Edition, action)
}

// ParseAction reads a step's "do" and "with".
func ParseAction(name string, with []byte) (Action, error) {
	sample, known := actions[name]
	if !known {
		return nil, fmt.Errorf("there is no step called %.40q", name)
	}
	action := reflect.New(reflect.TypeOf(sample).Elem()).Interface().(Action)
	if err := json.Unmarshal(with, action); err != nil {
		return nil, inPlainWords(err)
	}
	return action, nil
}

// Lines is every step so far, as Do returned it. It is not to be changed.
func (e *Event) Lines() [][]byte { return e.lines }

// Stage is what the event is waiting for.
type Stage string

// The stages. Picking to Sealed come round once a fight.
const (
	SettingUp Stage = "setup"   // for Start
	Picking   Stage = "picking" // for each school's Lock, or its Plan and then the organiser's Draw
	Locked    Stage = "locked"  // for Draw
	Drawn     Stage = "drawn"   // for Fought
	Sealed    Stage = "sealed"  // for Shown
	Over      Stage = "over"
)

// Stage is what the event is waiting for.
func (e *Event) Stage() Stage {
	if e.tournament == nil {
		return SettingUp
	}
	switch _, more := e.tournament.Next(); {
	case !more:
		return Over
	case e.pending != nil && e.pending.result != nil:
		return Sealed
	case e.pending != nil:
		return Drawn
	case e.callsItself():
		return Locked
	default:
		return Picking
	}
}

var stageWords = map[Stage]string{
	SettingUp: "the tournament has not started",
	Picking:   "the schools are picking for the next fight",
	Locked:    "both picks are locked",
	Drawn:     "a fight is under way",
	Sealed:    "a fight is under way",
	Over:      "the tournament is over",
}

func (e *Event) need(stage Stage) error {
	if now := e.Stage(); now != stage {
		return errors.New("that cannot be done now: " + stageWords[now])
	}
	return nil
}
