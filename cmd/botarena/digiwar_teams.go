package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/roster"
	"botarena/bots/submission"
	"botarena/internal/classwork"
	"botarena/internal/lab"
	"botarena/internal/service"
)

type teamsCommand struct {
	Squad    []string `arg:"" name:"digimon" help:"A school's .rar, .zip or folder, or else each of the digimons."`
	Opponent []string `sep:"none" placeholder:"NAME" help:"A team to meet, as ACTIVE+PARTNER or as one digimon for both; repeat it for more. Without it, every built-in."`
	Seeds    int      `default:"10" placeholder:"10" help:"Each pair's fights on each side against each opponent."`
	digiwarSettingsFlags
	seedFlag
	workersFlag
	formatFlags
}

func (teamsCommand) Help() string {
	return example("botarena digiwar teams NORTHFIELD.rar --opponent Knucklebur+Emberwick --opponent Puffcap")
}

func (c *teamsCommand) Run(s *session) (err error) {
	asked := service.Teams{Terms: c.terms(), Seeds: &c.Seeds}
	if asked.Squad, err = c.squad(s, asked.Game); err != nil {
		return err
	}
	asked.Opponents, err = loadAll(c.Opponent, func(team string) ([]roster.Pick, error) {
		if _, err := os.Stat(team); err == nil {
			return loadPicks(s, asked.Game, team) // a path may have a + in it
		}
		return loadPicks(s, asked.Game, strings.Split(team, "+")...)
	})
	if err != nil {
		return err
	}
	asked.Seed = c.seedText(s)
	trial, reportOf, err := s.OpenTeams(asked)
	if err != nil {
		return err
	}
	if err := c.play(s, trial); err != nil {
		return err
	}
	report := reportOf()
	return c.print(s, report, report.Rows(), func() { showTeams(s, report) })
}

func (c *teamsCommand) squad(s *session, gameID string) (squad []roster.Pick, err error) {
	if _, err := os.Stat(c.Squad[0]); err != nil || len(c.Squad) > 1 || classwork.IsJava(c.Squad[0]) {
		return loadPicks(s, gameID, c.Squad...)
	}
	settings, err := c.settings()
	if err != nil {
		return nil, err
	}
	report := submission.Path(c.Squad[0], settings)
	if !report.Accepted() {
		fmt.Fprint(s.err, plain(report.Letter()))
		return nil, errReported
	}
	for _, file := range report.Files {
		squad = append(squad, roster.Pick{Name: file.Name, Source: new(string(file.Source))})
	}
	return squad, nil
}

func showTeams(s *session, report lab.TeamsReport) {
	scale := scaleOf(report.Measure)
	header, matrix := table.Row{"Active \\ partner"}, make([]table.Row, len(report.Members))
	for i, member := range report.Members {
		header = append(header, i+1)
		matrix[i] = append(table.Row{fmt.Sprintf("%2d %s", i+1, member)}, slices.Repeat(table.Row{""}, len(report.Members))...)
	}
	for _, pair := range report.Pairs {
		matrix[pair.Team[0]][1+pair.Team[1]] = int(100*pair.Mean + 0.5)
	}
	printTable(s.out, header, matrix)
	fmt.Fprintf(s.out, "\nWin rates in per cent, over %d fights against each opponent (seed %d).\n\n", 2*report.Seeds, report.Seed)
	var picks []table.Row
	for i, opponent := range report.Opponents {
		best := slices.MaxFunc(report.Pairs, func(a, b lab.Pair) int { return cmp.Compare(a.Against[i].Mean, b.Against[i].Mean) })
		picks = append(picks, table.Row{opponent, report.Members[best.Team[0]], report.Members[best.Team[1]], scale.number(best.Against[i].Mean)})
	}
	best := report.Pairs[0]
	picks = append(picks, table.Row{"All opponents", report.Members[best.Team[0]], report.Members[best.Team[1]], scale.number(best.Mean)})
	printTable(s.out, table.Row{"Against", "Best active", "Partner", scale.title}, picks)
}
