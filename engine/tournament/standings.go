package tournament

import (
	"cmp"
	"slices"
)

// Standing is one school's line in the table.
type Standing struct {
	School string `json:"school"`
	// Place is shared by schools that nothing has separated.
	Place       int `json:"place"`
	GamePoints  int `json:"gamePoints"`
	FightPoints int `json:"fightPoints"`
	// Index is the school's position in the list that the tournament was given.
	Index  int `json:"index"`
	Played int `json:"played"`
	Drawn  int `json:"drawn"`
	Lost   int `json:"lost"`
	// Rematched is whether the school has been in a rematch for its place.
	Rematched bool `json:"rematched"`
	Withdrawn bool `json:"withdrawn"`

	rematchWins [RematchRounds]int
	// behind is 1 for a school that gives way to any that it is level with.
	behind int
}

func bestFirst(a, b Standing) int {
	return cmp.Or(
		b.GamePoints-a.GamePoints,
		b.FightPoints-a.FightPoints,
		slices.Compare(b.rematchWins[:], a.rematchWins[:]),
		a.behind-b.behind,
	)
}

func (t *Tournament) standings() []Standing {
	standings := make([]Standing, len(t.schools))
	for i, name := range t.schools {
		standings[i] = Standing{School: name, Index: i, Withdrawn: t.withdrawn[i]}
		if t.withdrawn[i] && t.scoring == AtOnce {
			standings[i].behind = 1
		}
	}
	for i := range t.games {
		for team, school := range t.games[i].schools {
			standings[school].count(&t.games[i], team, t.scoring)
		}
	}
	slices.SortStableFunc(standings, bestFirst)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && bestFirst(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (s *Standing) count(g *game, team int, scoring Scoring) {
	winner, decided := g.winner()
	won := decided && winner == s.Index
	if g.rematch {
		s.Rematched = s.Rematched || len(g.fights) > 0 || g.done && scoring == AsGamesComeUp
		if won {
			s.rematchWins[g.round-1]++
		}
		return
	}
	s.FightPoints += g.score[team]
	switch {
	case !g.done:
		return
	case won:
		s.GamePoints++
	case decided || g.absent[team]:
		s.Lost++
	default:
		s.Drawn++
	}
	s.Played++
}

// callRematches has each school fight every other that shares its place, and
// reports whether any does. The lowest places go first, so that the title is decided last.
func (t *Tournament) callRematches() bool {
	if t.round == RematchRounds {
		return false
	}
	t.round++
	level := make([][]int, len(t.schools)+1)
	for _, standing := range t.standings() {
		if standing.behind == 0 {
			level[standing.Place] = append(level[standing.Place], standing.Index)
		}
	}
	for _, schools := range slices.Backward(level) {
		if len(schools) < 2 {
			continue
		}
		for _, g := range schedule(len(schools), 1) {
			pair := [2]int{schools[g.schools[0]], schools[g.schools[1]]}
			t.games = append(t.games, game{schools: pair, round: t.round, rematch: true})
		}
	}
	return !t.over()
}
