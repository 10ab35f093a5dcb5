package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"botarena/engine/gauntlet"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/engine/table"
	"botarena/internal/game"
)

// The size of a trial of pairs. Seeds are counted for each side against each opponent.
const (
	MaxSquad     = 16
	DefaultSeeds = 10
	MaxSeeds     = 1000
	MaxOpponents = 64
)

func checkOpponents(opponents []game.Side) error {
	if len(opponents) < 1 || len(opponents) > MaxOpponents {
		return fmt.Errorf("the lab needs 1 to %d opponents, not %d", MaxOpponents, len(opponents))
	}
	return nil
}

// Teams has every pair of a squad, in both orders, meet every opponent on the same seeds.
type Teams struct {
	*Experiment
	members []string
	pairs   [][2]int
	seed    rng.Seed
	seeds   []rng.Seed
	// results outlasts the round.
	results *series.Job
}

// NewTeams plays nothing yet. The referee is of a game with two to a side.
func NewTeams(referee game.Referee, squad []game.Player, opponents []game.Side, seed rng.Seed, seeds int) (*Teams, error) {
	if len(squad) < 2 || len(squad) > MaxSquad {
		return nil, fmt.Errorf("pairs are picked from 2 to %d digimons, not %d", MaxSquad, len(squad))
	}
	if seeds < 1 || seeds > MaxSeeds {
		return nil, fmt.Errorf("the seeds for each side must be from 1 to %d, not %d", MaxSeeds, seeds)
	}
	if err := cmp.Or(seed.Check(), checkOpponents(opponents)); err != nil {
		return nil, err
	}
	t := &Teams{seed: seed}
	var round Round
	for first, player := range squad {
		t.members = append(t.members, player.Name)
		for second := range squad {
			if first != second {
				t.pairs = append(t.pairs, [2]int{first, second})
				round.Candidates = append(round.Candidates, Candidate{strconv.Itoa(first), strconv.Itoa(second)})
			}
		}
	}
	t.members = table.Labels(t.members)
	t.Experiment = &Experiment{game: referee.Series(), opponents: opponents, makeSide: func(pair Candidate) (game.Side, error) {
		first, firstErr := strconv.Atoi(pair[0])
		second, err := strconv.Atoi(pair[1])
		return game.Side{Name: t.members[first] + " and " + t.members[second], Players: []game.Player{squad[first], squad[second]}}, cmp.Or(firstErr, err)
	}}
	t.seeds = t.seedsFrom(seed, forHeats, seeds)
	round.Seeds = t.seeds
	t.steps = []step{{
		matches: 2 * len(t.pairs) * len(opponents) * seeds,
		begin:   func() Round { return round },
		end:     func() { t.results = t.job },
	}}
	return t, nil
}

// TeamsReport is the pairs' results so far.
type TeamsReport struct {
	Members   []string `json:"members"`
	Opponents []string `json:"opponents"`
	// Pairs has the best first, and leaves out any that have yet to meet every opponent.
	Pairs   []Pair           `json:"pairs"`
	Measure gauntlet.Measure `json:"measure"`
	Seed    rng.Seed         `json:"seed"`
	Seeds   int              `json:"seeds"`
	// Example is the seed of one of the matches of any pair, as side 0, against any opponent.
	Example rng.Seed `json:"example"`
}

// Pair is how two members did together.
type Pair struct {
	// Team indexes the members. The first starts active.
	Team [2]int `json:"team"`
	series.Estimate
	// Against has its result against each opponent.
	Against []series.Estimate `json:"against"`
}

// Report may be asked for at any time.
func (t *Teams) Report() TeamsReport {
	report := TeamsReport{
		Members: t.members, Pairs: []Pair{}, Measure: gauntlet.MeasureOf(t.game.Scoring), Seed: t.seed, Seeds: len(t.seeds), Example: t.seeds[0],
	}
	for _, opponent := range t.opponents {
		report.Opponents = append(report.Opponents, opponent.Label())
	}
	job := cmp.Or(t.results, t.job)
	for i := 0; i < len(t.pairs) && job != nil; i++ {
		pair, overall := Pair{Team: t.pairs[i]}, series.Average{Max: 2 * t.game.Best}
		for opponent := range t.opponents {
			total, against := job.Total(i*len(t.opponents)+opponent), series.Average{Max: overall.Max}
			if total.Score.Count > 0 {
				overall.Add(total.Score, total.Chance)
				against.Add(total.Score, total.Chance)
				pair.Against = append(pair.Against, halved(against.Estimate()))
			}
		}
		if pair.Estimate = halved(overall.Estimate()); len(pair.Against) == len(t.opponents) {
			report.Pairs = append(report.Pairs, pair)
		}
	}
	slices.SortStableFunc(report.Pairs, func(a, b Pair) int { return cmp.Compare(b.Mean, a.Mean) })
	return report
}

// halved is for one match, as a round counts both sides' as one.
func halved(e series.Estimate) series.Estimate {
	return series.Estimate{Mean: e.Mean / 2, Low: e.Low / 2, High: e.High / 2}
}

// Rows is the pairs for export.
func (r TeamsReport) Rows() table.Rows {
	rows := table.Rows{{"Active", "Partner", "Mean " + string(r.Measure), "Low (95%)", "High (95%)"}}
	for _, opponent := range r.Opponents {
		rows[0] = append(rows[0], opponent)
	}
	for _, pair := range r.Pairs {
		row := []any{r.Members[pair.Team[0]], r.Members[pair.Team[1]], pair.Mean, pair.Low, pair.High}
		for _, against := range pair.Against {
			row = append(row, against.Mean)
		}
		rows = append(rows, row)
	}
	return rows
}
