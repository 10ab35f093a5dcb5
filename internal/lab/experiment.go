// Package lab improves a bot by playing many matches: it tunes constants, finds a counter to
// a team, and tries every pair of a squad. One seed gives one report, with any number of workers.
//
//	counter, err := lab.NewCounter(referee, target, seed, 1)
//	err = counter.Run(ctx, workers, func() {})
//	team := counter.Report().Team
package lab

import (
	"context"
	"strings"
	"sync"

	"botarena/engine/gauntlet"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/internal/game"
)

// Candidate is a side in words, from which every worker can make it.
type Candidate []string

func (c Candidate) key() string { return strings.Join(c, " ") }

// Round has each candidate meet each opponent from both sides, once for each seed.
type Round struct {
	Candidates []Candidate `json:"candidates"`
	Seeds      []rng.Seed  `json:"seeds"`
	// Gauntlet, unless 0, makes it the first candidate's gauntlet of so many seeds a side, drawn
	// from the only seed. A second candidate is the old version.
	Gauntlet int `json:"gauntlet,omitempty"`
}

// step is a round that is chosen once those before it have been played. One with no candidates is passed over.
type step struct {
	// matches is the most that it can take.
	matches int
	begin   func() Round
	end     func()
}

// Experiment plays its steps in turn. It is dealt out in chunks as a series.Job is, except that
// a worker must Follow the dealer's Round before it plays one.
type Experiment struct {
	game      series.Game[game.Side]
	opponents []game.Side
	makeSide  func(Candidate) (game.Side, error)
	steps     []step

	stage
	// sides are those of the round, by key. Each is made when it is first needed, as that may mean compiling.
	sides map[string]func() (game.Side, error)

	finished int
	played   int
	looped   int64
	// loopy is the latest round in which a side looped.
	loopy stage
}

// stage is a round as it is being played.
type stage struct {
	round    Round
	job      *series.Job // nil between rounds
	gauntlet *gauntlet.Gauntlet
}

// side makes a candidate's side once.
func (e *Experiment) side(candidate Candidate) func() (game.Side, error) {
	key := candidate.key()
	if e.sides[key] == nil {
		if e.sides == nil {
			e.sides = map[string]func() (game.Side, error){}
		}
		e.sides[key] = sync.OnceValues(func() (game.Side, error) { return e.makeSide(candidate) })
	}
	return e.sides[key]
}

// Round is the one that chunks are being taken from.
func (e *Experiment) Round() Round { return e.round }

// Follow makes a round the one that Play plays.
func (e *Experiment) Follow(round Round) error {
	sides, kept := make([]func() (game.Side, error), len(round.Candidates)), map[string]func() (game.Side, error){}
	for i, candidate := range round.Candidates {
		sides[i] = e.side(candidate)
		kept[candidate.key()] = sides[i]
	}
	e.round, e.sides = round, kept
	if round.Gauntlet > 0 {
		return e.followGauntlet()
	}
	e.job = series.NewJob(series.Plan{
		Series: len(sides) * len(e.opponents),
		Length: func(int, bool) int { return len(round.Seeds) },
		NewPlayer: func() series.Player {
			play := e.game.NewReferee()
			return func(index, number int) series.Outcome {
				side, _ := sides[index/len(e.opponents)]() // the dealer leaves out any that cannot be made
				seed, opponent := round.Seeds[number], e.opponents[index%len(e.opponents)]
				return bothSides(play(seed, side, opponent), play(seed, opponent, side).Reversed())
			}
		},
	})
	return nil
}

// bothSides counts two matches as one, which halves what workers have to tell each other.
func bothSides(a, b series.Outcome) series.Outcome {
	return series.Outcome{Score: a.Score + b.Score, Lead: a.Lead + b.Lead, Chance: a.Chance || b.Chance, Looped: a.Looped + b.Looped}
}

func (e *Experiment) followGauntlet() (err error) {
	field := gauntlet.Field[game.Side]{Opponents: e.opponents}
	if field.Bot, err = e.side(e.round.Candidates[0])(); err != nil {
		return err
	}
	for _, candidate := range e.round.Candidates[1:] {
		old, err := e.side(candidate)()
		if field.Old = &old; err != nil {
			return err
		}
	}
	if e.gauntlet, err = gauntlet.New(gauntlet.Of(e.game), field, e.round.Seeds[0], e.round.Gauntlet); err == nil {
		e.job = e.gauntlet.Job
	}
	return err
}

