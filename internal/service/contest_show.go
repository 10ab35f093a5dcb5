//go:build !starter

package service

import (
	"cmp"
	"errors"

	"botarena/internal/contest"
	"botarena/internal/show"
)

// planContestShow presents the table that everyone sees.
func (s *Service) planContestShow(c *contest.Contest, p struct{ Minutes int }) (show.Show, error) {
	view := c.View(contest.Organiser)
	results, err := c.Results(contest.Public, contest.Shown)
	if err != nil || !view.Standings.Settled {
		return show.Show{}, cmp.Or(err, errors.New("the show can be put on once all the pairings have been played"))
	}
	league := show.League{Title: view.Title, Measure: view.Measure, Figure: func(mean float64) string { return contest.MeanInWords(mean, view.Best) }}
	places, matches := map[string]int{}, float64(2*view.Duels)
	for i, row := range view.Standings.Table {
		places[row.ID] = i
		league.Entrants = append(league.Entrants, show.Entrant{Name: row.Name, Place: row.Place, Mean: row.Mean})
	}
	for _, result := range results {
		league.Pairings = append(league.Pairings, show.Pairing{
			Entrants: [2]int{places[result.IDs[0]], places[result.IDs[1]]},
			Means:    [2]float64{float64(result.Score[0]) / matches, float64(result.Score[1]) / matches},
		})
	}
	league.Film = func(pairing int) (show.Film, error) {
		job, err := c.Match(contest.Public, contest.MatchRef{IDs: results[pairing].IDs})
		if err != nil {
			return show.Film{}, err
		}
		played, err := s.contest.runner.Record(job)
		if err != nil {
			return show.Film{}, err
		}
		return show.FilmOf(played), nil
	}
	return show.Plan(league, p.Minutes)
}
