package main

import (
	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/rocketbots"
)

type botsCommand struct{}

func (botsCommand) Help() string { return example("botarena rocket bots") }

func (botsCommand) Run(s *session) error {
	var rows []table.Row
	for _, bot := range rocketbots.Published() {
		rows = append(rows, table.Row{bot.Name, bot.Idea})
	}
	printTable(s.out, table.Row{"Bot", "Idea"}, rows)
	return nil
}

type duelCommand struct {
	Bottom string `arg:"" help:"A built-in's, boss's or example's name, a .java file, or a flight plan such as plan:1:0000000000,0:7,-"`
	Top    string `arg:"" help:"Its opponent, likewise."`
	rocketRulesFlag
	matchFlags
}

func (duelCommand) Help() string {
	return example("botarena rocket duel Terminator Defender --seed 7 --out duel.json")
}

func (c *duelCommand) Run(s *session) error { return c.play(s, c.terms(), c.Bottom, c.Top) }
