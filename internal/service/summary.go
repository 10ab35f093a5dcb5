//go:build !starter

package service

import "botarena/internal/game"

func (s *Service) summaryMethods() Methods {
	return Methods{
		"match.summary": method(s.summarise),
	}
}

// summarise gives an empty summary for a game that has none.
func (s *Service) summarise(params struct{ Record string }) (game.Summary, error) {
	played, err := s.Games.Decode([]byte(params.Record))
	if err != nil {
		return game.Summary{}, err
	}
	g, err := s.Games.Find(played.Game)
	if summariser, can := g.(game.Summariser); can {
		return summariser.Summarise(played), nil
	}
	return game.SummaryOf(), err
}
