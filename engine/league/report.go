package league

import (
	"cmp"
	"slices"

	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/series"
	"botarena/engine/table"
)

// Report is the league in the fixed format that scripts read. Until the league is
// done, each pairing that has begun is scaled up to its full number of duels.
type Report struct {
	Duels       int `json:"duels"`
	DuelsPlayed int `json:"duelsPlayed"`
	// Table is in the order in which the bots were listed.
	Table    []Standing   `json:"table"`
	Rules    rocket.Rules `json:"rules"`
	Seed     rng.Seed     `json:"seed"`
	Pairings []Pairing    `json:"pairings"`
}

// Standing is one bot's line in the table.
type Standing struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	Place int    `json:"place"`
	// Low and High are the 95% interval of the score that it would average over all seeds.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Mean is its score in a duel.
	Mean float64 `json:"mean"`
}

// Pairing is two bots, by their index in the table, and what they scored.
type Pairing struct {
	Bots  [2]int `json:"bots"`
	Score [2]int `json:"score"`
	// Seed plays the first duel again.
	Seed rng.Seed `json:"seed"`
}

// Report adds up what has been played so far.
func (l *League) Report() Report {
	played, _ := l.Progress()
	report := Report{
		Duels: l.Length(0), DuelsPlayed: played, Rules: l.settings.Rules, Seed: l.settings.Seed,
		Table: make([]Standing, len(l.labels)), Pairings: []Pairing{},
	}
	averages := slices.Repeat([]series.Average{{Max: l.scoring.Best}}, len(l.labels))
	duelsOf := make([]float64, len(l.labels))
	for i, bots := range l.pairings {
		total := l.Total(i)
		if total.Score.Count == 0 {
			continue
		}
		bottom := total.Score.Sum * report.Duels / total.Score.Count
		both := (total.Score.Sum + total.Against.Sum) * report.Duels / total.Score.Count
		pairing := Pairing{Bots: bots, Score: [2]int{bottom, both - bottom}, Seed: l.Seating(i, 0).Seed}
		report.Pairings = append(report.Pairings, pairing)
		for side, tally := range [2]series.Tally{total.Score, total.Against} {
			report.Table[bots[side]].Score += pairing.Score[side]
			averages[bots[side]].Add(tally, total.Chance)
			duelsOf[bots[side]] += float64(report.Duels)
		}
	}
	for i := range report.Table {
		standing, estimate := &report.Table[i], l.scoring.Estimate(&averages[i])
		standing.Name, standing.Mean, standing.Place = l.labels[i], estimate.Mean, report.place(standing.Score)
		standing.Low = float64(standing.Score) - float64((estimate.Mean-estimate.Low)*duelsOf[i])
		standing.High = float64(standing.Score) + float64((estimate.High-estimate.Mean)*duelsOf[i])
	}
	return report
}

func (r Report) place(score int) int {
	place := 1
	for _, other := range r.Table {
		if other.Score > score {
			place++
		}
	}
	return place
}

// Ranked is the table, best first.
func (r Report) Ranked() []Standing {
	return slices.SortedStableFunc(slices.Values(r.Table), func(a, b Standing) int { return cmp.Compare(a.Place, b.Place) })
}

// Rows is the ranked table for export.
func (r Report) Rows() table.Rows {
	rows := table.Rows{{"Place", "Bot", "Score", "Low (95%)", "High (95%)", "Mean per duel"}}
	for _, s := range r.Ranked() {
		rows = append(rows, []any{s.Place, s.Name, s.Score, s.Low, s.High, s.Mean})
	}
	return rows
}

// PairingRows is every pairing for export.
func (r Report) PairingRows() table.Rows {
	rows := table.Rows{{"Bottom", "Top", "Bottom's score", "Top's score", "Duels"}}
	for _, p := range r.Pairings {
		rows = append(rows, []any{r.Table[p.Bots[0]].Name, r.Table[p.Bots[1]].Name, p.Score[0], p.Score[1], r.Duels})
	}
	return rows
}
