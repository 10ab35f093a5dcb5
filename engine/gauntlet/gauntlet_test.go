package gauntlet

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/series"
)

type clumsyBot struct {
	seat    *match.Seat
	percent int
}

func (b clumsyBot) Fire(*rocket.View) rocket.Shot {
	return rocket.Shot{Fired: b.seat.Turn == 1 && b.percent > 0 && (b.percent == 100 || b.seat.Random.IntN(100) < b.percent)}
}

// clumsy does nothing but wreck one of its own slots, in so many duels of a hundred.
func clumsy(percent int) rocket.Entrant {
	return rocket.Entrant{Name: "Clumsy", New: func(seat *match.Seat) rocket.Bot { return clumsyBot{seat, percent} }}
}

type attacker struct{}

func (attacker) Move(*digiwar.View) digiwar.Answer { return digiwar.Answer{Move: digiwar.Attack} }

func brawler(hp, attack, accuracy int) digiwar.Entrant {
	return digiwar.Entrant{
		Points: digiwar.Points{hp, 0, attack, 0, 0, accuracy, 0},
		New:    func(*match.Seat, digiwar.Stats) digiwar.Digimon { return attacker{} },
	}
}

func play[Entrant any](t *testing.T, game Game[Entrant], workers int, bot Entrant, old *Entrant, opponents ...Entrant) Report {
	t.Helper()
	g, err := New(game, Field[Entrant]{bot, old, opponents}, 7, DefaultSeeds)
	if err == nil {
		err = g.Run(t.Context(), workers, func() {})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Report()
}

func TestMeansAndRank(t *testing.T) {
	game := Rocket(rocket.Standard)
	report := play(t, game, 1, clumsy(100), nil, clumsy(0), clumsy(100))
	want := "Opponent,Mean score,Low (95%),High (95%)\r\n" +
		"Clumsy,2.000,2.000,2.000\r\nClumsy (2),3.000,3.000,3.000\r\nAll opponents,2.500,2.500,2.500\r\n"
	if got := report.Rows().CSV(); got != want || report.Rank != 2 || report.Verdict != "" || report.Opponents[1].Worst != nil {
		t.Errorf("got %+v", report)
	}
	for percent, rank := range map[int]int{0: 1, 50: 2, 100: 3} {
		if got := play(t, game, 1, clumsy(percent), nil, clumsy(80), clumsy(20)).Rank; got != rank {
			t.Errorf("clumsy(%d) ranks %d, want %d", percent, got, rank)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		now, before int
		want        Verdict
	}{
		{0, 100, Better}, {100, 0, Worse}, {0, 0, TooClose}, {50, 50, TooClose}, {50, 51, TooClose},
		// The two versions' own intervals overlap, and only pairing their seeds tells them apart.
		{45, 53, Better},
	} {
		report := play(t, Rocket(rocket.Standard), 2, clumsy(test.now), new(clumsy(test.before)), clumsy(50))
		if report.Verdict != test.want {
			t.Errorf("%+v: got %q from %+v", test, report.Verdict, report.Overall.Change)
		}
	}
}

func TestTheWorstDuelPlaysAgain(t *testing.T) {
	opponents := []rocket.Entrant{clumsy(100), clumsy(90)}
	loss := play(t, Rocket(rocket.Classic), 2, clumsy(10), nil, opponents...).Overall.Worst
	var sides [2]rocket.Entrant
	sides[loss.Side], sides[1-loss.Side] = clumsy(10), opponents[loss.Opponent]
	duel := rocket.Play(rocket.Classic, loss.Seed, sides[0], sides[1])
	if loss.Score != [2]int{2, 4} || duel.Score[loss.Side] != 2 || duel.Turns != loss.Turns {
		t.Errorf("%+v plays again as %v", loss, duel.Score)
	}
}

func TestFights(t *testing.T) {
	game, mine := Digiwar(digiwar.DefaultSettings()), brawler(50, 200, 0)
	opponents := []digiwar.Entrant{brawler(10, 10, 0), mine, brawler(45, 200, 100)}
	report := play(t, game, 1, mine, nil, opponents...)
	if weak, twin := report.Opponents[0], report.Opponents[1]; weak.Mean != 1 || weak.Low == 1 || twin.Mean != 0.5 || twin.Played != 2*DefaultSeeds {
		t.Errorf("got %+v and %+v", weak, twin)
	}
	if diff := cmp.Diff(report, play(t, game, 5, mine, nil, opponents...)); diff != "" {
		t.Error(diff)
	}
	loss := report.Opponents[2].Worst
	fight := digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: loss.Seed, First: digiwar.Toss(loss.Seed)}
	fight.Teams[loss.Side].Digimons = [2]digiwar.Entrant{mine, mine}
	fight.Teams[1-loss.Side].Digimons = [2]digiwar.Entrant{opponents[2], opponents[2]}
	if outcome := digiwar.Score(fight); *outcome.Winner == loss.Side || outcome.Turns != loss.Turns {
		t.Errorf("%+v plays again as %+v", loss, outcome)
	}
}

func TestATiedFightIsNeitherWonNorLost(t *testing.T) {
	harmless := brawler(100, 0, 0)
	report := play(t, Digiwar(digiwar.DefaultSettings()), 1, harmless, nil, harmless)
	if line := report.Overall; line.Estimate != (series.Estimate{High: line.High}) || line.Worst != nil || report.Rank != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestBadGauntletsAreRefused(t *testing.T) {
	one := Field[rocket.Entrant]{Opponents: []rocket.Entrant{clumsy(0)}}
	refused := func(_ *Gauntlet, err error) bool { return err != nil }
	for name, ok := range map[string]bool{
		"no opponent":    refused(New(Rocket(rocket.Classic), Field[rocket.Entrant]{}, 1, 1)),
		"no seeds":       refused(New(Rocket(rocket.Classic), one, 1, 0)),
		"too many seeds": refused(New(Rocket(rocket.Classic), one, 1, MaxSeeds+1)),
		"a huge seed":    refused(New(Rocket(rocket.Classic), one, rng.MaxSeed+1, 1)),
		"unknown rules":  refused(New(Rocket("modern"), one, 1, 1)),
		"no clock":       refused(New(Digiwar(digiwar.Settings{}), Field[digiwar.Entrant]{Opponents: make([]digiwar.Entrant, 1)}, 1, 1)),
	} {
		if !ok {
			t.Errorf("%s was accepted", name)
		}
	}
}
