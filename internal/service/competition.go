//go:build !starter

package service

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"botarena/bots/roster"
	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/engine/table"
	"botarena/engine/trial"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// MaxLoopedSteps is what a competition may spend on matches that a side lost by never answering.
const MaxLoopedSteps = 600_000_000

// Schedule is matches to deal out in chunks: a series.Job, or a lab.Experiment.
type Schedule interface {
	Take(size int) []series.Stretch
	Play(ctx context.Context, chunk []series.Stretch) []series.Part
	Merge(parts []series.Part)
	Run(ctx context.Context, workers int, merged func()) error
	Progress() (played, needed int)
	Looped() int64
	FirstLoop() (series, number int)
}

// Competition is a league, a gauntlet or one of the lab's experiments, ready to play.
type Competition struct {
	Schedule
	ground
	// suspects are tried for faults against the field.
	suspects, field []game.Side
	// lineUps are who played a series' numbered match. An older version makes a second line-up.
	lineUps func(series, number int) (rng.Seed, [][2]game.Side)
}

// About is its game's facts.
func (c *Competition) About() game.About { return c.game.About() }

// Run plays to the end on so many goroutines, unless ctx ends or Check refuses first.
func (c *Competition) Run(ctx context.Context, workers int, progress func(played, needed int)) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err := c.Schedule.Run(ctx, workers, func() {
		if progress(c.Progress()); c.Looped() >= MaxLoopedSteps {
			stop()
		}
	})
	return cmp.Or(c.Check(), err)
}

// Check refuses to go on once loops have cost MaxLoopedSteps, and plays one again to name its line.
func (c *Competition) Check() error {
	if c.Looped() < MaxLoopedSteps {
		return nil
	}
	const stopped = "stopped, as %ss that never ended have used %d million steps"
	noun, millions := c.About().Match, MaxLoopedSteps/1_000_000
	seed, lineUps := c.lineUps(c.FirstLoop())
	for _, sides := range lineUps {
		played, err := c.referee.Play(seed, sides)
		if err != nil {
			return err
		}
		story := played.Replay.Story()
		for _, line := range slices.Backward(story.Turns[len(story.Turns)-1].Lines) {
			if fault := line.Fault; fault != nil && (fault.Kind == match.FaultSteps || fault.Kind == match.FaultMemory) {
				return refusal.New("looped", stopped+". Look at %s:%d, where %s", noun, millions, fault.File, fault.Line,
					match.Isolate(story.Sides[line.Side])+" "+fault.Message)
			}
		}
	}
	return refusal.New("looped", stopped, noun, millions)
}

// Faults finds each suspect's first fault in a few recorded matches, since a series records nothing.
func (c *Competition) Faults(ctx context.Context, progress func(tried, all int)) ([]trial.Finding, error) {
	try := trial.Match[game.Side](func(seed rng.Seed, suspect, opponent game.Side) (*trial.Finding, error) {
		return trial.First(c.referee.Play(seed, [2]game.Side{suspect, opponent}))
	})
	findings := []trial.Finding{}
	for i, suspect := range c.suspects {
		progress(i, len(c.suspects))
		found, err := try.FirstFault(ctx, c.seed, suspect, c.field)
		if err != nil {
			return nil, err
		}
		if found != nil {
			findings = append(findings, *found)
		}
	}
	return findings, nil
}

// sidesOf makes a team of each pick, and reports every one that cannot play. No picks mean the built-ins.
func sidesOf(g game.Game, picks []roster.Pick) ([]game.Side, error) {
	if len(picks) == 0 {
		return game.BuiltInSides(g), nil
	}
	sides, errs := make([]game.Side, len(picks)), make([]error, len(picks))
	for i, pick := range picks {
		sides[i], errs[i] = game.SideOf(g, "", pick)
	}
	return sides, errors.Join(errs...)
}

// label gives each side the one name that its table, its matches and its faults all use.
func label(sides []game.Side) {
	names := make([]string, len(sides))
	for i, side := range sides {
		names[i] = side.Label()
	}
	for i, name := range table.Labels(names) {
		sides[i].Name = name
	}
}
