package tournament

// game is two schools' fights. A rematch is a game of one fight.
type game struct {
	schools    [2]int
	leg, round int
	rematch    bool

	fights []int // indexes of results
	score  [2]int
	absent [2]bool
	done   bool
}

func (g *game) addFight(result int, winner *int) {
	g.fights = append(g.fights, result)
	if winner != nil {
		g.score[*winner]++
	}
	g.done = g.rematch || len(g.fights) == FightsPerGame || max(g.score[0], g.score[1]) == FightsToWin
}

// forfeit ends the game 0-3, or 0-0 if both are absent, whatever was fought before.
func (g *game) forfeit(absent [2]bool) {
	g.absent, g.score, g.done = absent, [2]int{}, true
	for team := range absent {
		if !absent[team] {
			g.score[team] = FightsToWin
		}
	}
}

// winner is the school that won. An unfinished or level game has none.
func (g *game) winner() (school int, ok bool) {
	if g.score[1] > g.score[0] {
		return g.schools[1], g.done
	}
	return g.schools[0], g.done && g.score[0] > g.score[1]
}
