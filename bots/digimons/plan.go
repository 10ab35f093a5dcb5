package digimons

import (
	"errors"
	"fmt"
	"strings"

	"botarena/engine/digiwar"
)

// ParsePlan reads the moves of a move plan, such as "ATTACK,ATTACK,HEAL". A "-" forfeits its turn.
func ParsePlan(text string) ([]digiwar.Move, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("a move plan needs at least one move, as in plan:ATTACK,HEAL")
	}
	if strings.Count(text, ",") >= digiwar.MaxTurns {
		return nil, fmt.Errorf("a move plan may have %d moves at most", digiwar.MaxTurns)
	}
	var moves []digiwar.Move
	for field := range strings.SplitSeq(text, ",") {
		var move digiwar.Move
		if err := move.UnmarshalText([]byte(strings.TrimSpace(field))); err != nil {
			return nil, fmt.Errorf("move %d of the plan: %w", len(moves)+1, err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// Plan is a digimon that makes one or more moves in order, over and over.
func Plan(moves []digiwar.Move) digiwar.Entrant {
	return builtIn("plan", "Follows a move plan.", digiwar.DefaultPoints, func(m *mind, _ *digiwar.View) digiwar.Move {
		return moves[(m.moves-1)%len(moves)]
	})
}
