//go:build !starter

package service

import (
	"maps"
	"slices"

	"botarena/bots/submission"
	"botarena/engine/event"
	"botarena/engine/tournament"
	"botarena/internal/matchday"
	"botarena/internal/refusal"
)

// In a browser the console has a worker to itself, which holds its event. The page stores
// the lines that each method returns, and opens the event again from them.
func (s *Service) eventMethods() Methods {
	methods := Methods{
		"event.resume": method(func(params struct{ Lines []string }) (progress, error) {
			resumed, err := event.Resume(params.Lines)
			return s.adopt(resumed, len(params.Lines), err)
		}),
		"event.import": method(func(params struct{ File []byte }) (progress, error) {
			imported, err := event.Decode(params.File)
			return s.adopt(imported, 0, err)
		}),
		"event.rehearse": method(func(struct{}) (progress, error) {
			if _, err := s.adopt(event.New(), 0, nil); err != nil {
				return progress{}, err
			}
			return s.event.after(s.event.Rehearse())
		}),
	}
	maps.Copy(methods, s.consoleMethods())
	return methods
}

// ForConsole is the organiser's door to an event that a host keeps. It gives out neither lines
// nor planned picks, and it is safe for concurrent use.
func ForConsole(day *matchday.Day) *Service {
	s := &Service{}
	s.event, s.Methods = openEvent{Day: day}, s.consoleMethods()
	return s
}

func (s *Service) consoleMethods() Methods {
	return Methods{
		"event.limits": method(func(struct{}) (eventLimits, error) {
			return eventLimits{event.MaxBytes, submission.MaxBytes, submission.MaxEntries}, nil
		}),
		"event.view":  stepMethod(s, func(*matchday.Day, struct{}) error { return nil }),
		"event.do":    stepMethod(s, (*matchday.Day).Do),
		"event.draw":  stepMethod(s, func(d *matchday.Day, _ struct{}) error { return d.Call() }),
		"event.fight": stepMethod(s, func(d *matchday.Day, _ struct{}) error { return d.WorkOut() }),
		"event.submit": dayMethod(s, func(d *matchday.Day, parcel matchday.Parcel) (receipt, error) {
			filed, err := d.TakeIn(parcel)
			reached, err := s.event.after(err)
			return receipt{reached, filed}, err
		}),
		"event.autoPick": dayMethod(s, func(d *matchday.Day, params struct{ School int }) (tournament.Pick, error) {
			return d.PickFor(params.School)
		}),
		"event.keyed":  eventMethod(s, readKeyed),
		"event.sealed": eventMethod(s, func(e *event.Event, _ struct{}) (matchView, error) { return viewOf(e.SealedRecord()) }),
		"event.last":   eventMethod(s, func(e *event.Event, _ struct{}) (matchView, error) { return viewOf(e.LastRecord()) }),
		"event.reel":   eventMethod(s, reelOf),
		"event.papers": eventMethod(s, func(e *event.Event, _ struct{}) (event.Papers, error) { return e.Papers(), nil }),
		"event.export": eventMethod(s, func(e *event.Event, _ struct{}) (string, error) {
			if s.event.given == nil {
				return string(e.EncodeCalled()), nil
			}
			return string(e.Encode()), nil
		}),
	}
}

type eventLimits struct {
	EventBytes      int `json:"eventBytes"`
	SubmissionBytes int `json:"submissionBytes"`
	Entries         int `json:"entries"`
}

type openEvent struct {
	*matchday.Day
	// given counts the lines that the page has. It is nil if the page is to have none.
	given *int
}

// progress is the lines that the page does not have yet, and where they lead.
type progress struct {
	Lines []string   `json:"lines"`
	View  event.View `json:"view"`
}

type receipt struct {
	progress
	matchday.Receipt
}

// after is the progress once a step has been tried.
func (o openEvent) after(err error) (progress, error) {
	if err != nil {
		return progress{}, err
	}
	return matchday.Read(o.Day, func(e *event.Event) (progress, error) {
		lines := []string{}
		for ; o.given != nil && *o.given < len(e.Lines()); *o.given++ {
			lines = append(lines, string(e.Lines()[*o.given]))
		}
		return progress{lines, e.View()}, nil
	})
}

func (s *Service) adopt(opened *event.Event, given int, err error) (progress, error) {
	if err == nil {
		s.event = openEvent{matchday.Open(opened, matchday.World{Now: s.Now, FreshSeed: s.FreshSeed, Referee: matchday.InProcess()}), &given}
	}
	return s.event.after(err)
}

func dayMethod[Params, Result any](s *Service, answer func(*matchday.Day, Params) (Result, error)) Method {
	return method(func(params Params) (result Result, err error) {
		if s.event.Day == nil {
			return result, refusal.New("not-open", "no event is open")
		}
		return answer(s.event.Day, params)
	})
}

func eventMethod[Params, Result any](s *Service, answer func(*event.Event, Params) (Result, error)) Method {
	return dayMethod(s, func(d *matchday.Day, params Params) (Result, error) {
		return matchday.Read(d, func(e *event.Event) (Result, error) { return answer(e, params) })
	})
}

func stepMethod[Params any](s *Service, take func(*matchday.Day, Params) error) Method {
	return dayMethod(s, func(d *matchday.Day, params Params) (progress, error) { return s.event.after(take(d, params)) })
}

// ReelLength is how many matches make a contest's highlights.
const ReelLength = 5

// A break's reel is the most dramatic of so many of the latest fights.
const reelChoice = 20

func reelOf(e *event.Event, _ struct{}) ([]matchView, error) {
	reel := []matchView{}
	for played, err := range e.ShownRecords() {
		view, err := viewOf(played, err)
		if err != nil {
			return nil, err
		}
		if reel = append(reel, view); len(reel) == reelChoice {
			break
		}
	}
	slices.SortStableFunc(reel, func(a, b matchView) int { return a.Story.Drama - b.Story.Drama })
	return reel[max(0, len(reel)-ReelLength):], nil
}

type keyedPick struct {
	Pick tournament.Pick `json:"pick"`
	// Over is how many of each digimon's points the budget cuts.
	Over [2]int `json:"over"`
}

func readKeyed(e *event.Event, params struct {
	School int
	event.Keyed
}) (read keyedPick, err error) {
	read.Pick, err = e.ReadKeyed(params.School, params.Keyed)
	for place, choice := range read.Pick {
		for stat, counted := range choice.Points.Counted() {
			read.Over[place] += choice.Points[stat] - counted
		}
	}
	return read, err
}
