//go:build !starter

package service

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"botarena/bots/roster"
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/tournament"
	"botarena/internal/refusal"
)

// The console has a worker to itself, which holds its event. The page stores the
// lines that each method returns, and opens the event again from them.
func (s *Service) eventMethods() Methods {
	return Methods{
		"event.resume": method(func(params struct{ Lines []string }) (progress, error) {
			resumed, err := event.Resume(params.Lines)
			return s.adopt(resumed, len(params.Lines), err)
		}),
		"event.import": method(func(params struct{ File []byte }) (progress, error) {
			imported, err := event.Decode(params.File)
			return s.adopt(imported, 0, err)
		}),
		"event.rehearse": method(func(struct{}) (progress, error) {
			demo, err := s.rehearsal()
			return s.adopt(demo, 0, err)
		}),
		"event.limits": method(func(struct{}) (map[string]int, error) {
			return map[string]int{"eventBytes": event.MaxBytes, "submissionBytes": submission.MaxBytes, "entries": submission.MaxEntries}, nil
		}),
		"event.do":     stepMethod(s, s.doStep),
		"event.submit": eventMethod(s, s.takeSubmission),
		"event.draw":   stepMethod(s, func(e *event.Event, _ struct{}) error { return s.do(e, &event.Draw{Seed: s.FreshSeed()}) }),
		"event.fight":  stepMethod(s, s.workOutFight),
		"event.autoPick": eventMethod(s, func(e *event.Event, params struct{ Team int }) (tournament.Pick, error) {
			return e.AutoPick(params.Team, s.FreshSeed())
		}),
		"event.sealed": eventMethod(s, func(e *event.Event, _ struct{}) (matchView, error) { return viewOf(e.SealedRecord()) }),
		"event.last":   eventMethod(s, func(e *event.Event, _ struct{}) (matchView, error) { return viewOf(e.LastRecord()) }),
		"event.papers": eventMethod(s, func(e *event.Event, _ struct{}) (event.Papers, error) { return e.Papers(), nil }),
		"event.export": eventMethod(s, func(e *event.Event, _ struct{}) (string, error) { return string(e.Encode()), nil }),
	}
}

type openEvent struct {
	*event.Event
	load event.Loader
}

// progress is the lines that the page does not have yet, and where they lead.
type progress struct {
	Lines []string   `json:"lines"`
	View  event.View `json:"view"`
}

func (s *Service) progressSince(steps int) progress {
	lines := []string{}
	for _, line := range s.event.Lines()[steps:] {
		lines = append(lines, string(line))
	}
	return progress{lines, s.event.View()}
}

func (s *Service) adopt(opened *event.Event, known int, err error) (progress, error) {
	if err != nil {
		return progress{}, err
	}
	s.event.Event, s.event.load = opened, submission.Loader()
	return s.progressSince(known), nil
}

// errNotOpen is what the page knows a restarted worker by.
var errNotOpen = refusal.New("not-open", "no event is open")

func eventMethod[Params, Result any](s *Service, answer func(*event.Event, Params) (Result, error)) Method {
	return method(func(params Params) (result Result, err error) {
		if s.event.Event == nil {
			return result, errNotOpen
		}
		return answer(s.event.Event, params)
	})
}

func stepMethod[Params any](s *Service, take func(*event.Event, Params) error) Method {
	return eventMethod(s, func(e *event.Event, params Params) (progress, error) {
		before := len(e.Lines())
		if err := take(e, params); err != nil {
			return progress{}, err
		}
		return s.progressSince(before), nil
	})
}

func (s *Service) stamp() time.Time { return s.Now().UTC().Truncate(time.Second) }

func (s *Service) do(e *event.Event, action event.Action) error {
	_, err := e.Do(s.stamp(), action)
	return err
}

// engineSteps carry what only the engine may decide, so each has its own method.
var engineSteps = []string{"submit", "refuse", "draw", "fought"}

func (s *Service) doStep(e *event.Event, params struct {
	Do   string
	With json.RawMessage
}) error {
	if slices.Contains(engineSteps, params.Do) {
		return fmt.Errorf("only the engine takes the step %q", params.Do)
	}
	line, err := json.Marshal(map[string]any{"at": s.stamp(), "do": params.Do, "with": params.With})
	if err == nil {
		_, err = e.Apply(line)
	}
	return err
}

func (s *Service) workOutFight(e *event.Event, _ struct{}) error {
	fought, err := e.Play(s.event.load)
	if err != nil {
		return err
	}
	return s.do(e, fought)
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

func (s *Service) takeSubmission(e *event.Event, params handedIn) (receipt, error) {
	before, report := len(e.Lines()), params.check(e.Setup().Settings)
	err := s.do(e, report.Step(params.School, params.Delivery))
	return receipt{s.progressSince(before), report.Accepted(), report.Letter()}, err
}

// rehearsal is a started event of the demo schools.
func (s *Service) rehearsal() (*event.Event, error) {
	e := event.New()
	setup := e.Setup()
	setup.Title = "Rehearsal"
	steps := []event.Action{&setup}
	schools, err := roster.Schools(roster.DemoSchools(roster.DemoSchoolCount))
	delivery := event.Delivery{Channel: event.Online, Time: event.WallTime(s.Now().Format(event.WallTimeLayout))}
	for i, school := range schools {
		submit := &event.Submit{School: &i, Package: school.Name, Archive: "Built-in digimons", Delivery: delivery}
		for _, digimon := range school.Digimons {
			submit.Files = append(submit.Files, event.File{Name: digimon.Name, Digimon: digimon.Name, Points: digimon.Points})
		}
		steps = append(steps, &event.AddSchool{Name: school.Name}, submit)
	}
	for _, step := range append(steps, &event.Start{}) {
		if err == nil {
			err = s.do(e, step)
		}
	}
	return e, err
}
