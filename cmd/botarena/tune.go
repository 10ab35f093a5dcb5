package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/engine/match"
	"botarena/internal/lab"
	"botarena/internal/service"
)

// searchFlags are what the lab's searches take.
type searchFlags struct {
	Effort int `default:"1" placeholder:"1" help:"How many times as long as usual to search."`
	seedFlag
	workersFlag
	JSON bool `name:"json" help:"Print the results as one line of JSON."`
}

type tuneFlags struct {
	Opponent []string `sep:"none" placeholder:"NAME" help:"An opponent; repeat it for more. Without it, every built-in."`
	searchFlags
}

type rocketTuneCommand struct {
	Bot string `arg:"" help:"A .java file with marks such as: static final int BLOCK = 50; // tune: 0..100"`
	rocketRulesFlag
	tuneFlags
}

func (rocketTuneCommand) Help() string {
	return example("botarena rocket tune Mine.java --opponent Terminator --opponent Defender")
}

func (c *rocketTuneCommand) Run(s *session) error {
	return c.run(s, service.Tune{Terms: c.terms()}, c.Bot)
}

type digiwarTuneCommand struct {
	Digimon string `arg:"" help:"A .java file with marks such as: static final int HEAL_AT = 50; // tune: 0..100. With --stats, any digimon."`
	Stats   bool   `help:"Search its seven stats too."`
	digiwarSettingsFlags
	tuneFlags
}

func (digiwarTuneCommand) Help() string { return example("botarena digiwar tune Mine.java --stats") }

func (c *digiwarTuneCommand) Run(s *session) error {
	return c.run(s, service.Tune{Terms: c.terms(), Stats: c.Stats}, c.Digimon)
}

func (f tuneFlags) run(s *session, asked service.Tune, bot string) error {
	picks, err := loadPicks(s, asked.Game, append([]string{bot}, f.Opponent...)...)
	if err != nil {
		return err
	}
	asked.Bot, asked.Opponents, asked.Effort, asked.Seed = picks[0], picks[1:], &f.Effort, f.seedText(s)
	tuning, reportOf, err := s.OpenTune(asked)
	if err != nil {
		return err
	}
	if err := f.play(s, tuning); err != nil {
		return err
	}
	if f.JSON {
		return printJSON(s.out, reportOf())
	}
	showTuning(s, reportOf(), tuning.About().Match)
	return nil
}

func showTuning(s *session, report lab.TuneReport, noun string) {
	scale, overall := scaleOf(report.Measure), report.Gauntlet.Overall
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	var rows []table.Row
	for i, knob := range report.Knobs {
		rows = append(rows, table.Row{knob.Name, number(knob.Was), number(*knob.Best), number(knob.Low) + " " + profile(report, i) + " " + number(knob.High)})
	}
	printTable(s.out, table.Row{"Tuned", "Was", "Best", "Best result across its range"}, rows)
	fmt.Fprintf(s.out, "\nTried %s in %s (seed %d).\n", match.Count(len(report.Trials), "setting"), match.Count(report.Matches, noun), report.Seed)
	if report.Refused > 0 {
		fmt.Fprintf(s.out, "It does not compile with %d more.\n", report.Refused)
	}
	if !report.Changed {
		fmt.Fprintf(s.out, "None did better than it does as it stands. %s: %s.\n", scale.title, scale.number(overall.Mean))
		return
	}
	fmt.Fprintf(s.out, "On fresh seeds the best is %s. %s: %s before and %s after (change: %s).\n", verdictWords[report.Verdict],
		scale.title, scale.number(overall.Old.Mean), scale.number(overall.Mean), scale.interval(*overall.Change))
	if report.Stats != "" {
		fmt.Fprintf(s.out, "Its stats: %s\n", report.Stats)
	}
}

// profile plots the best trial in each part of a knob's range. A part that none fell in is a dot.
func profile(report lab.TuneReport, index int) string {
	const width = 20
	knob, heights := report.Knobs[index], []rune("▁▂▃▄▅▆▇█")
	best, lowest, highest := slices.Repeat([]float64{-1}, width), math.Inf(1), 0.0
	for _, trial := range report.Trials {
		part := min(width-1, int(width*(trial.Values[index]-knob.Low)/(knob.High-knob.Low)))
		best[part], lowest, highest = max(best[part], trial.Mean), min(lowest, trial.Mean), max(highest, trial.Mean)
	}
	plot := slices.Repeat([]rune{'·'}, width)
	for part, mean := range best {
		if mean >= 0 {
			plot[part] = heights[int(math.Round(float64(len(heights)-1)*(mean-lowest)/max(highest-lowest, 1e-9)))]
		}
	}
	return string(plot)
}
