package render

import (
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/rocket"
	"botarena/render/internal/arena"
	"botarena/render/internal/battlefield"
	"botarena/render/internal/kit"
)

// scenes is where a game is registered with the stage.
var scenes = map[string]func(*record.Match) kit.Scene{
	record.Rocket:  func(m *record.Match) kit.Scene { return battlefield.New(m.Replay.(*rocket.Replay)) },
	record.Digiwar: func(m *record.Match) kit.Scene { return arena.New(m.Replay.(*digiwar.Replay)) },
}
