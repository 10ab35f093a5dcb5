//go:build !starter

package service

import (
	"context"

	"botarena/engine/series"
	"botarena/engine/trial"
	"botarena/internal/lab"
	"botarena/internal/refusal"
)

// On the page, a competition runs on a pool of workers that have each opened it. One
// of them deals out chunks and adds up the results, and the others play them.
func (s *Service) seriesMethods() Methods {
	return Methods{
		"series.trade": method(withCompetition(s, tradeChunk)),
		"series.play":  method(withCompetition(s, playChunk)),
		"series.faults": method(withCompetition(s, func(c openCompetition, _ struct{}) ([]trial.Finding, error) {
			return c.Faults(context.Background(), func(int, int) {})
		})),
		"series.report": method(withCompetition(s, func(c openCompetition, _ struct{}) (any, error) { return c.report(), nil })),
	}
}

// openCompetition is the one that this worker opened last.
type openCompetition struct {
	*Competition
	report func() any
}

func opening[Params, Report any](s *Service, open func(Params) (*Competition, func() Report, error)) func(Params) (struct{}, error) {
	return func(params Params) (struct{}, error) {
		competition, report, err := open(params)
		s.competition = openCompetition{competition, func() any { return report() }}
		return struct{}{}, err
	}
}

func withCompetition[Params, Result any](s *Service, answer func(openCompetition, Params) (Result, error)) func(Params) (Result, error) {
	return func(params Params) (result Result, err error) {
		if s.competition.Competition == nil {
			return result, refusal.New("not-open", "no league or gauntlet is open")
		}
		return answer(s.competition, params)
	}
}

type trade struct {
	Parts []series.Part `json:"parts"`
	Size  int           `json:"size"`
}

type hand struct {
	Chunk []series.Stretch `json:"chunk"`
	// Round is what an experiment's chunk is of, which only the dealer knows.
	Round *lab.Round `json:"round,omitempty"`
}

type dealt struct {
	hand
	Played int `json:"played"`
	Needed int `json:"needed"`
}

// tradeChunk takes back a chunk that has been played, and deals the next.
func tradeChunk(c openCompetition, params trade) (dealt, error) {
	c.Merge(params.Parts)
	next := hand{Chunk: c.Take(params.Size)}
	if experiment, is := c.Schedule.(*lab.Experiment); is && len(next.Chunk) > 0 {
		next.Round = new(experiment.Round())
	}
	played, needed := c.Progress()
	return dealt{next, played, needed}, c.Check()
}

func playChunk(c openCompetition, params hand) ([]series.Part, error) {
	if experiment, is := c.Schedule.(*lab.Experiment); is {
		if err := experiment.Follow(*params.Round); err != nil {
			return nil, err
		}
	}
	return c.Play(context.Background(), params.Chunk), nil
}
