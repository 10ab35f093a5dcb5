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

var readers = map[string]Reader{
	Rocket:  ReaderOf(OfDuel),
	Digiwar: ReaderOf(OfFight),
}

// Match is a checked record of any game.
type Match struct {
	Game string
	// Replay is the game's own, such as a *rocket.Replay.
	Replay interface{ Story() match.Story }
	// Trace gives the game's fixed format for scripts.
	Trace func() any
	// Notes are what each side printed, and its faults.
	Notes [2][]match.Note

	record any
}

// Of completes a match with the record that Encode writes as JSON.
func Of(record any, checked Match) *Match {
	checked.record = record
	return &checked
}

// OfDuel replays and checks a duel.
func OfDuel(record *rocket.Record) (*Match, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	notes := [2][]match.Note{record.Sides[0].Notes, record.Sides[1].Notes}
	return Of(record, Match{Game: Rocket, Replay: replay, Trace: func() any { return replay.Trace() }, Notes: notes}), nil
}

// OfFight replays and checks a fight.
func OfFight(record *digiwar.Record) (*Match, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	notes := [2][]match.Note{record.Teams[0].Notes, record.Teams[1].Notes}
	return Of(record, Match{Game: Digiwar, Replay: replay, Trace: func() any { return replay.Trace() }, Notes: notes}), nil
}
