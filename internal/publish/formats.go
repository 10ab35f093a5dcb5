package publish

import (
	"fmt"
	"slices"
	"strconv"

	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/tournament"
	"botarena/internal/contest"
)

func figures(values ...any) (written []string) {
	for _, value := range values {
		written = append(written, fmt.Sprint(value))
	}
	return written
}

func (s *Site) addLeague(view contest.View, present presenter) error {
	results, err := s.contest.Results(contest.Public, contest.Shown)
	if err != nil {
		return err
	}
	about, matches := s.contest.About(), 2*view.Duels
	s.front.About = fmt.Sprintf("%s, %s rules. Everyone meets everyone: %s from each side.", about.Title, view.Rules, match.Count(view.Duels, about.Match))
	s.front.Columns = []string{view.Measure, "Won", "Tied", "Lost"}
	s.front.GameColumns = s.front.Columns
	line := func(score, won, lost, matches int) []string {
		return figures(contest.MeanInWords(float64(score)/float64(matches), view.Best), won, matches-won-lost, lost)
	}
	for _, row := range view.Standings.Table {
		s.byID[row.ID].Figures = line(row.Score, row.Won, row.Lost, row.Matches)
	}
	for _, result := range results {
		pair := [2]*entrant{s.byID[result.IDs[0]], s.byID[result.IDs[1]]}
		// The better placed has the first side.
		first, second := pair[0], pair[1]
		if first.Page > second.Page {
			first, second = second, first
		}
		name, ids := fmt.Sprintf("%d-%d", first.Page, second.Page), [2]string{first.id, second.id}
		s.matches = append(s.matches, watchable{name, func(runner *contest.Runner) (*record.Match, error) {
			job, err := s.contest.Match(contest.Public, contest.MatchRef{IDs: ids})
			if job.Sides = present(ids); err != nil {
				return nil, err
			}
			return runner.Record(job)
		}})
		for i, own := range pair {
			own.Games = append(own.Games, meeting{pair[1-i], line(result.Score[i], result.Wins[i], result.Wins[1-i], matches), []link{{"Watch", name}}})
		}
	}
	for _, e := range s.front.Entrants {
		slices.SortFunc(e.Games, func(a, b meeting) int { return a.Opponent.Page - b.Opponent.Page })
	}
	return nil
}

func (s *Site) addTournament(view contest.View, present presenter) {
	report, byName := s.contest.ShownReport(), map[string]*entrant{}
	if s.front.About = fmt.Sprintf("A Digiwar tournament, %s rules.", view.Rules); !view.Standings.Settled {
		s.front.Label = "So far"
	}
	s.front.Columns, s.front.GameColumns = []string{"Games", "Game points", "Fight points"}, []string{"Stage", "Fights", "Result"}
	for _, row := range view.Standings.Table {
		byName[row.Name] = s.byID[row.ID]
	}
	for _, standing := range report.Standings {
		school := byName[standing.School]
		school.Figures, school.Withdrawn = figures(standing.Played, standing.GamePoints, standing.FightPoints), standing.Withdrawn
	}
	for _, game := range slices.Concat(report.Games, report.Rematches) {
		if !game.Done && len(game.Fights) == 0 {
			continue
		}
		pair, links := [2]*entrant{byName[game.Schools[0]], byName[game.Schools[1]]}, []link{}
		for number, fight := range game.Fights {
			name := strconv.Itoa(len(s.matches) + 1)
			links = append(links, link{fmt.Sprintf("Fight %d", number+1), name})
			s.matches = append(s.matches, watchable{name, func(*contest.Runner) (*record.Match, error) {
				shown, err := s.contest.Event().ShownRecord(fight.Result)
				if err != nil {
					return nil, err
				}
				return shown.Presented(present([2]string{pair[0].id, pair[1].id}))
			}})
		}
		stage := "Rematch"
		if game.Leg > 0 {
			stage = fmt.Sprintf("Leg %d, round %d", game.Leg, game.Round)
		}
		for i, own := range pair {
			own.Games = append(own.Games, meeting{pair[1-i], []string{stage, fmt.Sprintf("%d–%d", game.Score[i], game.Score[1-i]), verdict(game, i)}, links})
		}
	}
}

func verdict(game tournament.GameReport, side int) string {
	switch {
	case !game.Done:
		return "Unfinished"
	case game.Absent[side]:
		return "Forfeited"
	case game.Absent[1-side]:
		return "Won by forfeit"
	case game.Winner == nil:
		return "Level"
	case *game.Winner == game.Schools[side]:
		return "Won"
	}
	return "Lost"
}
