package game

import (
	"cmp"
	"fmt"
	"slices"

	"botarena/bots/roster"
)

// Player is a pick that is ready to play.
type Player struct {
	// Name is the pick's label, if it has one.
	Name string `json:"name"`
	Idea string `json:"idea"`
	// Points are its stats, in a game that has them, and Warning is what the rules take off them.
	Points  []int  `json:"points,omitempty"`
	Warning string `json:"warning,omitempty"`
	// Entrant is its game's own value for it.
	Entrant any `json:"-"`
}

// Side is a full team.
type Side struct {
	// Name may be empty, for the game to name the side.
	Name    string
	Players []Player
}

// Label is what a table calls the side.
func (s Side) Label() string { return cmp.Or(s.Name, s.Players[0].Name) }

// SideOf resolves a team's picks. A single pick stands for every member,
// and a boss's name for whoever has that place in the boss's team.
func SideOf(g Game, name string, picks ...roster.Pick) (Side, error) {
	about, side := g.About(), Side{Name: name}
	if len(picks) != 1 && len(picks) != about.TeamSize {
		return side, fmt.Errorf("a side in %s has %d to play for it, not %d", about.Title, about.TeamSize, len(picks))
	}
	ladder := BossesOf(g)
	if boss, found := roster.BossCalled(ladder, picks[0]); found && len(picks) == 1 {
		side.Name, picks = cmp.Or(name, picks[0].Label, boss.Name), slices.Repeat(picks, about.TeamSize)
	}
	for place, pick := range picks {
		player, err := g.Resolve(roster.MemberOf(ladder, pick, place))
		if err != nil {
			return side, err
		}
		side.Players = append(side.Players, player)
	}
	side.Players = slices.Repeat(side.Players, about.TeamSize/len(picks))
	return side, nil
}

// BuiltInSides is a team of each built-in.
func BuiltInSides(g Game) (sides []Side) {
	for _, player := range g.BuiltIns() {
		sides = append(sides, Side{Players: slices.Repeat([]Player{player}, g.About().TeamSize)})
	}
	return sides
}
