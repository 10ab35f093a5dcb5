package mission

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/match"
	"botarena/internal/game"
)

// Verdict is what an answer has earned.
type Verdict struct {
	Stars int `json:"stars"`
	// Passed says of each case whether it met all that was asked of it. The check stops at the first that does not.
	Passed []bool `json:"passed"`
	// Failure stands between the answer and its next star, if there is one.
	Failure *Failure `json:"failure,omitempty"`
}

// Failure is the first case that fell short, at the turn that shows why.
type Failure struct {
	Case     int    `json:"case"`
	Turn     int    `json:"turn"`
	Expected string `json:"expected"`
	Happened string `json:"happened"`
}

// Check plays an answer through the cases, star by star.
func (m Mission) Check(answer roster.Pick) (Verdict, error) {
	verdict := Verdict{Passed: make([]bool, len(m.Cases))}
	matches, cast := map[int]played{}, cast{m.game, map[part]game.Player{}}
	for ; verdict.Stars < len(m.Stars); verdict.Stars++ {
		for i, c := range m.Cases {
			if c.Star > verdict.Stars+1 {
				continue
			}
			if _, done := matches[i]; !done {
				p, err := cast.play(c, answer)
				if err != nil {
					return verdict, err
				}
				matches[i] = p
			}
			missed := firstMiss(matches[i], c.expects[verdict.Stars])
			if verdict.Passed[i] = missed == nil; missed != nil {
				verdict.Failure = &Failure{i, missed.turn, missed.expected, strings.TrimSpace(missed.says)}
				return verdict, nil
			}
		}
	}
	return verdict, nil
}

func firstMiss(p played, expects []expectation) *miss {
	missed := runsCleanly(p)
	for i := 0; missed == nil && i < len(expects); i++ {
		missed = expects[i](p)
	}
	return missed
}

// Review plays a mission's own code, and tells its author what would surprise a pupil.
// It gives an error if the mission cannot be played at all.
func (m Mission) Review() ([]string, error) {
	cast := cast{m.game, map[part]game.Player{}}
	warnings := []string{}
	for _, c := range m.Cases {
		sides, err := cast.sides(c, roster.Pick{Name: m.game.BuiltIns()[0].Name, Label: "The pupil's player"})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", match.Isolate(c.Name), err)
		}
		for _, player := range slices.Concat(sides[mine].Players, sides[theirs].Players) {
			if warning := player.Warning + "."; player.Warning != "" && !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	// A start that does not compile may be the exercise.
	if start, err := m.Check(roster.Pick{Name: "start", Source: &m.Start}); err == nil && start.Stars > 0 {
		warnings = append(warnings, "Its start passes already.")
	}
	if m.Answer == "" {
		return warnings, nil
	}
	if answer, err := m.Check(roster.Pick{Name: "answer", Source: &m.Answer}); err != nil {
		warnings = append(warnings, fmt.Sprintf("Its answer does not compile: %v", err))
	} else if f := answer.Failure; f != nil {
		warnings = append(warnings, fmt.Sprintf("Its answer misses star %d in “%s”. Expected: %s %s", answer.Stars+1, m.Cases[f.Case].Name, f.Expected, f.Happened))
	}
	return warnings, nil
}

// cast compiles each player once, however many cases it plays in.
type cast struct {
	game    game.Game
	players map[part]game.Player
}

type part struct{ name, source, stats, label string }

func (c cast) side(picks ...roster.Pick) (side game.Side, err error) {
	for i := range c.game.About().TeamSize {
		pick := picks[min(i, len(picks)-1)]
		key := part{name: pick.Name, stats: pick.Stats, label: pick.Label}
		if pick.Source != nil {
			key.source = *pick.Source
		}
		if _, known := c.players[key]; !known {
			if c.players[key], err = c.game.Resolve(pick); err != nil {
				return side, err
			}
		}
		side.Players = append(side.Players, c.players[key])
	}
	return side, nil
}

func (c cast) sides(of Case, answer roster.Pick) (sides [2]game.Side, err error) {
	answer.Stats = of.Stats
	team := []roster.Pick{answer}
	if of.Partner != nil {
		team = append(team, *of.Partner)
	}
	if sides[mine], err = c.side(team...); err == nil {
		sides[theirs], err = c.side(of.Opponents...)
	}
	return sides, err
}

func (c cast) play(of Case, answer roster.Pick) (played, error) {
	sides, err := c.sides(of, answer)
	if err != nil {
		return played{}, err
	}
	recorded, err := of.referee.Play(of.seed, sides)
	if err != nil {
		return played{}, err
	}
	return played{recorded.Game, recorded.Replay, recorded.Replay.Story()}, nil
}
