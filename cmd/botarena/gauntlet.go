package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/engine/gauntlet"
	"botarena/engine/match"
	"botarena/engine/series"
	"botarena/internal/service"
)

// gauntletFlags is what every game's gauntlet takes.
type gauntletFlags struct {
	AgainstVersion *string  `placeholder:"OLD" help:"An older version to play the same seeds, for a verdict: better, worse or too close."`
	Opponent       []string `sep:"none" placeholder:"NAME" help:"An opponent, such as a boss or an example; repeat it for more. Without it, every built-in."`
	Seeds          int      `default:"100" placeholder:"100" help:"Matches on each side against each opponent."`
	seedFlag
	workersFlag
	formatFlags
	watchFlag
}

type rocketGauntletCommand struct {
	Bot string `arg:"" help:"A built-in's, boss's or example's name, a .java file or a flight plan."`
	rocketRulesFlag
	gauntletFlags
}

func (rocketGauntletCommand) Help() string {
	return example("botarena rocket gauntlet Mine.java --against-version old/Mine.java")
}

func (c *rocketGauntletCommand) Run(s *session) error { return c.run(s, c.rocketRulesFlag, c.Bot) }

type digiwarGauntletCommand struct {
	Digimon string `arg:"" help:"A built-in's, boss's or example's name, a .java file or a plan, then @ and seven stats if you like. Each team is two of one digimon."`
	digiwarSettingsFlags
	gauntletFlags
}

func (digiwarGauntletCommand) Help() string {
	return example("botarena digiwar gauntlet Mine.java@200,50,100,0,50,0,0 --against-version Mine.java")
}

func (c *digiwarGauntletCommand) Run(s *session) error {
	return c.run(s, c.digiwarSettingsFlags, c.Digimon)
}

func (f gauntletFlags) run(s *session, rules rulesFlags, bot string) error {
	arguments := slices.Concat(f.Opponent, []string{bot})
	if f.AgainstVersion != nil {
		arguments = append(arguments, *f.AgainstVersion)
	}
	return f.whenSaved(s, &f.seedFlag, arguments, func(s *session) error { return f.runOnce(s, rules, bot, arguments) })
}

func (f gauntletFlags) runOnce(s *session, rules rulesFlags, bot string, arguments []string) error {
	asked := service.Gauntlet{Terms: rules.terms(), Seeds: &f.Seeds}
	picks, err := loadPicks(s, asked.Game, arguments...)
	if err != nil {
		return err
	}
	asked.Opponents, asked.Bot = picks[:len(f.Opponent)], picks[len(f.Opponent)]
	if f.AgainstVersion != nil {
		asked.Old = &picks[len(picks)-1]
	}
	asked.Seed = f.seedText(s)
	competition, reportOf, err := s.OpenGauntlet(asked)
	if err != nil {
		return err
	}
	if err := f.play(s, competition); err != nil {
		return err
	}
	report := reportOf()
	return f.print(s, report, report.Rows(), func() {
		showGauntlet(s, report, competition.About().Match+"s")
		showBossVerdicts(s, competition.BossResults(asked.Opponents, report))
		played, which := report.Overall.Worst, "Its worst loss is to"
		if played == nil {
			played, which = report.Overall.Closest, "It never lost. Its closest "+competition.About().Match+" is with"
		}
		opponent := report.Opponents[played.Opponent].Name
		fmt.Fprintf(s.out, "\n%s %s, in %s. To watch it:\n  %s\n",
			which, opponent, match.Count(played.Turns, "turn"), f.replay(rules, *played, bot, opponent))
	})
}

// replay is the command that plays one of the gauntlet's matches again.
func (f gauntletFlags) replay(rules rulesFlags, played gauntlet.Loss, bot, opponent string) string {
	if len(f.Opponent) > 0 {
		opponent = f.Opponent[played.Opponent]
	}
	var sides [2]string
	sides[played.Side], sides[1-played.Side] = shellWord(bot), shellWord(opponent)
	return plain(fmt.Sprintf("botarena %s --seed %d", rules.matchCommand(sides), played.Seed))
}

var needsQuotes = regexp.MustCompile(`[^\w./:,@-]`)

func shellWord(argument string) string {
	if !needsQuotes.MatchString(argument) {
		return argument
	}
	return "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
}

var verdictWords = map[gauntlet.Verdict]string{gauntlet.Better: "better", gauntlet.Worse: "worse", gauntlet.TooClose: "too close to tell"}

// scale writes the means of one measure.
type scale struct {
	title  string
	number func(float64) string
}

func scaleOf(measure gauntlet.Measure) scale {
	if measure == gauntlet.WinRate {
		return scale{"Win rate", func(n float64) string { return fmt.Sprintf("%.1f%%", 100*n) }}
	}
	return scale{"Mean score", func(n float64) string { return fmt.Sprintf("%.2f", n) }}
}

func (s scale) interval(e series.Estimate) string {
	if e.Low == e.High {
		return "exact"
	}
	return s.number(e.Low) + " to " + s.number(e.High)
}

func showGauntlet(s *session, report gauntlet.Report, noun string) {
	scale := scaleOf(report.Measure)
	header, number, interval := table.Row{"Opponent", scale.title, "95% interval"}, scale.number, scale.interval
	if report.Verdict != "" {
		header = append(header, "Old version", "Verdict")
	}
	var rows []table.Row
	for _, line := range report.Lines() {
		row := table.Row{line.Name, number(line.Mean), interval(line.Estimate)}
		if line.Old != nil {
			row = append(row, number(line.Old.Mean), line.Verdict)
		}
		rows = append(rows, row)
	}
	printTable(s.out, header, rows)
	fmt.Fprintf(s.out, "\n%s ranks %d of %d, over %d %s against each opponent (seed %d).\n",
		report.Overall.Name, report.Rank, len(report.Opponents)+1, 2*report.Seeds, noun, report.Seed)
	if change := report.Overall.Change; change != nil {
		fmt.Fprintf(s.out, "Against the old version: %s. The change is %s (%s).\n", verdictWords[report.Verdict], number(change.Mean), interval(*change))
	}
}
