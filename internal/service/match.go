package service

import (
	"cmp"

	"botarena/bots/roster"
	"botarena/engine/event"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/internal/direct"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

func (s *Service) matchMethods() Methods {
	return Methods{
		"match.play":  method(func(asked Matchup) (matchView, error) { return viewOf(s.Play(asked)) }),
		"record.open": method(s.openRecord),
	}
}

// Terms are what any match or competition is played under, as they were typed or found in a link.
type Terms struct {
	Game string `json:"game"`
	// Settings that are left out are the game's usual ones.
	Settings game.Settings `json:"settings,omitempty"`
	Seed     string        `json:"seed"`
}

// ground is Terms once they have been checked.
type ground struct {
	game    game.Game
	referee game.Referee
	seed    rng.Seed
}

func (s *Service) groundOf(terms Terms) (on ground, err error) {
	if on.game, err = s.Games.Find(terms.Game); err != nil {
		return on, err
	}
	var seedErr error
	on.seed, seedErr = rng.ParseSeed(terms.Seed)
	on.referee, err = game.RefereeOf(on.game, terms.Settings)
	return on, cmp.Or(err, seedErr)
}

// Matchup is one match.
type Matchup struct {
	Terms
	// Sides have a pick for each member, or one that stands for all.
	Sides [2][]roster.Pick `json:"sides"`
	Names [2]string        `json:"names,omitzero"`
}

func (s *Service) setUp(asked Matchup) (on ground, sides [2]game.Side, err error) {
	on, err = s.groundOf(asked.Terms)
	for i := 0; i < len(sides) && err == nil; i++ {
		sides[i], err = game.SideOf(on.game, asked.Names[i], asked.Sides[i]...)
	}
	return on, sides, err
}

// Play plays a match and records it.
func (s *Service) Play(asked Matchup) (*record.Match, error) {
	on, sides, err := s.setUp(asked)
	if err != nil {
		return nil, err
	}
	return on.referee.Play(on.seed, sides)
}

// matchView is a match as the viewer needs it.
type matchView struct {
	Game string `json:"game"`
	// Record is the text of the file that saving it gives.
	Record string       `json:"record"`
	Story  direct.Story `json:"story"`
}

func viewOf(played *record.Match, err error) (matchView, error) {
	if err != nil {
		return matchView{}, err
	}
	return matchView{Game: played.Game, Record: string(played.Encode()), Story: direct.Of(played)}, nil
}

// openRecord takes the file's bytes, which JSON carries in base64.
func (s *Service) openRecord(params struct{ File []byte }) (matchView, error) {
	if event.IsFile(params.File) {
		return matchView{}, refusal.New("event-file", "this is a whole match day's event: open it on the Match day screen")
	}
	return viewOf(s.Games.Decode(params.File))
}
