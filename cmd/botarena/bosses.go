package main

import (
	"fmt"
	"strings"

	"botarena/engine/record"
	"botarena/internal/bosses"
	"botarena/internal/game"
	"botarena/internal/service"
)

type bossesFlags struct {
	JSON bool `name:"json" help:"Print the list as one line of JSON."`
}

type rocketBossesCommand struct{ bossesFlags }

func (rocketBossesCommand) Help() string { return example("botarena rocket bosses") }

func (c *rocketBossesCommand) Run(s *session) error { return c.list(s, record.Rocket) }

type digiwarBossesCommand struct{ bossesFlags }

func (digiwarBossesCommand) Help() string { return example("botarena digiwar bosses") }

func (c *digiwarBossesCommand) Run(s *session) error { return c.list(s, record.Digiwar) }

func (f bossesFlags) list(s *session, gameID string) error {
	g, err := s.Games.Find(gameID)
	if err != nil {
		return err
	}
	ladder := game.BossesOf(g)
	if f.JSON {
		return printJSON(s.out, map[string][]bosses.Boss{"bosses": ladder})
	}
	for i, boss := range ladder {
		fmt.Fprintf(s.out, "%d. %s\n   %s\n   Hint: %s\n", i+1, boss.Name, boss.Habit, boss.Hint)
		if len(boss.Team) > 1 {
			fmt.Fprintf(s.out, "   Team: %s\n", strings.Join(boss.Team, " "))
		}
		fmt.Fprintln(s.out)
	}
	fmt.Fprintf(s.out, "To take one on:\n  botarena %s gauntlet Mine.java --opponent %s\n", gameID, ladder[0].Name)
	return nil
}

var bossVerdictWords = map[bosses.Verdict]string{
	bosses.Beaten:   "%s is beaten: the whole interval lies above half.\n",
	bosses.TooClose: "%s is not beaten yet: the interval still reaches down to half.\n",
	bosses.Stands:   "%s is not beaten.\n",
}

func showBossVerdicts(s *session, results []service.BossResult) {
	for _, result := range results {
		fmt.Fprintf(s.out, bossVerdictWords[result.Verdict], result.Boss)
	}
}
