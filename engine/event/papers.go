package event

import (
	"botarena/engine/table"
)

// Papers is the whole of the event for reading, printing and spreadsheets.
type Papers struct {
	Fixtures     []Fixture `json:"fixtures"`
	Log          []Entry   `json:"log"`
	StandingsCSV string    `json:"standingsCSV"`
	GamesCSV     string    `json:"gamesCSV"`
	FightsCSV    string    `json:"fightsCSV"`
}

// Papers lists every game, every fight that stands and every step.
func (e *Event) Papers() Papers {
	report := e.Report()
	all, _ := fixtures(report)
	return Papers{all, append([]Entry{}, e.log...), report.StandingRows().CSV(), report.GameRows().CSV(), e.fightRows().CSV()}
}

func (e *Event) fightRows() table.Rows {
	rows := table.Rows{{"Stage", "Number", "Fight", "School A", "Active A", "Partner A", "School B", "Active B", "Partner B", "Winner", "Reason", "Turns", "Seed"}}
	for _, settled := range e.settled {
		if settled.fight == nil {
			continue
		}
		bout, outcome, picks := e.named(settled.bout), settled.fight.result.Outcome, settled.fight.revealed()
		stage, winner := "Game", ""
		if bout.Rematch {
			stage = "Rematch"
		}
		if outcome.Winner != nil {
			winner = bout.Names[*outcome.Winner]
		}
		rows = append(rows, []any{
			stage, bout.Game + 1, bout.Number, bout.Names[0], picks[0][0].Name, picks[0][1].Name, bout.Names[1], picks[1][0].Name, picks[1][1].Name,
			winner, string(outcome.Reason), outcome.Turns, settled.fight.seed,
		})
	}
	return rows
}
