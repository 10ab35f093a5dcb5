package tournament

import (
	"slices"

	"botarena/engine/digiwar"
	"botarena/engine/table"
)

// Report is the tournament as it stands, in the fixed format that scripts read.
type Report struct {
	// Standings is best first.
	Standings []Standing `json:"standings"`
	// Games is the whole schedule, in order, with what is known of each game.
	Games     []GameReport `json:"games"`
	Rematches []GameReport `json:"rematches"`
	// Next is nil once the tournament is over.
	Next *Bout `json:"next"`
}

// GameReport is a game or a rematch.
type GameReport struct {
	Schools [2]string `json:"schools"`
	// Winner is nil for a level game, and for one that is not Done.
	Winner *string       `json:"winner"`
	Fights []FightReport `json:"fights"`
	// Leg is 0 for a rematch, whose Round is the round of rematches.
	Leg   int    `json:"leg"`
	Round int    `json:"round"`
	Score [2]int `json:"score"`
	// Absent marks a school that forfeited.
	Absent [2]bool `json:"absent"`
	Done   bool    `json:"done"`
}

// FightReport is one fight of a game.
type FightReport struct {
	Winner *string        `json:"winner"`
	Reason digiwar.Reason `json:"reason"`
	Turns  int            `json:"turns"`
	// First is the team that started.
	First int `json:"first"`
	// Result indexes Saved.Results, which has the seed and the picks.
	Result int `json:"result"`
}

// Report lists the standings and every game.
func (t *Tournament) Report() Report {
	games := make([]GameReport, len(t.games))
	for i := range t.games {
		games[i] = t.reportGame(i)
	}
	report := Report{Standings: t.standings(), Games: games[:t.scheduled()], Rematches: games[t.scheduled():]}
	if next, ok := t.Next(); ok {
		report.Next = &next
	}
	return report
}

func (t *Tournament) reportGame(index int) GameReport {
	g := &t.games[index]
	report := GameReport{
		Schools: t.names(g), Fights: []FightReport{},
		Leg: g.leg, Round: g.round, Score: g.score, Absent: g.absent, Done: g.done,
	}
	if g.rematch {
		report.Score = [2]int{min(g.score[0], 1), min(g.score[1], 1)}
	}
	if winner, ok := g.winner(); ok {
		report.Winner = new(t.schools[winner])
	}
	for i, result := range g.fights {
		seed, outcome := t.results[result].Fight.Seed, t.results[result].Fight.Outcome
		fight := FightReport{Reason: outcome.Reason, Turns: outcome.Turns, First: t.bout(index, i).First(seed), Result: result}
		if outcome.Winner != nil {
			fight.Winner = new(report.Schools[*outcome.Winner])
		}
		report.Fights = append(report.Fights, fight)
	}
	return report
}

// StandingRows is the standings for export.
func (r Report) StandingRows() table.Rows {
	rows := table.Rows{{"Place", "School", "Played", "Won", "Drawn", "Lost", "Game points", "Fight points", "Note"}}
	for _, s := range r.Standings {
		rows = append(rows, []any{s.Place, s.School, s.Played, s.GamePoints, s.Drawn, s.Lost, s.GamePoints, s.FightPoints, s.note()})
	}
	return rows
}

// note explains a place that the points alone do not.
func (s Standing) note() string {
	switch {
	case s.Withdrawn:
		return "withdrawn"
	case s.Rematched:
		return "after a rematch"
	default:
		return ""
	}
}

// GameRows is every finished game and rematch for export.
func (r Report) GameRows() table.Rows {
	rows := table.Rows{{"Stage", "Round", "School A", "School B", "Fights won by A", "Fights won by B", "Winner", "Forfeited"}}
	stages := [MaxLegs + 1]string{"Rematch", "Leg 1", "Leg 2"}
	for _, g := range slices.Concat(r.Games, r.Rematches) {
		if !g.Done {
			continue
		}
		winner, forfeited := "", "no"
		if g.Winner != nil {
			winner = *g.Winner
		}
		if g.Absent != [2]bool{} {
			forfeited = "yes"
		}
		rows = append(rows, []any{stages[g.Leg], g.Round, g.Schools[0], g.Schools[1], g.Score[0], g.Score[1], winner, forfeited})
	}
	return rows
}
