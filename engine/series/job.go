// Package series plays many matches in small chunks, for the league and the
// gauntlet. A match depends only on its series and its number, and results are
// summed as whole numbers, so any workers in any order give the same totals.
//
//	for !job.Done() {
//		job.Merge(job.Play(ctx, job.Take(100)))
//	}
package series

import (
	"context"
	"slices"
)

// Outcome is the result of one match for the side whose score is kept.
type Outcome struct {
	Score, Against int
	// Lead is how far ahead it ended, in a game with a finer measure than the score: Digiwar's is hundredths of HP.
	Lead int
	// Old is what an older version scored in the same match, where one is compared.
	Old   int
	Turns int
	// Chance is whether Score was left to chance, and OldChance whether Old was.
	Chance, OldChance bool
	// Looped is the steps used by a side that lost by never answering.
	Looped int64
	// Troubled is, by seat, whether a record of the match is worth searching for faults.
	Troubled [2]bool
}

// Reversed is the other side's outcome.
func (o Outcome) Reversed() Outcome {
	o.Score, o.Against, o.Lead = o.Against, o.Score, -o.Lead
	return o
}

// Player plays the numbered match of a series, for one goroutine at a time.
type Player func(series, number int) Outcome

// Plan is the matches to play.
type Plan struct {
	Series int
	// Length is how many matches a series has, given whether chance has played a
	// part in any opening match.
	Length func(series int, anyChance bool) int
	// EveryMatch plays on through a series whose opening match used no chance.
	// Otherwise that match stands for them all.
	EveryMatch bool
	NewPlayer  func() Player
}

// Stretch is some consecutive matches of one series.
type Stretch struct {
	Series int `json:"series"`
	From   int `json:"from"`
	Count  int `json:"count"`
}

// Part is a stretch that has been played.
type Part struct {
	Series int `json:"series"`
	Total
}

// Job hands out a plan's matches and adds up what comes back. Only Play may be
// called from several goroutines.
type Job struct {
	plan   Plan
	totals []Total
	taken  []int
	// queue is the series with matches still to hand out, which take turns so
	// that early standings are even.
	queue     []int
	opened    int
	anyChance bool
	played    int
	needed    int
	looped    int64
}

// NewJob starts with the opening match of every series.
func NewJob(plan Plan) *Job {
	job := &Job{plan: plan, totals: make([]Total, plan.Series), taken: make([]int, plan.Series), needed: plan.Series}
	for series := range plan.Series {
		job.queue = append(job.queue, series)
	}
	return job
}

// length is how many matches of a series are known to need playing.
func (j *Job) length(series int) int {
	if j.plan.EveryMatch || j.totals[series].AnyChance() {
		return j.plan.Length(series, j.anyChance)
	}
	return 1
}

// Take hands out up to size matches. It gives none while the rest must wait for
// the opening matches to be merged, and none once all are handed out.
func (j *Job) Take(size int) []Stretch {
	const stretchesPerChunk, shortestStretch = 8, 16
	longest := max(size/stretchesPerChunk, shortestStretch)
	chunk := []Stretch{}
	for size > 0 && len(j.queue) > 0 {
		series := j.queue[0]
		j.queue = j.queue[1:]
		stretch := Stretch{Series: series, From: j.taken[series], Count: 1}
		if stretch.From > 0 {
			left := j.length(series) - stretch.From
			if stretch.Count = min(left, longest, size); stretch.Count < left {
				j.queue = append(j.queue, series)
			}
		}
		j.taken[series] += stretch.Count
		size -= stretch.Count
		chunk = append(chunk, stretch)
	}
	return chunk
}

// Play plays a chunk from any job with the same plan. If ctx ends, it stops short.
func (j *Job) Play(ctx context.Context, chunk []Stretch) []Part {
	return play(ctx, j.plan.NewPlayer(), chunk)
}

func play(ctx context.Context, player Player, chunk []Stretch) []Part {
	parts := make([]Part, len(chunk))
	for i, stretch := range chunk {
		parts[i].Series = stretch.Series
		for number := stretch.From; number < stretch.From+stretch.Count; number++ {
			if ctx.Err() != nil {
				return parts[:i]
			}
			parts[i].add(number, player(stretch.Series, number))
		}
	}
	return parts
}

// Merge adds what Play gave for a chunk.
func (j *Job) Merge(parts []Part) {
	for _, part := range parts {
		opening := j.totals[part.Series].Score.Count == 0
		j.totals[part.Series].merge(part.Total)
		j.played += part.Score.Count
		j.looped += part.Looped
		if opening {
			j.open(part.Series)
		}
	}
}

// open notes an opening match. After the last, every series' length is known.
func (j *Job) open(opened int) {
	j.anyChance = j.anyChance || j.totals[opened].AnyChance()
	j.needed += j.length(opened) - 1
	if j.opened++; j.opened < j.plan.Series {
		return
	}
	j.needed = 0
	for series := range j.plan.Series {
		j.needed += j.length(series)
		if j.length(series) > 1 {
			j.queue = append(j.queue, series)
		}
	}
}

// Progress counts the matches played, and those so far known to be needed.
func (j *Job) Progress() (played, needed int) { return j.played, j.needed }

// Looped is the steps that have gone into matches lost by a loop.
func (j *Job) Looped() int64 { return j.looped }

// FirstLoop finds the earliest such match that has been merged.
func (j *Job) FirstLoop() (series, number int) {
	series = max(0, slices.IndexFunc(j.totals, func(total Total) bool { return total.Looped > 0 }))
	return series, j.totals[series].Loop
}

// Done reports whether every match has been merged.
func (j *Job) Done() bool { return j.played == j.needed }

// Total is what a series adds up to so far.
func (j *Job) Total(series int) Total { return j.totals[series] }

// Length is how many matches a series stands for, whether or not all are played.
func (j *Job) Length(series int) int { return j.plan.Length(series, j.anyChance) }
