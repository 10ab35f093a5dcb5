package digiwar

import "github.com/shopspring/decimal"

// Trace is a fight in the fixed format that scripts read.
type Trace struct {
	Winner *int        `json:"winner"`
	Reason Reason      `json:"reason"`
	Turns  []TraceTurn `json:"turns"`
}

// TraceTurn is one turn of a Trace. Move is nil when forfeited, and the rolls
// are there for an ATTACK only.
type TraceTurn struct {
	Team        int                   `json:"team"`
	Active      int                   `json:"active"`
	Move        *Move                 `json:"move"`
	AttackRoll  *int                  `json:"attackRoll,omitempty"`
	DefenceRoll *int                  `json:"defenseRoll,omitempty"`
	HP          [2][2]decimal.Decimal `json:"hp"`
	MP          [2][2]decimal.Decimal `json:"mp"`
}

// Trace lists every move with its rolls and what it left.
func (r *Replay) Trace() Trace {
	trace := Trace{Winner: r.Record.Outcome.Winner, Reason: r.Record.Outcome.Reason, Turns: []TraceTurn{}}
	for _, turn := range r.Turns {
		traced := TraceTurn{Team: turn.Team, Active: turn.Before.Active[turn.Team], HP: turn.After.HP, MP: turn.After.MP}
		if turn.Move != NoMove {
			traced.Move = &turn.Move
		}
		if turn.Move == Attack {
			traced.AttackRoll, traced.DefenceRoll = &turn.AttackRoll, &turn.DefenceRoll
		}
		trace.Turns = append(trace.Turns, traced)
	}
	return trace
}
