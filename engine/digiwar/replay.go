package digiwar

import (
	"fmt"
	"reflect"

	"github.com/shopspring/decimal"

	"botarena/engine/match"
)

// Replay is a fight worked out in full from its record.
type Replay struct {
	Record *Record `json:"record"`
	// Stats are by team and digimon, as the fight began.
	Stats [2][2]Stats `json:"stats"`
	Start Position    `json:"start"`
	// Turns starts with turn 1.
	Turns []Turn `json:"turns"`
}

// Position is every digimon's HP and MP, by team and digimon, and who is in front.
type Position struct {
	HP     [2][2]decimal.Decimal `json:"hp"`
	MP     [2][2]decimal.Decimal `json:"mp"`
	Active [2]int                `json:"active"`
}

// Turn is one team's turn.
type Turn struct {
	Team int `json:"team"`
	// SteppedIn is whether the mover began the turn by replacing its dead partner.
	SteppedIn bool `json:"steppedIn"`
	// Before is the position after regeneration, when the move was chosen.
	Before Position `json:"before"`
	Move   Move     `json:"move"`
	Effect
	After Position `json:"after"`
}

// At is the position when a turn ends; 0 is the start.
func (r *Replay) At(turn int) Position {
	if turn == 0 {
		return r.Start
	}
	return r.Turns[turn-1].After
}

// TotalHP adds up a team's HP.
func (p Position) TotalHP(team int) decimal.Decimal { return p.HP[team][0].Add(p.HP[team][1]) }

func (r *ring) position() (p Position) {
	for team := range r.corners {
		corner := &r.corners[team]
		p.Active[team] = corner.active
		for i := range corner.fighters {
			p.HP[team][i], p.MP[team][i] = corner.fighters[i].hp.value(), corner.fighters[i].mp.value()
		}
	}
	return p
}

// Replay makes the recorded moves again and checks that they give the recorded result.
func (r *Record) Replay() (*Replay, error) {
	if err := r.checkSetup(); err != nil {
		return nil, err
	}
	replay := &Replay{Record: r, Turns: []Turn{}}
	var points [2][2]Points
	for side, team := range r.Teams {
		for i, digimon := range team.Digimons {
			points[side][i], replay.Stats[side][i] = digimon.Points, digimon.Points.Stats(r.Settings.Rules)
		}
	}
	ring := newRing(r.Settings, points, new(r.Seed.Stream(match.DiceStream)))
	replay.Start = ring.position()

	outcome, over := ring.outcome(0)
	for i, move := range r.Moves {
		if over {
			return nil, fmt.Errorf("it has %s, but the fight is over after %d", match.Count(len(r.Moves), "move"), i)
		}
		turn := Turn{Team: (r.First + i) % 2, Move: move}
		turn.SteppedIn = ring.beginTurn(turn.Team)
		turn.Before = ring.position()
		turn.Effect = ring.apply(turn.Team, move)
		turn.After = ring.position()
		replay.Turns = append(replay.Turns, turn)
		outcome, over = ring.outcome(i + 1)
		if r.Outcome.Reason == Loop && i == len(r.Moves)-1 && move == NoMove {
			outcome, over = lostByLoop(turn.Team, i+1), true
		}
	}
	if !over || !reflect.DeepEqual(outcome, r.Outcome) {
		return nil, fmt.Errorf("its %s do not give the result that it states", match.Count(len(r.Moves), "move"))
	}
	return replay, nil
}
