package gauntlet

import (
	"slices"

	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/engine/table"
)

// Report is the gauntlet so far, in the fixed format that scripts read.
type Report struct {
	// Opponents is in the order given, and has the bot's results against each.
	Opponents []Line `json:"opponents"`
	// Verdict is there when an older version is compared.
	Verdict Verdict `json:"verdict,omitempty"`
	// Overall has the bot's name and its results against the whole field.
	Overall Line `json:"overall"`
	// Rank is the bot's place in a league of itself and its opponents.
	Rank    int      `json:"rank"`
	Measure Measure  `json:"measure"`
	Seed    rng.Seed `json:"seed"`
	Seeds   int      `json:"seeds"`
}

// Line is how the bot did against one opponent, or against all.
type Line struct {
	Name string `json:"name"`
	series.Estimate
	// Played is 0 until there is something to estimate from.
	Played int `json:"played"`
	// Old is the older version's result, and Change the new less the old, match by match.
	Old     *series.Estimate `json:"old,omitempty"`
	Change  *series.Estimate `json:"change,omitempty"`
	Verdict Verdict          `json:"verdict,omitempty"`
	// Worst is nil if the bot lost no match.
	Worst *Loss `json:"worst"`
	// Closest is the match that it came nearest to losing, and nil if it lost any.
	Closest *Loss `json:"closest"`
}

// Loss is what it takes to play a lost match again, or one that was nearly lost.
type Loss struct {
	// Opponent indexes Report.Opponents, and Side is the bot's own.
	Opponent int      `json:"opponent"`
	Side     int      `json:"side"`
	Seed     rng.Seed `json:"seed"`
	// Score has the bot's first.
	Score [2]int `json:"score"`
	Turns int    `json:"turns"`
}

// Verdict is how the bot compares with its older version.
type Verdict string

// A version is better or worse only if the 95% interval of the change leaves out 0.
const (
	Better   Verdict = "better"
	Worse    Verdict = "worse"
	TooClose Verdict = "too close"
)

// rounding is by how much two equal means may differ, having been summed in another order.
const rounding = 1e-12

func verdictOn(change series.Estimate) Verdict {
	switch {
	case change.Low > rounding:
		return Better
	case change.High < -rounding:
		return Worse
	default:
		return TooClose
	}
}

// Report adds up what has been played so far.
func (g *Gauntlet) Report() Report {
	report := Report{Overall: g.line(g.name, 0, 2*len(g.labels)), Rank: g.rank(), Measure: MeasureOf(g.scoring), Seed: g.seed, Seeds: g.seeds}
	report.Verdict = report.Overall.Verdict
	for opponent, label := range g.labels {
		report.Opponents = append(report.Opponents, g.line(label, 2*opponent, 2*opponent+2))
	}
	return report
}

// line sums a range of the bot's own meetings, which come first, two to an opponent.
func (g *Gauntlet) line(name string, from, to int) Line {
	line, best := Line{Name: name}, g.scoring.Best
	score, old, change := series.Average{Max: best}, series.Average{Max: best}, series.Average{Min: -best, Max: best}
	var worst *series.Loss
	var closest *series.Escape
	for i := from; i < to; i++ {
		total, m := g.Total(i), g.meetings[i]
		line.Played += total.Score.Count
		score.Add(total.Score, total.Chance)
		old.Add(total.Old, total.OldChance)
		change.Add(total.Change, total.AnyChance())
		if total.Worst != nil && total.Worst.WorseThan(worst) {
			worst, line.Worst = total.Worst, g.lossOf(m, *total.Worst)
		}
		if total.Closest != nil && total.Closest.NarrowerThan(closest) {
			closest, line.Closest = total.Closest, g.lossOf(m, total.Closest.Loss)
		}
	}
	if worst != nil {
		line.Closest = nil
	}
	line.Estimate = g.scoring.Estimate(&score)
	if g.compared {
		line.Old, line.Change = new(g.scoring.Estimate(&old)), new(change.Estimate())
		line.Verdict = verdictOn(*line.Change)
	}
	return line
}

func (g *Gauntlet) lossOf(m meeting, played series.Loss) *Loss {
	return &Loss{m.opponent, m.side, g.seedOf(m, played.Number), [2]int{played.Score, played.Against}, played.Turns}
}

func (g *Gauntlet) rank() int {
	averages := make([]series.Average, 1+len(g.labels))
	for i, m := range g.meetings {
		averages[m.who-TheBot].Add(g.Total(i).Score, false)
		averages[m.opponent-TheBot].Add(g.Total(i).Against, false)
	}
	rank := 1
	for _, rival := range averages[1:] {
		if rival.Mean() > averages[0].Mean()+rounding {
			rank++
		}
	}
	return rank
}

// Lines is each opponent, then the whole field.
func (r Report) Lines() []Line {
	r.Overall.Name = "All opponents"
	return slices.Concat(r.Opponents, []Line{r.Overall})
}

// Rows is the gauntlet for export.
func (r Report) Rows() table.Rows {
	rows := table.Rows{{"Opponent", "Mean " + string(r.Measure), "Low (95%)", "High (95%)"}}
	if r.Verdict != "" {
		rows[0] = append(rows[0], "Old version", "Change", "Verdict")
	}
	for _, line := range r.Lines() {
		row := []any{line.Name, line.Mean, line.Low, line.High}
		if line.Old != nil && line.Change != nil {
			row = append(row, line.Old.Mean, line.Change.Mean, string(line.Verdict))
		}
		rows = append(rows, row)
	}
	return rows
}
