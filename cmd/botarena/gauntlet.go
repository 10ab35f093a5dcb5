package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/engine/digiwar"
	"botarena/engine/gauntlet"
	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/engine/series"
	"botarena/engine/trial"
)

// gauntletFlags is what the gauntlets of both games share.
type gauntletFlags struct {
	AgainstVersion *string  `placeholder:"OLD" help:"An older version to play the same seeds, for a verdict: better, worse or too close."`
	Opponent       []string `sep:"none" placeholder:"NAME" help:"An opponent; repeat it for more. Without it, every built-in."`
	Seeds          int      `default:"100" placeholder:"100" help:"Matches on each side against each opponent."`
	seedFlag
	workersFlag
	formatFlags
}

type rocketGauntletCommand struct {
	Bot string `arg:"" help:"A built-in's name, a .java file or a flight plan."`
	rocketRulesFlag
	gauntletFlags
}

func (rocketGauntletCommand) Help() string {
	return example("botarena rocket gauntlet Mine.java --against-version old/Mine.java")
}

func (c *rocketGauntletCommand) Run(s *session) error {
	return gauntletOf[rocket.Entrant]{
		game: gauntlet.Rocket(c.Rules), noun: "duels", load: loadBot, builtIns: rocketbots.Published(), trial: trial.Duel(c.Rules),
		replay: func(sides [2]string) string {
			return fmt.Sprintf("botarena rocket duel %s %s --rules %s", sides[0], sides[1], c.Rules)
		},
	}.run(s, c.Bot, c.gauntletFlags)
}

type digiwarGauntletCommand struct {
	Digimon string `arg:"" help:"A built-in's name, a .java file or a plan, then @ and seven stats if you like. Each team is two of one digimon."`
	digiwarSettingsFlags
	gauntletFlags
}

func (digiwarGauntletCommand) Help() string {
	return example("botarena digiwar gauntlet Mine.java@200,50,100,0,50,0,0 --against-version Mine.java")
}

func (c *digiwarGauntletCommand) Run(s *session) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	return gauntletOf[digiwar.Entrant]{
		game: gauntlet.Digiwar(settings), noun: "fights", builtIns: digimons.BuiltIn(), trial: trial.Fight(settings),
		load: func(argument string) (digiwar.Entrant, error) { return loadDigimon(s, argument) },
		replay: func(sides [2]string) string {
			return fmt.Sprintf("botarena digiwar fight %[1]s %[1]s %[2]s %[2]s%[3]s", sides[0], sides[1], c.changedSettings(settings))
		},
	}.run(s, c.Digimon, c.gauntletFlags)
}

// changedSettings spells out the flags that differ from the contest's own.
func (c *digiwarGauntletCommand) changedSettings(settings digiwar.Settings) string {
	if settings == digiwar.DefaultSettings() {
		return ""
	}
	return fmt.Sprintf(" --rules %s --clock %g --turn-time %g --steps-per-second %d --live-stats=%t --on-time %s",
		c.Rules, c.Clock, c.TurnTime, c.StepsPerSecond, c.LiveStats, c.OnTime)
}

// gauntletOf is what differs between the games' gauntlets.
type gauntletOf[Entrant any] struct {
	game     gauntlet.Game[Entrant]
	noun     string
	load     func(argument string) (Entrant, error)
	builtIns []Entrant
	trial    trial.Match[Entrant]
	// replay is the command that plays one match, but for its seed.
	replay func(sides [2]string) string
}

func (g gauntletOf[Entrant]) run(s *session, bot string, flags gauntletFlags) error {
	field, err := g.field(bot, flags)
	if err != nil {
		return err
	}
	seed, err := flags.seed(s)
	if err != nil {
		return err
	}
	played, err := gauntlet.New(g.game, field, seed, flags.Seeds)
	if err != nil {
		return err
	}
	if err := warnOfFaults(s, g.trial, seed, []Entrant{field.Bot}, field.Opponents); err != nil {
		return err
	}
	if err := flags.play(s, played.Job, g.noun); err != nil {
		return err
	}
	report := played.Report()
	return flags.print(s, report, report.Rows(), func() {
		showGauntlet(s, report, g.noun)
		if loss := report.Overall.Worst; loss != nil {
			g.showLoss(s, *loss, bot, report.Opponents[loss.Opponent].Name, flags.Opponent)
		}
	})
}

func (g gauntletOf[Entrant]) field(bot string, flags gauntletFlags) (field gauntlet.Field[Entrant], err error) {
	var botErr, oldErr error
	field.Bot, botErr = g.load(bot)
	if flags.AgainstVersion != nil {
		field.Old = new(Entrant)
		*field.Old, oldErr = g.load(*flags.AgainstVersion)
	}
	if field.Opponents, err = loadAll(flags.Opponent, g.load); len(field.Opponents) == 0 {
		field.Opponents = g.builtIns
	}
	return field, errors.Join(botErr, oldErr, err)
}

func (g gauntletOf[Entrant]) showLoss(s *session, loss gauntlet.Loss, bot, opponent string, chosen []string) {
	var sides [2]string
	sides[loss.Side], sides[1-loss.Side] = shellWord(bot), shellWord(opponent)
	if len(chosen) > 0 {
		sides[1-loss.Side] = shellWord(chosen[loss.Opponent])
	}
	fmt.Fprintf(s.out, "\nIts worst loss is to %s, in %s. To watch it:\n  %s --seed %d\n",
		opponent, match.Count(loss.Turns, "turn"), plain(g.replay(sides)), loss.Seed)
}

var needsQuotes = regexp.MustCompile(`[^\w./:,@-]`)

func shellWord(argument string) string {
	if !needsQuotes.MatchString(argument) {
		return argument
	}
	return "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
}

var verdictWords = map[gauntlet.Verdict]string{gauntlet.Better: "better", gauntlet.Worse: "worse", gauntlet.TooClose: "too close to tell"}

func showGauntlet(s *session, report gauntlet.Report, noun string) {
	header, number := table.Row{"Opponent", "Mean score", "95% interval"}, func(n float64) string { return fmt.Sprintf("%.2f", n) }
	if report.Measure == gauntlet.WinRate {
		header[1], number = "Win rate", func(n float64) string { return fmt.Sprintf("%.1f%%", 100*n) }
	}
	interval := func(e series.Estimate) string {
		if e.Low == e.High {
			return "exact"
		}
		return number(e.Low) + " to " + number(e.High)
	}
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