// total is a candidate's matches in the round against one opponent, two to a count.
func (e *Experiment) total(candidate, opponent int) series.Total {
	return e.job.Total(candidate*len(e.opponents) + opponent)
}

// seedsFrom gives the seeds of one use, of which it is told the number.
func (e *Experiment) seedsFrom(seed rng.Seed, use uint64, count int) []rng.Seed {
	seeds := make([]rng.Seed, count)
	for i := range seeds {
		seeds[i] = e.game.FairSeed(seed.Derive(use, uint64(i)))
	}
	return seeds
}

// advance closes a round that has been played and begins the next, until one has matches to play.
func (e *Experiment) advance() {
	for !e.Done() && (e.job == nil || e.job.Done()) {
		step := e.steps[e.finished]
		if e.job != nil {
			if step.end(); e.job.Looped() > 0 {
				e.loopy = e.stage
			}
			e.played, e.looped, e.job = e.Played(), e.Looped(), nil
		} else if round := step.begin(); len(round.Candidates) > 0 {
			if err := e.Follow(round); err != nil {
				panic(err) // an experiment checks all that its own rounds are made from
			}
			return
		}
		e.finished++
	}
}

// Take hands out up to size seeds' worth of the round. It gives none while the rest must wait for results.
func (e *Experiment) Take(size int) []series.Stretch {
	if e.advance(); e.Done() {
		return []series.Stretch{}
	}
	// Everyone waits for the end of a round, so no worker may take most of one.
	const sharesOfARound = 8
	_, needed := e.job.Progress()
	return e.job.Take(min(size, 1+needed/sharesOfARound))
}

// Play plays a chunk of the round.
func (e *Experiment) Play(ctx context.Context, chunk []series.Stretch) []series.Part {
	return e.job.Play(ctx, chunk)
}

// Merge adds what Play gave for a chunk.
func (e *Experiment) Merge(parts []series.Part) {
	if e.job != nil {
		e.job.Merge(parts)
	}
	e.advance()
}

// Run plays to the end on so many goroutines, unless ctx ends first. It calls merged after each chunk, one call at a time.
func (e *Experiment) Run(ctx context.Context, workers int, merged func()) error {
	for e.advance(); !e.Done(); e.advance() {
		if err := e.job.Run(ctx, workers, merged); err != nil {
			return err
		}
	}
	merged()
	return nil
}

// Done reports whether the report is final.
func (e *Experiment) Done() bool { return e.finished == len(e.steps) }

// Played counts the matches that have really been played.
func (e *Experiment) Played() int {
	if e.job == nil {
		return e.played
	}
	played, _ := e.job.Progress()
	if e.round.Gauntlet == 0 {
		return e.played + 2*played
	}
	played = 0
	for meeting := range 2 * len(e.opponents) {
		played += len(e.round.Candidates) * e.job.Total(meeting).Score.Count
	}
	return e.played + played
}

// Progress counts the matches that are settled, whether they were played or proved needless, and all that were planned.
func (e *Experiment) Progress() (settled, planned int) {
	for i, step := range e.steps {
		if planned += step.matches; i < e.finished {
			settled += step.matches
		} else if i == e.finished {
			settled += min(e.Played()-e.played, step.matches-1)
		}
	}
	return settled, planned
}

// Looped is the steps that have gone into matches lost by a loop.
func (e *Experiment) Looped() int64 {
	if e.job == nil {
		return e.looped
	}
	return e.looped + e.job.Looped()
}

// FirstLoop finds a match that was lost by a loop, in the latest round that had one.
func (e *Experiment) FirstLoop() (series, number int) {
	if e.job != nil && e.job.Looped() > 0 {
		e.loopy = e.stage
	}
	return e.loopy.job.FirstLoop()
}

// LineUps are who played the match that FirstLoop found, and its seed.
func (e *Experiment) LineUps(index, number int) (seed rng.Seed, lineUps [][2]game.Side) {
	candidates, opponent := e.loopy.round.Candidates, index%len(e.opponents)
	if e.loopy.round.Gauntlet > 0 {
		seating := e.loopy.gauntlet.Seating(index, number)
		seed, opponent = seating.Seed, max(seating.Seats[0], seating.Seats[1])
	} else {
		seed, candidates = e.loopy.round.Seeds[number], candidates[index/len(e.opponents):][:1]
	}
	for _, candidate := range candidates {
		side, _ := e.makeSide(candidate) // it has played
		lineUps = append(lineUps, [2]game.Side{side, e.opponents[opponent]}, [2]game.Side{e.opponents[opponent], side})
	}
	return seed, lineUps
}
