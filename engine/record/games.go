package record

import (
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

// The games, as a record's file names them.
const (
	Rocket  = "rocket"
	Digiwar = "digiwar"
)

// readers is where a game is registered with the engine.
var readers = map[string]func(data []byte) (*Match, error){
	Rocket:  reader(OfDuel),
	Digiwar: reader(OfFight),
}

// Match is a checked record of any game.
type Match struct {
	Game string
	// Replay is the game's own, such as a *rocket.Replay.
	Replay interface{ Story() match.Story }
	// Trace gives the game's fixed format for scripts.
	Trace func() any

	record any
}

// OfDuel replays and checks a duel.
func OfDuel(record *rocket.Record) (*Match, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	return &Match{Game: Rocket, Replay: replay, Trace: func() any { return replay.Trace() }, record: record}, nil
}

// OfFight replays and checks a fight.
func OfFight(record *digiwar.Record) (*Match, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	return &Match{Game: Digiwar, Replay: replay, Trace: func() any { return replay.Trace() }, record: record}, nil
}
