package game

import "botarena/internal/bosses"

// Laddered is a game that has bosses.
type Laddered interface {
	// Bosses are listed easiest first. Resolve takes the name of each member of their teams.
	Bosses() []bosses.Boss
}

// BossesOf lists a game's bosses, if it has any.
func BossesOf(g Game) []bosses.Boss {
	if laddered, is := g.(Laddered); is {
		return laddered.Bosses()
	}
	return nil
}
