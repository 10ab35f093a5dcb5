// Package digiwar is the rules of a Digiwar fight: two digimons a side take
// turns on HP and MP, all in exact decimals.
//
//	record := digiwar.Play(digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: 7, Teams: teams})
//	replay, err := record.Replay()
package digiwar

import (
	"fmt"
	"math"
	"strings"
)

// Rules names a rule set.
type Rules string

// The rule sets. The contest's prose and its formulas disagree on blocks and on starting MP.
const (
	// Standard follows the prose.
	Standard Rules = "standard"
	// Literal follows the printed formulas and listing.
	Literal Rules = "literal"
)

// ParseRules reads a rule set's name in any letter case.
func ParseRules(name string) (Rules, error) {
	rules := Rules(strings.ToLower(strings.TrimSpace(name)))
	if rules != Standard && rules != Literal {
		return "", fmt.Errorf("the rules must be standard or literal, not %.40q", name)
	}
	return rules, nil
}

// Settings are the choices that an organiser has.
type Settings struct {
	Rules Rules `json:"rules"`
	// ClockMillis is the fight clock, and TurnMillis what a turn takes of it.
	ClockMillis int `json:"clockMillis"`
	TurnMillis  int `json:"turnMillis"`
	// StepsPerSecond is how much thinking counts as one second.
	StepsPerSecond int64 `json:"stepsPerSecond"`
	// LiveStats hands a digimon a fresh copy of its stats before each of its moves.
	LiveStats bool `json:"liveStats"`
	// TieOnTime makes every fight that outlasts the clock a tie.
	TieOnTime bool `json:"tieOnTime"`
}

// DefaultSettings are the contest's own.
func DefaultSettings() Settings {
	return Settings{Rules: Standard, ClockMillis: 60_000, TurnMillis: 500, StepsPerSecond: 2_000_000}
}

// The limits of the settings.
const (
	MaxTurns          = 1200
	MinTurnMillis     = 50
	MaxClockMillis    = 600_000
	MinStepsPerSecond = 1_000
	MaxStepsPerSecond = 20_000_000
)

// ThinkingSeconds is how long a team may think in one fight before it has looped.
const ThinkingSeconds = 60

// Turns is the most that a fight lasts.
func (s Settings) Turns() int { return s.ClockMillis / s.TurnMillis }

// Check refuses settings under which no fight can be played.
func (s Settings) Check() error {
	switch {
	case s.Rules != Standard && s.Rules != Literal:
		return fmt.Errorf("the rules must be standard or literal, not %.40q", s.Rules)
	case s.TurnMillis < MinTurnMillis:
		return fmt.Errorf("a turn must take at least %g seconds", seconds(MinTurnMillis))
	case s.ClockMillis < s.TurnMillis || s.ClockMillis > MaxClockMillis:
		return fmt.Errorf("the clock must be from one turn (%g seconds) to %g seconds", seconds(s.TurnMillis), seconds(MaxClockMillis))
	case s.Turns() > MaxTurns:
		return fmt.Errorf("that clock allows %d turns, and the most is %d: shorten the clock or lengthen a turn", s.Turns(), MaxTurns)
	case s.StepsPerSecond < MinStepsPerSecond || s.StepsPerSecond > MaxStepsPerSecond:
		return fmt.Errorf("a second must be from %d to %d steps", MinStepsPerSecond, MaxStepsPerSecond)
	}
	return nil
}

func seconds(millis int) float64 { return float64(millis) / 1000 }

// Millis converts a setting given in seconds. What is out of range stays so, for Check to refuse.
func Millis(seconds float64) int {
	if !(seconds > 0) {
		return 0
	}
	return int(math.Round(min(seconds*1000, MaxClockMillis+1)))
}
