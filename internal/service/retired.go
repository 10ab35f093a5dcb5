package service

import (
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/internal/game"
)

// retiredMethods go once the page calls match.play and player.describe.
func (s *Service) retiredMethods() Methods {
	describe := func(id string) Method {
		return method(func(pick roster.Pick) (game.Player, error) { return s.Describe(Entry{id, pick}) })
	}
	return Methods{
		"rocket.duel": method(playDuel), "digiwar.fight": method(playFight),
		"rocket.describe": describe(record.Rocket), "digiwar.describe": describe(record.Digiwar),
	}
}

// duelParams and fightParams take the seed and rules as text, just as they were
// typed or found in a link.
type duelParams struct {
	Bottom roster.Pick `json:"bottom"`
	Top    roster.Pick `json:"top"`
	Rules  string      `json:"rules"`
	Seed   string      `json:"seed"`
}

type duel struct {
	rules       rocket.Rules
	seed        rng.Seed
	bottom, top rocket.Entrant
}

func (p duelParams) duel() (d duel, err error) {
	if d.rules, err = rocket.ParseRules(p.Rules); err != nil {
		return d, err
	}
	if d.seed, err = rng.ParseSeed(p.Seed); err != nil {
		return d, err
	}
	if d.bottom, err = roster.RocketBot(p.Bottom); err != nil {
		return d, err
	}
	d.top, err = roster.RocketBot(p.Top)
	return d, err
}

func playDuel(params duelParams) (matchView, error) {
	d, err := params.duel()
	if err != nil {
		return matchView{}, err
	}
	return viewOf(record.OfDuel(rocket.Play(d.rules, d.seed, d.bottom, d.top)))
}

type fightParams struct {
	Teams    [2][2]roster.Pick `json:"teams"`
	Names    [2]string         `json:"names"`
	Settings digiwar.Settings  `json:"settings"`
	Seed     string            `json:"seed"`
	// First is left to the toss when absent.
	First *int `json:"first"`
}

func (p fightParams) fight() (fight digiwar.Fight, err error) {
	fight.Settings = p.Settings
	if fight.Settings.Rules, err = digiwar.ParseRules(string(p.Settings.Rules)); err != nil {
		return fight, err
	}
	if fight.Seed, err = rng.ParseSeed(p.Seed); err != nil {
		return fight, err
	}
	for side, picks := range p.Teams {
		if fight.Teams[side], err = roster.Team(p.Names[side], picks); err != nil {
			return fight, err
		}
	}
	if fight.First = digiwar.Toss(fight.Seed); p.First != nil {
		fight.First = *p.First
	}
	return fight, fight.Check()
}

func playFight(params fightParams) (matchView, error) {
	fight, err := params.fight()
	if err != nil {
		return matchView{}, err
	}
	return viewOf(record.OfFight(digiwar.Play(fight)))
}
