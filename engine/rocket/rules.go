// Package rocket is the rules of Rocket Bots: two bots fire rockets along set
// paths across a grid at each other's three slots.
//
//	record := rocket.Play(rocket.Standard, seed, bottom, top)
//	replay, err := record.Replay()
package rocket

import (
	"fmt"
	"strings"
)

// The field, in the bottom bot's coordinates.
const (
	Columns = 15
	Rows    = 9
	Slots   = 3
	// FirstSlotColumn is the leftmost of the three columns that hold slots.
	FirstSlotColumn = 6
	// TotalScore is what the two scores of a duel add up to.
	TotalScore = 2 * Slots
)

// The two sides.
const (
	Bottom = 0
	Top    = 1
)

// Rules names a rule set.
type Rules string

// The rule sets.
const (
	// Standard is the challenge's text as written, and is fair to both sides.
	Standard Rules = "standard"
	// Classic is the 2015 controller, quirks included.
	Classic Rules = "classic"
)

// ParseRules reads a rule set's name in any letter case.
func ParseRules(name string) (Rules, error) {
	rules := Rules(strings.ToLower(strings.TrimSpace(name)))
	if rules != Standard && rules != Classic {
		return "", fmt.Errorf("the rules must be standard or classic, not %.40q", name)
	}
	return rules, nil
}

// Turns is the most that a duel lasts.
func (r Rules) Turns() int {
	if r == Classic {
		return 199
	}
	return 200
}

// fuel is the most moves that a rocket makes.
func (r Rules) fuel() int {
	if r == Classic {
		return 51
	}
	return 100
}

const (
	burnTurns = 5
)
