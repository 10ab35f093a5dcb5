package service

import (
	"botarena/bots/examples"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/internal/bosses"
	"botarena/internal/game"
	"botarena/internal/game/digiwargame"
	"botarena/render/creature"
)

func (s *Service) catalogMethods() Methods {
	return Methods{
		"catalog":          method(s.listCatalog),
		"player.describe":  method(s.Describe),
		"digiwar.budget":   method(spendBudget),
		"digiwar.settings": method(digiwargame.ParseSettings),
		"digiwar.settingsText": method(func(settings digiwar.Settings) (game.Settings, error) {
			return digiwargame.SettingsAsText(settings), nil
		}),
		"digiwar.portrait": method(func(name string) (string, error) { return creature.Portrait(name), nil }),
	}
}

type catalog struct {
	Games          map[string]game.About    `json:"games"`
	BuiltIns       map[string][]game.Player `json:"builtIns"`
	Rivals         map[string]rivals        `json:"rivals"`
	Budget         int                      `json:"budget"`
	StatNames      [7]string                `json:"statNames"`
	MaxRecordBytes int                      `json:"maxRecordBytes"`
}

func (s *Service) listCatalog(struct{}) (catalog, error) {
	listed := catalog{
		Games: map[string]game.About{}, BuiltIns: map[string][]game.Player{}, Rivals: map[string]rivals{},
		Budget: digiwar.Budget, StatNames: digiwar.StatNames, MaxRecordBytes: record.MaxBytes,
	}
	for _, g := range s.Games {
		about := g.About()
		listed.Games[about.ID], listed.BuiltIns[about.ID] = about, g.BuiltIns()
		listed.Rivals[about.ID] = rivalsIn(g)
	}
	return listed, nil
}

// rivals can be chosen by name as the built-ins can, but are in no league or gauntlet unless they are.
type rivals struct {
	Bosses   []listedBoss  `json:"bosses"`
	Examples []game.Player `json:"examples"`
}

type listedBoss struct {
	bosses.Boss
	Members []game.Player `json:"members"`
}

func rivalsIn(g game.Game) rivals {
	listed := rivals{Bosses: []listedBoss{}, Examples: []game.Player{}}
	for _, boss := range game.BossesOf(g) {
		side, _ := game.SideOf(g, "", roster.Pick{Name: boss.Name}) // a game resolves its own bosses
		listed.Bosses = append(listed.Bosses, listedBoss{boss, side.Players})
	}
	for _, example := range examples.Opponents(g.About().ID) {
		listed.Examples = append(listed.Examples, game.Player{Name: example.Name, Idea: example.Idea})
	}
	return listed
}

// Entry is a pick in a game.
type Entry struct {
	Game string      `json:"game"`
	Pick roster.Pick `json:"pick"`
}

// Describe finds, parses or compiles a player.
func (s *Service) Describe(entry Entry) (game.Player, error) {
	g, err := s.Games.Find(entry.Game)
	if err != nil {
		return game.Player{}, err
	}
	return g.Resolve(entry.Pick)
}

// spending is what seven keyed-in numbers buy.
type spending struct {
	Keyed   digiwar.Points `json:"keyed"`
	Counted digiwar.Points `json:"counted"`
	Cuts    []string       `json:"cuts"`
	// Buys is each stat in plain words, and Brief all of them in a phrase.
	Buys  [7]string `json:"buys"`
	Brief string    `json:"brief"`
}

func spendBudget(params struct{ Stats, Rules string }) (spending, error) {
	rules, err := digiwar.ParseRules(params.Rules)
	if err != nil {
		return spending{}, err
	}
	points, err := digiwar.ParsePoints(params.Stats)
	if err != nil {
		return spending{}, err
	}
	return spending{
		Keyed: points, Counted: points.Counted(), Cuts: points.Cuts(),
		Buys: points.Buys(rules), Brief: points.InBrief(rules),
	}, nil
}
