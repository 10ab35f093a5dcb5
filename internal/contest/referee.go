package contest

import (
	"regexp"

	"botarena/bots/roster"
	"botarena/engine/series"
	"botarena/internal/game"
)

// referee is a contest's game under its rules, for one goroutine at a time.
type referee struct {
	game.Referee
	game  game.Game
	about game.About
	score series.Referee[game.Side]
	// extendsPlayer finds a player's class in bare code.
	extendsPlayer *regexp.Regexp
	// likenesses gives the name of each example by its likeness, once one has been looked for.
	likenesses map[string]string
}

func refereeOf(games game.Set, setup Setup) (*referee, error) {
	played, err := games.Find(setup.Game)
	if err != nil {
		return nil, coded(Invalid, err)
	}
	ruled, err := game.RefereeOf(played, game.Settings{"rules": setup.Rules})
	if err != nil {
		return nil, coded(Invalid, err)
	}
	about := played.About()
	return &referee{
		Referee: ruled, game: played, about: about, score: ruled.Series().NewReferee(),
		extendsPlayer: regexp.MustCompile(` extends (?:\S+ \. )*` + regexp.QuoteMeta(about.Superclass) + ` `),
	}, nil
}

func (r *referee) load(files []File) (game.Side, error) {
	picks := make([]roster.Pick, len(files))
	for i, file := range files {
		picks[i] = file.pick()
	}
	return game.SideOf(r.game, "", picks...)
}
