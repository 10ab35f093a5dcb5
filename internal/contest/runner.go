package contest

import (
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/series"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// Runner plays jobs, compiling each entry once. It is for one goroutine at a time.
type Runner struct {
	// EveryMatch plays even those that can only repeat the first. The results are the same.
	EveryMatch bool

	games game.Set
	setup Setup
	judge *referee
	sides map[string]game.Side
}

// maxLoaded bounds a runner's memory, and holds all of one table.
const maxLoaded = 2 * MaxEntrants

// NewRunner makes a runner for contests of these games.
func NewRunner(games game.Set) *Runner { return &Runner{games: games} }

func (r *Runner) refereeOf(setup Setup) (_ *referee, err error) {
	if r.judge == nil || setup.Game != r.setup.Game || setup.Rules != r.setup.Rules || len(r.sides) > maxLoaded {
		r.judge, err = refereeOf(r.games, setup)
		r.setup, r.sides = setup, map[string]game.Side{}
	}
	return r.judge, err
}

func (r *Runner) prepare(setup Setup, players [2]Player) (sides [2]game.Side, err error) {
	if _, err = r.refereeOf(setup); err != nil {
		return sides, err
	}
	for i, player := range players {
		// A fault names its file, which a fingerprint may leave out.
		key := player.Fingerprint + listed(player.Files)
		if _, loaded := r.sides[key]; !loaded {
			if sides[i], err = r.judge.load(player.Files); err != nil {
				return sides, refusal.New(Invalid, "an entry that was accepted cannot play now: %s", err)
			}
			r.sides[key] = sides[i]
		}
		sides[i] = r.sides[key]
	}
	return sides, nil
}

// Play plays a job's pairings. The answer is the step that takes them in.
func (r *Runner) Play(job Job) (*Played, error) {
	played := &Played{Results: []Result{}}
	for _, pairing := range job.Pairings {
		result, err := r.pairing(job.Setup, [2]Player{job.Players[pairing.IDs[0]], job.Players[pairing.IDs[1]]})
		if err != nil {
			return nil, err
		}
		result.Pairing = pairing
		played.Results = append(played.Results, result)
	}
	return played, nil
}

func (r *Runner) pairing(setup Setup, players [2]Player) (result Result, err error) {
	sides, err := r.prepare(setup, players)
	if err != nil {
		return result, err
	}
	for first := range sides {
		seated := [2]game.Side{sides[first], sides[1-first]}
		for round := 0; round < setup.Duels; {
			seed := seedOf(setup.Seed, players, 2*round)
			outcome, times := r.judge.score(seed, seated[0], seated[1]), 1
			// A loop costs as much as thousands of matches, so it forfeits the rest from this side.
			if outcome.Looped > 0 || round == 0 && !outcome.Chance && !r.EveryMatch {
				times = setup.Duels - round
			}
			result.add(outcome, first, round, times)
			if outcome.Troubled[0] && result.Faults[first] == nil || outcome.Troubled[1] && result.Faults[1-first] == nil {
				watched, err := r.judge.Play(seed, seated)
				if err != nil {
					return result, err
				}
				result.addFaults(watched.Notes, first, round)
			}
			round += times
		}
	}
	return result, nil
}

// add counts a match so many times. The player numbered first had the first side.
func (r *Result) add(outcome series.Outcome, first, round, times int) {
	r.Played++
	scores := [2]int{outcome.Score, outcome.Against}
	for seat, score := range scores {
		who, against, number := seat^first, scores[1-seat], 2*round+seat
		r.Score[who] += score * times
		if loss := (&Loss{number, score, against, outcome.Turns}); score > against {
			r.Wins[who] += times
		} else if score < against && loss.worseThan(r.Worst[who]) {
			r.Worst[who] = loss
		}
	}
}

func (r *Result) addFaults(seats [2][]match.Note, first, round int) {
	for seat, notes := range seats {
		who, number := seat^first, 2*round+seat
		if note := match.FirstFault(notes); note != nil && r.Faults[who] == nil {
			fault := note.Fault
			r.Faults[who] = &Fault{number, note.Turn, fault.Kind, fault.Message, fault.File, fault.Line}
		}
	}
}

// Record plays one match again, and leaves in it only what its audience may see.
func (r *Runner) Record(job MatchJob) (*record.Match, error) {
	sides, err := r.prepare(job.Setup, job.Players)
	if err != nil {
		return nil, err
	}
	played, err := r.judge.Play(seedOf(job.Setup.Seed, job.Players, job.Number), sides)
	if err != nil {
		return nil, err
	}
	return played.Presented(job.Sides)
}
