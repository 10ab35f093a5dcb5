package lab

import (
	"cmp"
	"fmt"
	"slices"

	"botarena/engine/gauntlet"
	"botarena/engine/rng"
)

// MaxEffort is the most times its usual length that a search may be asked to go on.
const MaxEffort = 100

func checkEffort(effort int) error {
	if effort < 1 || effort > MaxEffort {
		return fmt.Errorf("the effort must be from 1 to %d, not %d", MaxEffort, effort)
	}
	return nil
}

// The uses of an experiment's seed. Each has seeds of its own, so that luck in one says nothing of the next.
const (
	forIdeas = iota
	forHeats
	forPlayOff
	forVerdict
)

// genes are what a search varies.
type genes interface {
	candidate() Candidate
	// clutter is taken off its fitness, so that the plainer of two equals goes on.
	clutter() int
}

// runner is a candidate with its results so far.
type runner[G genes] struct {
	genes G
	// heats counts those that it has been through. Runners are compared only at the same count.
	heats                int
	score, lead, matches int
}

// heat is a round for the best so many of a race, over so many more seeds.
type heat struct{ field, seeds int }

// search spends its matches on the promising: each generation runs a race, in which few go on from heat to heat.
type search[G genes] struct {
	*Experiment
	seed   rng.Seed
	random rng.Stream
	// runners are all that have been tried, the best first.
	runners []*runner[G]
	seen    map[string]bool
	// unmade counts the candidates that could not play, such as by not compiling.
	unmade int
	// winner is there after the play-off, and verdict after its gauntlet.
	winner  *runner[G]
	verdict *gauntlet.Report
}

func newSearch[G genes](e *Experiment, seed rng.Seed) *search[G] {
	return &search[G]{Experiment: e, seed: seed, random: seed.Stream(forIdeas), seen: map[string]bool{}}
}

// sureWin is the fitness of winning every match by nothing. A lead of 100 HP adds a tenth of it.
const sureWin = 100_000

// fitness is a whole number, which every processor works out alike.
func (s *search[G]) fitness(r *runner[G]) int {
	return (r.score*sureWin/s.game.Best+r.lead)/r.matches - r.genes.clutter()
}

func (s *search[G]) rank(runners []*runner[G]) {
	slices.SortStableFunc(runners, func(a, b *runner[G]) int { return cmp.Or(b.heats-a.heats, s.fitness(b)-s.fitness(a)) })
}

func (r *runner[G]) mean() float64 { return float64(r.score) / float64(r.matches) }

// race adds a generation. Its first heat is filled from the ideas, which are asked for when it begins; none skips it.
// Every race goes through the same seeds, starting at a different one if it is told to.
func (s *search[G]) race(heats []heat, firstSeed int, ideas func() (idea func() G)) {
	all := 0
	for _, h := range heats {
		all += h.seeds
	}
	var field []*runner[G]
	for i, h := range heats {
		from := firstSeed % all
		firstSeed += h.seeds
		s.steps = append(s.steps, step{
			matches: 2 * h.field * h.seeds * len(s.opponents),
			begin: func() Round {
				if i == 0 {
					field = s.enter(h.field, ideas())
				}
				field = field[:min(h.field, len(field))]
				return roundOf(field, slices.Repeat(s.seedsFrom(s.seed, forHeats, all), 2)[from:][:h.seeds])
			},
			end: func() {
				if s.tally(field); i == 0 {
					s.runners = append(s.runners, field...)
				}
				s.rank(field)
				if i == len(heats)-1 {
					s.rank(s.runners)
				}
			},
		})
	}
}

// enter takes ideas until it has so many that are new and can play, or they seem to have run out.
func (s *search[G]) enter(count int, idea func() G) (field []*runner[G]) {
	const triesEach = 20
	for tries, made := 0, 0; idea != nil && made < count && tries < triesEach*count; tries++ {
		genes := idea()
		candidate := genes.candidate()
		if s.seen[candidate.key()] {
			continue
		}
		s.seen[candidate.key()] = true
		made++
		if _, err := s.side(candidate)(); err != nil {
			s.unmade++
			continue
		}
		field = append(field, &runner[G]{genes: genes})
	}
	return field
}

func roundOf[G genes](field []*runner[G], seeds []rng.Seed) Round {
	round := Round{Seeds: seeds}
	for _, r := range field {
		round.Candidates = append(round.Candidates, r.genes.candidate())
	}
	return round
}

// tally adds the round to its runners. A match that left nothing to chance stands for every seed.
func (s *search[G]) tally(field []*runner[G]) {
	seeds := len(s.round.Seeds)
	for i, r := range field {
		r.heats++
		for opponent := range s.opponents {
			total := s.total(i, opponent)
			r.score += total.Score.Sum * seeds / total.Score.Count
			r.lead += total.Lead * seeds / total.Score.Count
			r.matches += 2 * seeds
		}
	}
}

// playOff has the finalists start afresh, as they were picked partly for their luck. The score alone decides,
// then the order in which they are given.
func (s *search[G]) playOff(h heat, finalists func() []G) {
	var field []*runner[G]
	s.steps = append(s.steps, step{
		matches: 2 * h.field * h.seeds * len(s.opponents),
		begin: func() Round {
			for _, genes := range finalists() {
				field = append(field, &runner[G]{genes: genes})
			}
			return roundOf(field, s.seedsFrom(s.seed, forPlayOff, h.seeds))
		},
		end: func() {
			s.tally(field)
			s.winner = slices.MaxFunc(field, func(a, b *runner[G]) int { return a.score - b.score })
		},
	})
}

// judge ends with the winner's gauntlet, against its old version if it has one.
func (s *search[G]) judge(seeds int, old ...Candidate) {
	s.steps = append(s.steps, step{
		matches: 2 * (1 + len(old)) * seeds * len(s.opponents),
		begin: func() Round {
			candidates := append([]Candidate{s.winner.genes.candidate()}, old...)
			return Round{Candidates: candidates, Seeds: []rng.Seed{s.seed.Derive(forVerdict)}, Gauntlet: seeds}
		},
		end: func() { s.verdict = new(s.gauntlet.Report()) },
	})
}

// favouring picks from 0 to n-1, and most often the first.
func favouring(random *rng.Stream, n int) int { return min(random.IntN(n), random.IntN(n)) }

func oneOf[T any](random *rng.Stream, choices ...T) T { return choices[random.IntN(len(choices))] }
