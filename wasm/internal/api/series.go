//go:build !starter

package api

import (
	"context"
	"errors"

	"botarena/engine/series"
)

// A league or a gauntlet runs on a pool of workers that have each opened it. One
// of them deals out chunks and adds up the results, and the others play them.
func init() {
	method("series.trade", withOpenJob(tradeChunk))
	method("series.play", withOpenJob(func(params struct{ Chunk []series.Stretch }) []series.Part {
		return openJob.Play(context.Background(), params.Chunk)
	}))
	method("series.report", withOpenJob(func(struct{}) any { return openJob.report() }))
}

// openJob is the league or gauntlet that this worker opened last.
var openJob struct {
	*series.Job
	report func() any
}

func withOpenJob[Params, Result any](answer func(Params) Result) func(Params) (Result, error) {
	return func(params Params) (result Result, err error) {
		if openJob.Job == nil {
			return result, errors.New("no league or gauntlet is open")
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
func tradeChunk(params trade) dealt {
	openJob.Merge(params.Parts)
	played, needed := openJob.Progress()
	return dealt{openJob.Take(params.Size), played, needed}
}

// resolveAll stops at the first pick that cannot play.
func resolveAll[Pick, Entrant any](picks []Pick, resolve func(Pick) (Entrant, error)) (entrants []Entrant, err error) {
	entrants = make([]Entrant, len(picks))
	for i := 0; i < len(picks) && err == nil; i++ {
		entrants[i], err = resolve(picks[i])
	}
	return entrants, err
}
