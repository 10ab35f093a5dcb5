package main

import (
	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/digimons"
)

type digimonsCommand struct{}

func (digimonsCommand) Help() string { return example("botarena digiwar digimons") }

func (digimonsCommand) Run(s *session) error {
	var rows []table.Row
	for _, digimon := range digimons.BuiltIn() {
		rows = append(rows, table.Row{digimon.Name, digimon.Points.String(), digimon.Idea})
	}
	printTable(s.out, table.Row{"Digimon", "HP,MP,PA,MA,PD,AA,DA", "Idea"}, rows)
	return nil
}

type fightCommand struct {
	A1    string  `arg:"" name:"a1" help:"Team A's active digimon: a built-in's, boss's or example's name, a .java file or a plan such as plan:ATTACK,HEAL, then @ and seven stats if you like."`
	A2    string  `arg:"" name:"a2" help:"Its partner."`
	B1    string  `arg:"" name:"b1" help:"Team B's active digimon."`
	B2    string  `arg:"" name:"b2" help:"Its partner."`
	First *string `enum:"a,b" placeholder:"a|b" help:"The team that starts. Without it the seed tosses for it."`
	digiwarSettingsFlags
	matchFlags
}

func (fightCommand) Help() string {
	return example("botarena digiwar fight Knucklebur Emberwick Bastolith plan:ATTACK,HEAL@200,50,100,0,50,0,0 --seed 7")
}

func (c *fightCommand) Run(s *session) error {
	terms := c.terms()
	if c.First != nil {
		terms.Settings["first"] = *c.First
	}
	return c.play(s, terms, c.A1, c.A2, c.B1, c.B2)
}
