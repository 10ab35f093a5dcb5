package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/engine/league"
	"botarena/engine/match"
	"botarena/internal/service"
)

// leagueFlags is what any game's league of listed players takes.
type leagueFlags struct {
	seedFlag
	Duels     *int `placeholder:"N" help:"Duels in each pairing, up to 1000000. Without it, 1000 if any bot draws a random number, and otherwise 1. For a class, from each side: up to 1000, and without it 10."`
	EveryDuel bool `help:"Really play every duel of a pairing that draws no random number, instead of multiplying the first."`
	workersFlag
	formatFlags
	classFlags
}

type leagueCommand struct {
	Bots []string `arg:"" optional:"" name:"bot" help:"Built-ins' names, .java files or flight plans, or a class's archive or folder. Without any, the twelve published entries."`
	rocketRulesFlag
	leagueFlags
}

func (leagueCommand) Help() string {
	return example("botarena rocket league --rules classic --duels 100", "botarena rocket league Mine.java Terminator Defender --csv", "botarena rocket league week1.zip --contest 9B.contest.json")
}

func (c *leagueCommand) Run(s *session) error { return c.run(s, c.rocketRulesFlag, c.Bots) }

func (f leagueFlags) run(s *session, rules rulesFlags, arguments []string) (err error) {
	asked := service.League{Terms: rules.terms(), EveryDuel: f.EveryDuel}
	if f.classFlags != (classFlags{}) || slices.ContainsFunc(arguments, func(argument string) bool { return isClasswork(s, asked.Game, argument) }) {
		return f.runClass(s, asked.Terms, arguments)
	}
	if asked.Entrants, err = loadPicks(s, asked.Game, arguments...); err != nil {
		return err
	}
	if asked.Seed = f.seedText(s); f.Duels != nil {
		asked.Duels = strconv.Itoa(*f.Duels)
	}
	competition, reportOf, err := s.OpenLeague(asked)
	if err != nil {
		return err
	}
	if err := f.play(s, competition); err != nil {
		return err
	}
	report := reportOf()
	return f.print(s, report, report.Rows(), func() { showLeague(s, report, competition.About().Match) })
}

func showLeague(s *session, report league.Report, noun string) {
	var rows []table.Row
	for _, standing := range report.Ranked() {
		interval := "exact"
		if standing.Low < standing.High {
			interval = fmt.Sprintf("%.0f to %.0f", standing.Low, standing.High)
		}
		rows = append(rows, table.Row{standing.Place, standing.Name, standing.Score, fmt.Sprintf("%.2f", standing.Mean), interval})
	}
	printTable(s.out, table.Row{"Place", "Bot", "Score", "Per " + noun, "95% interval"}, rows)
	fmt.Fprintf(s.out, "\n%s a pairing, %s rules, seed %d; %d really played.\n",
		match.Count(report.Duels, noun), report.Rules, report.Seed, report.DuelsPlayed)
}
