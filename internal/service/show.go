//go:build !starter

package service

import (
	"errors"
	"fmt"
	"slices"

	"botarena/engine/league"
	"botarena/internal/show"
)

func (s *Service) showMethods() Methods {
	return Methods{"league.show": method(s.planShow)}
}

// planShow presents the report of a league that has been played.
func (s *Service) planShow(params struct {
	League  League
	Report  league.Report
	Minutes int
}) (show.Show, error) {
	c, _, err := s.OpenLeague(params.League)
	if err != nil {
		return show.Show{}, err
	}
	report, sides := params.Report, len(c.field)
	strays := func(p league.Pairing) bool {
		return min(p.Bots[0], p.Bots[1]) < 0 || max(p.Bots[0], p.Bots[1]) >= sides
	}
	if report.Duels < 1 || len(report.Table) != sides || len(report.Pairings) != sides*(sides-1)/2 || slices.ContainsFunc(report.Pairings, strays) {
		return show.Show{}, errors.New("that is not the finished table of this league")
	}
	shown := show.League{
		Title: c.game.About().Title + " league", Measure: "Mean score", Matches: report.Duels,
		Figure: func(mean float64) string { return fmt.Sprintf("%.2f", mean) },
		Film: func(pairing, number int) (show.Film, error) {
			seed, lineUps := c.lineUps(pairing, number)
			played, err := c.referee.Play(seed, lineUps[0])
			if err != nil {
				return show.Film{}, err
			}
			return show.FilmOf(played), nil
		},
	}
	for _, standing := range report.Table {
		shown.Entrants = append(shown.Entrants, show.Entrant{Name: standing.Name, Place: standing.Place, Mean: standing.Mean})
	}
	for _, p := range report.Pairings {
		duels := float64(report.Duels)
		shown.Pairings = append(shown.Pairings, show.Pairing{Entrants: p.Bots, Means: [2]float64{float64(p.Score[0]) / duels, float64(p.Score[1]) / duels}})
	}
	return show.Plan(shown, params.Minutes)
}
