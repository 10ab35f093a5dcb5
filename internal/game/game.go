// Package game is all that the application knows of a game. Matches, leagues, gauntlets
// and contests are written once against it. Each game has a folder here, and a line in games.
package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/internal/refusal"
)

// Game is one contest's rules and players. What only some games offer is an interface of its own.
type Game interface {
	About() About
	BuiltIns() []Player
	// Resolve finds, parses or compiles a player.
	Resolve(pick roster.Pick) (Player, error)
	// Referee is given every one of About's settings.
	Referee(settings Settings) (Referee, error)
	// Read checks the body of a record's file by playing it again.
	Read(body []byte) (*record.Match, error)
}

// About is a game's facts.
type About struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Player and Match are its words for them, such as "bot" and "duel".
	Player string `json:"player"`
	Match  string `json:"match"`
	// Seats are what the two sides are called.
	Seats    [2]string `json:"seats"`
	TeamSize int       `json:"teamSize"`
	HasStats bool      `json:"hasStats"`
	// HasPaths is set where a picture can show moves that are planned ahead.
	HasPaths bool `json:"hasPaths"`
	// Superclass is what its players extend in Java.
	Superclass string `json:"superclass"`
	// Settings are all that it has, as they stand by default.
	Settings Settings `json:"settings"`
}

// Settings are text, under the names that links give them.
type Settings map[string]string

// Referee plays matches under settings that have been checked.
type Referee interface {
	// Play plays one match and records it.
	Play(seed rng.Seed, sides [2]Side) (*record.Match, error)
	// Series only scores matches, which is far quicker. The same seed gives the same match.
	Series() series.Game[Side]
}

// RefereeOf fills in the settings that are left out or empty, and refuses any that the game lacks.
func RefereeOf(g Game, given Settings) (Referee, error) {
	about := g.About()
	settings := maps.Clone(about.Settings)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		usual, known := settings[name]
		if !known {
			return nil, fmt.Errorf("%s has no setting called %.40q", about.Title, name)
		}
		settings[name] = cmp.Or(strings.TrimSpace(given[name]), usual)
	}
	return g.Referee(settings)
}

// Set is the games that can be played.
type Set []Game

// Find looks a game up by its ID.
func (set Set) Find(id string) (Game, error) {
	var ids []string
	for _, g := range set {
		if ids = append(ids, g.About().ID); ids[len(ids)-1] == id {
			return g, nil
		}
	}
	return nil, refusal.New("unknown-game", "the game must be %s, not %.40q", strings.Join(ids, " or "), id)
}

// Decode reads a record of any of the games.
func (set Set) Decode(file []byte) (*record.Match, error) {
	readers := map[string]record.Reader{}
	for _, g := range set {
		readers[g.About().ID] = g.Read
	}
	return record.DecodeAmong(readers, file)
}
