package main

import (
	"fmt"

	"botarena/engine/gauntlet"
	"botarena/internal/service"
)

type counterCommand struct {
	A1 string `arg:"" name:"a1" help:"The active digimon of the team to beat: a built-in's, boss's or example's name, a .java file or a plan, then @ and seven stats if you like."`
	A2 string `arg:"" name:"a2" help:"Its partner."`
	digiwarSettingsFlags
	searchFlags
}

func (counterCommand) Help() string { return example("botarena digiwar counter Knucklebur Emberwick") }

func (c *counterCommand) Run(s *session) error {
	asked := service.Counter{Terms: c.terms(), Effort: &c.Effort}
	target, err := loadPicks(s, asked.Game, c.A1, c.A2)
	if err != nil {
		return err
	}
	asked.Target, asked.Seed = target, c.seedText(s)
	search, reportOf, err := s.OpenCounter(asked)
	if err != nil {
		return err
	}
	if err := c.play(s, search); err != nil {
		return err
	}
	report, rate := reportOf(), scaleOf(gauntlet.WinRate).number
	if c.JSON {
		return printJSON(s.out, report)
	}
	heading := "This team beats it, whoever starts:"
	if !report.Beats {
		heading = "No team was found that beats it whoever starts. The nearest:"
	}
	fight := c.fightCommand(shellWord(c.A1), shellWord(c.A2), report.Team[0], report.Team[1])
	fmt.Fprint(s.out, plain(fmt.Sprintf(`%s
  %s
  %s

On fresh seeds it won %s of the fights that it started, and %s of the others.
The search tried %d teams in %d fights (seed %d).

%s
To watch that fight, with the counter as team B:
  botarena %s --seed %d
`, heading, report.Team[0], report.Team[1], rate(report.Starting.Mean), rate(report.Following.Mean),
		report.Tried, report.Fights, report.Seed, report.Example.Why, fight, report.Example.Seed)))
	return nil
}
