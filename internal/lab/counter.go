package lab

import (
	"cmp"
	"slices"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/internal/direct"
	"botarena/internal/game"
	"botarena/internal/game/digiwargame"
)

// A counter's search. Its first race is of plans made at random, and the rest are of changes to the best.
var (
	counterOpening = []heat{{900, 1}, {120, 3}, {16, 60}}
	counterRace    = []heat{{200, 1}, {36, 3}, {5, 60}}
	counterPlayOff = heat{8, 100}
)

const (
	counterGenerations = 24
	counterStyles      = 10
	// counterSeeds is the fights of the verdict with each team starting.
	counterSeeds = 500
	// ampleLead, in hundredths of HP, ends the search early if every finalist has it and has won every fight.
	// One clean record among thousands may be luck.
	ampleLead = 6000
)

// What the two teams are called in a report's words.
const (
	TargetName  = "The target"
	CounterName = "The counter"
)

var memberNames = [2]string{"Countermon", "Backupmon"}

// Counter searches move plans and stats for a Digiwar team that beats another.
type Counter struct {
	*search[planTeam]
	referee game.Referee
	target  game.Side
}

// NewCounter plays nothing yet. The referee is Digiwar's, and an effort of 1 is the usual search.
func NewCounter(referee game.Referee, target game.Side, seed rng.Seed, effort int) (*Counter, error) {
	target.Name = cmp.Or(target.Name, TargetName)
	e := &Experiment{game: referee.Series(), opponents: []game.Side{target}, makeSide: func(team Candidate) (game.Side, error) {
		return game.SideOf(digiwargame.Game{}, CounterName, picksOf(team)...)
	}}
	if err := cmp.Or(seed.Check(), checkEffort(effort)); err != nil {
		return nil, err
	}
	c := &Counter{newSearch[planTeam](e, seed), referee, target}
	c.race(counterOpening, 0, func() func() planTeam { return c.anyTeam })
	for generation := range counterGenerations * effort {
		c.race(counterRace, 1+generation, func() func() planTeam {
			if generation >= 6*effort && !slices.ContainsFunc(c.runners[:counterPlayOff.field], isBeatable) {
				return nil
			}
			parents := c.bestOfEachStyle()
			parent := func() planTeam { return parents[favouring(&c.random, 1+c.random.IntN(len(parents)))] }
			return func() planTeam { return parent().varied(&c.random, oneOf(&c.random, parents...)) }
		})
	}
	c.playOff(counterPlayOff, func() (finalists []planTeam) {
		for _, r := range c.runners[:counterPlayOff.field] {
			finalists = append(finalists, r.genes)
		}
		return finalists
	})
	c.judge(counterSeeds)
	return c, nil
}

func picksOf(team Candidate) (picks []roster.Pick) {
	for i, member := range team {
		name, stats, _ := strings.Cut(member, "@")
		picks = append(picks, roster.Pick{Name: name, Stats: stats, Label: memberNames[i]})
	}
	return picks
}

// anyTeam is often twins, and sometimes has the target's stats, as a strong team's are worth trying.
func (c *Counter) anyTeam() planTeam {
	team := planTeam{anyPlan(&c.random), anyPlan(&c.random)}
	switch c.random.IntN(6) {
	case 0, 1, 2:
		team[1] = team[0]
	case 3:
		for i, player := range c.target.Players {
			team[i] = plan{team[i].moves, spentOut(digiwar.Points(player.Points))}.tidied()
		}
	}
	return team
}

func isBeatable(r *runner[planTeam]) bool {
	return r.score < r.matches || r.lead < ampleLead*r.matches
}

func (c *Counter) bestOfEachStyle() (teams []planTeam) {
	seen := map[[2]int]bool{}
	for _, r := range c.runners {
		if style := r.genes.style(); !seen[style] {
			if seen[style], teams = true, append(teams, r.genes); len(teams) == counterStyles {
				break
			}
		}
	}
	return teams
}

// CounterReport is the search so far. All but Tried and Fights is empty until it is done.
type CounterReport struct {
	// Team is two plans with their stats, as a command takes them. The first starts active.
	Team []string `json:"team"`
	// WinRate is over fights that the search did not see, half of them started by each team.
	WinRate float64 `json:"winRate"`
	// Starting and Following are the win rates when it moves first and second.
	Starting  series.Estimate `json:"starting"`
	Following series.Estimate `json:"following"`
	// Beats is whether both are surely over a half.
	Beats bool `json:"beats"`
	// Example is one of those fights.
	Example *Example `json:"example,omitempty"`
	Tried   int      `json:"tried"`
	Fights  int      `json:"fights"`
	Seed    rng.Seed `json:"seed"`
}

// Example is a fight that went as most did, with the target starting.
type Example struct {
	// Seed plays it again, with the target as team A.
	Seed rng.Seed `json:"seed"`
	Why  string   `json:"why"`
	// Names are what Why calls the teams, and Counter is team B.
	Names   [2]string     `json:"names"`
	Counter []roster.Pick `json:"counter"`
}

// Report may be asked for at any time.
func (c *Counter) Report() CounterReport {
	report := CounterReport{Team: []string{}, Tried: len(c.runners), Fights: c.Played(), Seed: c.seed}
	if c.verdict == nil {
		return report
	}
	rate := func(side int) series.Estimate {
		average := series.Average{Max: 1}
		average.Add(c.gauntlet.Total(side).Score, true)
		return average.Rate()
	}
	report.Team, report.Starting, report.Following = c.winner.genes.candidate(), rate(0), rate(1)
	report.WinRate = float64(c.gauntlet.Total(0).Score.Sum+c.gauntlet.Total(1).Score.Sum) / (2 * counterSeeds)
	report.Beats = min(report.Starting.Low, report.Following.Low) > 0.5
	report.Example = c.example(report.Following.Mean > 0.5)
	return report
}

func (c *Counter) example(won bool) *Example {
	counter, _ := c.makeSide(c.winner.genes.candidate()) // it has played
	play := c.game.NewReferee()
	for number := range counterSeeds {
		seed := c.gauntlet.Seating(1, number).Seed
		if won != (play(seed, c.target, counter).Against == 1) {
			continue
		}
		if played, err := c.referee.Play(seed, [2]game.Side{c.target, counter}); err == nil {
			return &Example{seed, direct.Of(played).Why, [2]string{c.target.Name, CounterName}, picksOf(c.winner.genes.candidate())}
		}
	}
	return nil
}
