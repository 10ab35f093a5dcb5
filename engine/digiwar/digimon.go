package digiwar

import (
	"fmt"
	"strings"

	"github.com/shopspring/decimal"

	"botarena/engine/match"
)

// Move is what a digimon does on its turn.
type Move uint8

// The moves. NoMove is a forfeit.
const (
	NoMove Move = iota
	Attack
	MagicAttack
	Heal
	Tag
)

var moveNames = [...]string{"-", "ATTACK", "MATTACK", "HEAL", "TAG"}

func (m Move) String() string { return moveNames[m] }

// ParseMove reads one of the four moves in any letter case.
func ParseMove(name string) (Move, error) {
	for move := Attack; move <= Tag; move++ {
		if strings.EqualFold(strings.TrimSpace(name), move.String()) {
			return move, nil
		}
	}
	return NoMove, fmt.Errorf("%.40q is not a move: the moves are ATTACK, MATTACK, HEAL and TAG", name)
}

// MarshalText implements encoding.TextMarshaler.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Move) UnmarshalText(text []byte) (err error) {
	if *m = NoMove; string(text) != NoMove.String() {
		*m, err = ParseMove(string(text))
	}
	return err
}

// Digimon plays one fight.
type Digimon interface {
	// Move is asked on each turn on which it is active. The view is good for that call only.
	Move(view *View) Answer
}

// Entrant is a digimon that can be picked, built anew for each fight. New may be
// called from several goroutines at once.
type Entrant struct {
	Name string
	// Idea describes its strategy in one line.
	Idea string
	// Points are what it fights with; change them on a copy to key in others.
	Points Points
	// New gets its team's seat, which both partners share, and a copy of its stats.
	// Work that must be metered waits for the first Move and is reported as SetupSteps.
	New func(seat *match.Seat, stats Stats) Digimon
}

// Answer is a digimon's move and what it cost. The digimon reports its own
// faults to the seat, as only it knows the line; the fight applies the penalty.
type Answer struct {
	Move Move
	// Steps over View.StepsPerMove forfeit the move.
	Steps int64
	// SetupSteps count towards the team's thinking but not against this move.
	SetupSteps int64
	// OutOfMemory loses the fight, as a loop does.
	OutOfMemory bool
}

// View is what a digimon is told on its turn.
type View struct {
	// StepsPerMove is one second of thinking.
	StepsPerMove int64
	// StepsLeft is the team's thinking still unspent. Using all of it loses the fight.
	StepsLeft int64

	self, opponent *fighter
	liveStats      bool
}

// OpponentHP is the HP of the enemy's active digimon.
func (v *View) OpponentHP() decimal.Decimal { return v.opponent.hp.value() }

// OpponentMP is the MP of the enemy's active digimon.
func (v *View) OpponentMP() decimal.Decimal { return v.opponent.mp.value() }

// LiveStats is a fresh copy of the digimon's stats, if the settings allow one.
func (v *View) LiveStats() (Stats, bool) {
	if !v.liveStats {
		return Stats{}, false
	}
	stats := v.self.stats
	stats.HP, stats.MP = v.self.hp.value(), v.self.mp.value()
	return stats, true
}
