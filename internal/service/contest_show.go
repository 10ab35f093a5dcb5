//go:build !starter

package service

import (
	"cmp"
	"errors"

	"botarena/internal/contest"
	"botarena/internal/show"
)

// planContestShow presents the table as it really stands, so that a show can reveal what a freeze has hidden.
func (s *Service) planContestShow(c *contest.Contest, p struct{ Minutes int }) (show.Show, error) {
	view := c.View(contest.Organiser)
	standings, _ := c.Standings(contest.Organiser, contest.Live) // which the organiser is never refused
	results, err := c.Results(contest.Organiser, contest.Live)
	if err != nil || !standings.Settled {
		return show.Show{}, cmp.Or(err, errors.New("the show can be put on once all the pairings have been played"))
	}
	league := show.League{
		Title: view.Title, Measure: view.Measure, Matches: 2 * view.Duels,
		Figure: func(mean float64) string { return contest.MeanInWords(mean, view.Best) },
	}
	places, matches := map[string]int{}, float64(league.Matches)
	for i, row := range standings.Table {
		places[row.ID] = i
		league.Entrants = append(league.Entrants, show.Entrant{Name: row.Name, Place: row.Place, Mean: row.Mean})
	}
	for _, result := range results {
		league.Pairings = append(league.Pairings, show.Pairing{
			Entrants: [2]int{places[result.IDs[0]], places[result.IDs[1]]},
			Means:    [2]float64{float64(result.Score[0]) / matches, float64(result.Score[1]) / matches},
		})
	}
	league.Film = func(pairing, number int) (show.Film, error) {
		job, err := c.Match(contest.Organiser, contest.MatchRef{Table: contest.Live, IDs: results[pairing].IDs, Number: number})
		if err != nil {
			return show.Film{}, err
		}
		job.Sides[0].Private, job.Sides[1].Private = false, false // the hall sees no printed line
		played, err := s.contest.runner.Record(job)
		if err != nil {
			return show.Film{}, err
		}
		return show.FilmOf(played), nil
	}
	return show.Plan(league, p.Minutes)
}
