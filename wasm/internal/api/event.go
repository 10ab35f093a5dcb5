//go:build !starter

package api

import (
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"botarena/bots/roster"
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

// The console has a worker to itself, which holds its event. The page stores the
// lines that each method returns, and opens the event again from them.
func init() {
	method("event.resume", func(params struct{ Lines []string }) (progress, error) {
		resumed, err := event.Resume(params.Lines)
		return adopt(resumed, len(params.Lines), err)
	})
	method("event.import", func(params struct{ File []byte }) (progress, error) {
		imported, err := event.Decode(params.File)
		return adopt(imported, 0, err)
	})
	method("event.rehearse", func(struct{}) (progress, error) {
		demo, err := rehearsal()
		return adopt(demo, 0, err)
	})
	method("event.limits", func(struct{}) (map[string]int, error) {
		return map[string]int{"eventBytes": event.MaxBytes, "submissionBytes": submission.MaxBytes, "entries": submission.MaxEntries}, nil
	})
	stepMethod("event.do", doStep)
	eventMethod("event.submit", takeSubmission)
	stepMethod("event.draw", func(e *event.Event, _ struct{}) error { return do(e, &event.Draw{Seed: freshSeed()}) })
	stepMethod("event.fight", workOutFight)
	eventMethod("event.autoPick", func(e *event.Event, params struct{ Team int }) (tournament.Pick, error) {
		return e.AutoPick(params.Team, freshSeed())
	})
	eventMethod("event.sealed", func(e *event.Event, _ struct{}) (matchView, error) { return viewOf(e.SealedRecord()) })
	eventMethod("event.last", func(e *event.Event, _ struct{}) (matchView, error) { return viewOf(e.LastRecord()) })
	eventMethod("event.papers", func(e *event.Event, _ struct{}) (event.Papers, error) { return e.Papers(), nil })
	eventMethod("event.export", func(e *event.Event, _ struct{}) (string, error) { return string(e.Encode()), nil })
}

var openEvent struct {
	*event.Event
	load event.Loader
}

// progress is the lines that the page does not have yet, and where they lead.
type progress struct {
	Lines []string   `json:"lines"`
	View  event.View `json:"view"`
}

func progressSince(steps int) progress {
	lines := []string{}
	for _, line := range openEvent.Lines()[steps:] {
		lines = append(lines, string(line))
	}
	return progress{lines, openEvent.View()}
}

func adopt(opened *event.Event, known int, err error) (progress, error) {
	if err != nil {
		return progress{}, err
	}
	openEvent.Event, openEvent.load = opened, submission.Loader()
	return progressSince(known), nil
}

// errNotOpen is what the page knows a restarted worker by.
var errNotOpen = errors.New("no event is open")

func eventMethod[Params, Result any](name string, answer func(*event.Event, Params) (Result, error)) {
	method(name, func(params Params) (result Result, err error) {
		if openEvent.Event == nil {
			return result, errNotOpen
		}
		return answer(openEvent.Event, params)
	})
}

func stepMethod[Params any](name string, take func(*event.Event, Params) error) {
	eventMethod(name, func(e *event.Event, params Params) (progress, error) {
		before := len(e.Lines())
		if err := take(e, params); err != nil {
			return progress{}, err
		}
		return progressSince(before), nil
	})
}

func stamp() time.Time { return time.Now().UTC().Truncate(time.Second) }

func do(e *event.Event, action event.Action) error {
	_, err := e.Do(stamp(), action)
	return err
}

// engineSteps carry what only the engine may decide, so each has its own method.
var engineSteps = []string{"submit", "refuse", "draw", "fought"}

func doStep(e *event.Event, params struct {
	Do   string
	With json.RawMessage
}) error {
	if slices.Contains(engineSteps, params.Do) {
		return fmt.Errorf("only the engine takes the step %q", params.Do)
	}
	line, err := json.Marshal(map[string]any{"at": stamp(), "do": params.Do, "with": params.With})
	if err == nil {
		_, err = e.Apply(line)
	}
	return err
}

// freshSeed cannot be foreseen by anyone in the hall.
func freshSeed() rng.Seed {
	var random [8]byte
	_, _ = rand.Read(random[:]) // documented never to fail
	return rng.Seed(binary.LittleEndian.Uint64(random[:])) & rng.MaxSeed
}

func workOutFight(e *event.Event, _ struct{}) error {
	fought, err := e.Play(openEvent.load)
	if err != nil {
		return err
	}
	return do(e, fought)
}

// handedIn is an archive's bytes, or else a folder's entries.
type handedIn struct {
	Name    string
	Archive []byte
	Entries []submission.Entry
	School  *int
	event.Delivery
}

func (h handedIn) check(settings digiwar.Settings) *submission.Report {
	if h.Entries != nil {
		return submission.Listed(h.Name, h.Entries, settings)
	}
	return submission.Archive(h.Name, h.Archive, settings)
}

type receipt struct {
	progress
	Accepted bool   `json:"accepted"`
	Letter   string `json:"letter"`
}

func takeSubmission(e *event.Event, params handedIn) (receipt, error) {
	before, report := len(e.Lines()), params.check(e.Setup().Settings)
	err := do(e, report.Step(params.School, params.Delivery))
	return receipt{progressSince(before), report.Accepted(), report.Letter()}, err
}

// rehearsal is a started event of the demo schools.
func rehearsal() (*event.Event, error) {
	e := event.New()
	setup := e.Setup()
	setup.Title = "Rehearsal"
	steps := []event.Action{&setup}
	schools, err := roster.Schools(roster.DemoSchools(roster.DemoSchoolCount))
	delivery := event.Delivery{Channel: event.Online, Time: event.WallTime(time.Now().Format(event.WallTimeLayout))}
	for i, school := range schools {
		submit := &event.Submit{School: &i, Package: school.Name, Archive: "Built-in digimons", Delivery: delivery}
		for _, digimon := range school.Digimons {
			submit.Files = append(submit.Files, event.File{Name: digimon.Name, Digimon: digimon.Name, Points: digimon.Points})
		}
		steps = append(steps, &event.AddSchool{Name: school.Name}, submit)
	}
	for _, step := range append(steps, &event.Start{}) {
		if err == nil {
			err = do(e, step)
		}
	}
	return e, err
}
