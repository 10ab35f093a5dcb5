package service

import (
	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/render/creature"
)

func catalogMethods() Methods {
	return Methods{
		"catalog":          method(listCatalog),
		"rocket.describe":  method(describeBot),
		"digiwar.describe": method(describeDigimon),
		"digiwar.budget":   method(spendBudget),
		"digiwar.portrait": method(func(name string) (string, error) { return creature.Portrait(name), nil }),
	}
}

type player struct {
	Name   string          `json:"name"`
	Idea   string          `json:"idea"`
	Points *digiwar.Points `json:"points,omitempty"`
}

type catalog struct {
	BuiltIns       map[string][]player `json:"builtIns"`
	Settings       digiwar.Settings    `json:"settings"`
	Budget         int                 `json:"budget"`
	StatNames      [7]string           `json:"statNames"`
	MaxRecordBytes int                 `json:"maxRecordBytes"`
}

func listCatalog(struct{}) (catalog, error) {
	builtIns := map[string][]player{}
	for _, bot := range rocketbots.Published() {
		builtIns[record.Rocket] = append(builtIns[record.Rocket], player{Name: bot.Name, Idea: bot.Idea})
	}
	for _, digimon := range digimons.BuiltIn() {
		builtIns[record.Digiwar] = append(builtIns[record.Digiwar], player{digimon.Name, digimon.Idea, &digimon.Points})
	}
	return catalog{builtIns, digiwar.DefaultSettings(), digiwar.Budget, digiwar.StatNames, record.MaxBytes}, nil
}

func describeBot(pick roster.Pick) (player, error) {
	bot, err := roster.RocketBot(pick)
	return player{Name: bot.Name, Idea: bot.Idea}, err
}

func describeDigimon(pick roster.Pick) (player, error) {
	digimon, err := roster.Digimon(pick)
	return player{digimon.Name, digimon.Idea, &digimon.Points}, err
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
