package main

import (
	"context"
	"fmt"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

type tournamentCommand struct {
	Submissions []string `arg:"" optional:"" name:"submission" help:"Each school's .rar, .zip or folder. Without any, four demo schools."`
	Legs        int      `default:"2" placeholder:"2" help:"How often each school meets each other: 1 or 2."`
	DemoSchools *int     `placeholder:"N" help:"Demo schools to enter beside the submissions."`
	digiwarSettingsFlags
	seedFlag
	formatFlags
}

func (tournamentCommand) Help() string {
	return example("botarena digiwar tournament --seed 7", "botarena digiwar tournament NORTH.rar SOUTH.zip east/ --legs 1")
}

func (c *tournamentCommand) Run(s *session) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	schools, err := c.schools(s, settings)
	if err != nil {
		return err
	}
	seed, err := c.seed(s)
	if err != nil {
		return err
	}
	played, err := tournament.NewAuto(settings, seed, schools, c.Legs)
	if err != nil {
		return err
	}
	if err := playTournament(s, played); err != nil {
		return err
	}
	report := played.Report()
	seeded := struct {
		tournament.Report
		Seed rng.Seed `json:"seed"`
	}{report, seed}
	return c.print(s, seeded, report.StandingRows(), func() { showTournament(s, report) })
}

func (c *tournamentCommand) schools(s *session, settings digiwar.Settings) ([]tournament.School, error) {
	demos := 0
	if c.DemoSchools != nil {
		demos = *c.DemoSchools
	} else if len(c.Submissions) == 0 {
		demos = roster.DemoSchoolCount
	}
	if demos < 0 {
		return nil, fmt.Errorf("the demo schools cannot be %d", demos)
	}
	if err := tournament.CheckSize(len(c.Submissions)+demos, c.Legs); err != nil {
		return nil, err
	}
	submitted, err := loadSchools(s, c.Submissions, settings)
	if err != nil {
		return nil, err
	}
	demo, err := roster.Schools(roster.DemoSchools(demos))
	return append(submitted, demo...), err
}

func playTournament(s *session, played *tournament.Auto) error {
	return withProgress(s, "games", func(ctx context.Context, show func(done, total int)) error {
		for ctx.Err() == nil {
			if more, err := played.Step(); !more || err != nil {
				return err
			}
			show(played.Progress())
		}
		return ctx.Err()
	})
}

func showTournament(s *session, report tournament.Report) {
	var rows []table.Row
	for _, game := range report.Games {
		rows = append(rows, gameRow(fmt.Sprintf("Leg %d, round %d", game.Leg, game.Round), game))
	}
	for _, game := range report.Rematches {
		rows = append(rows, gameRow(fmt.Sprintf("Rematch, round %d", game.Round), game))
	}
	printTable(s.out, table.Row{"Game", "School A", "Fights", "School B", "Winner"}, rows)
	fmt.Fprintln(s.out)

	rows = nil
	for _, standing := range report.Standings {
		rows = append(rows, table.Row{standing.Place, standing.School, standing.Played, standing.GamePoints, standing.FightPoints})
	}
	printTable(s.out, table.Row{"Place", "School", "Games", "Game points", "Fight points"}, rows)
}

func gameRow(stage string, game tournament.GameReport) table.Row {
	winner := "no winner"
	if game.Winner != nil {
		winner = *game.Winner
	}
	return table.Row{stage, game.Schools[0], fmt.Sprintf("%d - %d", game.Score[0], game.Score[1]), game.Schools[1], winner}
}
