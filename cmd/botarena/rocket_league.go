package main

import (
	"fmt"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/rocketbots"
	"botarena/engine/league"
	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/engine/trial"
)

type leagueCommand struct {
	Bots []string `arg:"" optional:"" name:"bot" help:"Built-ins' names, .java files or flight plans. Without any, the twelve published entries."`
	rocketRulesFlag
	seedFlag
	Duels     *int `placeholder:"N" help:"Duels in each pairing, up to 1000000. Without it, 1000 if any bot draws a random number, and otherwise 1."`
	EveryDuel bool `help:"Really play every duel of a pairing that draws no random number, instead of multiplying the first."`
	workersFlag
	formatFlags
}

func (leagueCommand) Help() string {
	return example("botarena rocket league --rules classic --duels 100", "botarena rocket league Mine.java Terminator Defender --csv")
}

func (c *leagueCommand) Run(s *session) error {
	entrants, err := loadAll(c.Bots, loadBot)
	if err != nil {
		return err
	}
	if len(entrants) == 0 {
		entrants = rocketbots.Published()
	}
	seed, err := c.seed(s)
	if err != nil {
		return err
	}
	played, err := league.New(league.Settings{Rules: c.Rules, Seed: seed, Duels: c.Duels, EveryDuel: c.EveryDuel}, entrants)
	if err != nil {
		return err
	}
	var javaBots []rocket.Entrant
	for i, argument := range c.Bots {
		if isJavaFile(argument) {
			javaBots = append(javaBots, entrants[i])
		}
	}
	if err := warnOfFaults(s, trial.Duel(c.Rules), seed, javaBots, entrants); err != nil {
		return err
	}
	if err := c.play(s, played.Job, "duels"); err != nil {
		return err
	}
	report := played.Report()
	return c.print(s, report, report.Rows(), func() { showLeague(s, report) })
}

func showLeague(s *session, report league.Report) {
	var rows []table.Row
	for _, standing := range report.Ranked() {
		interval := "exact"
		if standing.Low < standing.High {
			interval = fmt.Sprintf("%.0f to %.0f", standing.Low, standing.High)
		}
		rows = append(rows, table.Row{standing.Place, standing.Name, standing.Score, fmt.Sprintf("%.2f", standing.Mean), interval})
	}
	printTable(s.out, table.Row{"Place", "Bot", "Score", "Per duel", "95% interval"}, rows)
	fmt.Fprintf(s.out, "\n%s a pairing, %s rules, seed %d; %d really played.\n",
		match.Count(report.Duels, "duel"), report.Rules, report.Seed, report.DuelsPlayed)
}
