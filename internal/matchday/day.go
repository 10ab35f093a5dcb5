// Package matchday runs a Digiwar event for whoever keeps it: a browser's worker, or a
// host. It adds what engine/event leaves out: the clock, chance and running code.
package matchday

import (
	"errors"
	"slices"
	"sync"
	"time"

	"botarena/engine/event"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

// World is what a Day is handed.
type World struct {
	Now       func() time.Time
	FreshSeed func() rng.Seed
	Referee   Referee
}

// Day is an open event. It is safe for concurrent use, and holds nobody up while its Referee works.
type Day struct {
	world World
	mutex sync.Mutex
	event *event.Event
}

// Open takes the event over.
func Open(opened *event.Event, world World) *Day { return &Day{world: world, event: opened} }

// Read answers a question about the event as it stands.
func Read[Answer any](d *Day, ask func(*event.Event) (Answer, error)) (Answer, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return ask(d.event)
}

// Take takes a step. Storing it is for whoever keeps the event.
func (d *Day) Take(action event.Action) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.take(action)
}

func (d *Day) take(action event.Action) error {
	_, err := d.event.Do(d.world.Now().UTC().Truncate(time.Second), action)
	return err
}

// Step is one that is the organiser's to take. One field is set. The other steps carry
// what only the engine may decide, so each has a method.
type Step struct {
	Setup        *event.Setup        `json:"setup,omitempty"`
	AddSchool    *event.AddSchool    `json:"addSchool,omitempty"`
	RenameSchool *event.RenameSchool `json:"renameSchool,omitempty"`
	RemoveSchool *event.RemoveSchool `json:"removeSchool,omitempty"`
	Mark         *event.Mark         `json:"mark,omitempty"`
	Move         *event.Move         `json:"move,omitempty"`
	Lock         *event.Lock         `json:"lock,omitempty"`
	Unlock       *event.Unlock       `json:"unlock,omitempty"`
	Plan         *event.Plan         `json:"plan,omitempty"`
	NoShow       *event.NoShow       `json:"noShow,omitempty"`
	Withdraw     *event.Withdraw     `json:"withdraw,omitempty"`
	Start        bool                `json:"start,omitempty"`
	Begin        bool                `json:"begin,omitempty"`
	Shown        bool                `json:"shown,omitempty"`
	Undo         bool                `json:"undo,omitempty"`
}

// Do takes the organiser's step.
func (d *Day) Do(s Step) error {
	type choice struct {
		chosen bool
		action event.Action
	}
	chosen := slices.DeleteFunc([]choice{
		{s.Setup != nil, s.Setup}, {s.AddSchool != nil, s.AddSchool}, {s.RenameSchool != nil, s.RenameSchool},
		{s.RemoveSchool != nil, s.RemoveSchool}, {s.Mark != nil, s.Mark}, {s.Move != nil, s.Move},
		{s.Lock != nil, s.Lock}, {s.Unlock != nil, s.Unlock}, {s.Plan != nil, s.Plan},
		{s.NoShow != nil, s.NoShow}, {s.Withdraw != nil, s.Withdraw},
		{s.Start, &event.Start{}}, {s.Begin, &event.Begin{}}, {s.Shown, &event.Shown{}}, {s.Undo, &event.Undo{}},
	}, func(c choice) bool { return !c.chosen })
	if len(chosen) != 1 {
		return errors.New("name one step that is the organiser's to take")
	}
	return d.Take(chosen[0].action)
}

// Call reveals both picks of the next fight, and draws its seed.
func (d *Day) Call() error { return d.Take(&event.Draw{Seed: d.world.FreshSeed()}) }

// WorkOut plays the fight that has been called, and seals it. If that was done or undone meanwhile, it does nothing.
func (d *Day) WorkOut() error {
	matchup, err := Read(d, (*event.Event).Matchup)
	if err != nil {
		return err
	}
	fought, err := d.world.Referee.Play(matchup)
	if err != nil {
		return err
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if still, err := d.event.Matchup(); err == nil && still.Seed == matchup.Seed {
		return d.take(fought)
	}
	return nil
}

// PickFor is "pick for me".
func (d *Day) PickFor(school int) (tournament.Pick, error) {
	return Read(d, func(e *event.Event) (tournament.Pick, error) { return e.PickFor(school, d.world.FreshSeed()) })
}
