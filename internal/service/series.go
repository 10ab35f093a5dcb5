//go:build !starter

package service

import (
	"context"

	"botarena/engine/series"
	"botarena/internal/refusal"
)

// A league or a gauntlet runs on a pool of workers that have each opened it. One
// of them deals out chunks and adds up the results, and the others play them.
func (s *Service) seriesMethods() Methods {
	return Methods{
		"series.trade": method(withOpenJob(s, s.tradeChunk)),
		"series.play": method(withOpenJob(s, func(params struct{ Chunk []series.Stretch }) []series.Part {
			return s.job.Play(context.Background(), params.Chunk)
		})),
		"series.report": method(withOpenJob(s, func(struct{}) any { return s.job.report() })),
	}
}

// openJob is the league or gauntlet that this worker opened last.
type openJob struct {
	*series.Job
	report func() any
}

func withOpenJob[Params, Result any](s *Service, answer func(Params) Result) func(Params) (Result, error) {
	return func(params Params) (result Result, err error) {
		if s.job.Job == nil {
			return result, refusal.New("not-open", "no league or gauntlet is open")
		}
		return answer(params), nil
	}
}

type trade struct {
	Parts []series.Part `json:"parts"`
	Size  int           `json:"size"`
}

type dealt struct {
	Chunk  []series.Stretch `json:"chunk"`
	Played int              `json:"played"`
	Needed int              `json:"needed"`
}

// tradeChunk takes back a chunk that has been played, and deals the next.
func (s *Service) tradeChunk(params trade) dealt {
	s.job.Merge(params.Parts)
	played, needed := s.job.Progress()
	return dealt{s.job.Take(params.Size), played, needed}
}

// resolveAll stops at the first pick that cannot play.
func resolveAll[Pick, Entrant any](picks []Pick, resolve func(Pick) (Entrant, error)) (entrants []Entrant, err error) {
	entrants = make([]Entrant, len(picks))
	for i := 0; i < len(picks) && err == nil; i++ {
		entrants[i], err = resolve(picks[i])
	}
	return entrants, err
}
