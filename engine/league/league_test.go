package league

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

type botFunc func() rocket.Shot

func (f botFunc) Fire(*rocket.View) rocket.Shot { return f() }

func entrant(name string, fire func(*match.Seat) rocket.Shot) rocket.Entrant {
	return rocket.Entrant{Name: name, New: func(seat *match.Seat) rocket.Bot {
		return botFunc(func() rocket.Shot { return fire(seat) })
	}}
}

var (
	idle     = entrant("Idle", func(*match.Seat) rocket.Shot { return rocket.Shot{} })
	straight = entrant("Straight", func(*match.Seat) rocket.Shot { return rocket.Fire(1, "0000000000") })
	// coin wrecks one of its own slots in half of its duels, so it averages 2.5 against idle.
	coin = entrant("Coin", func(seat *match.Seat) rocket.Shot {
		return rocket.Shot{Fired: seat.Turn == 1 && seat.Random.IntN(2) == 0}
	})
)

func open(t *testing.T, settings Settings, entrants ...rocket.Entrant) *League {
	t.Helper()
	settings.Rules = rocket.Standard
	l, err := New(settings, entrants)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func play(t *testing.T, settings Settings, workers int, entrants ...rocket.Entrant) Report {
	t.Helper()
	l := open(t, settings, entrants...)
	if err := l.Run(t.Context(), workers, func() {}); err != nil {
		t.Fatal(err)
	}
	return l.Report()
}

func TestTheNumberOfDuels(t *testing.T) {
	for _, test := range []struct {
		name          string
		settings      Settings
		third         rocket.Entrant
		duels, played int
	}{
		{"one without chance", Settings{}, idle, 1, 3},
		{"one without chance, every duel", Settings{EveryDuel: true}, idle, 1, 3},
		{"a thousand for all once any bot draws", Settings{}, coin, 1000, 2001},
		{"a thousand, every duel", Settings{EveryDuel: true}, coin, 1000, 3000},
		{"set outright", Settings{Duels: new(7)}, coin, 7, 15},
		{"a million without chance", Settings{Duels: new(MaxDuels)}, idle, MaxDuels, 3},
	} {
		t.Run(test.name, func(t *testing.T) {
			var built atomic.Int64
			counted := func(e rocket.Entrant) rocket.Entrant {
				return rocket.Entrant{Name: e.Name, New: func(seat *match.Seat) rocket.Bot { built.Add(1); return e.New(seat) }}
			}
			report := play(t, test.settings, 2, counted(idle), counted(straight), counted(test.third))
			if report.Duels != test.duels || report.DuelsPlayed != test.played || int(built.Load()) != 2*test.played {
				t.Errorf("%d duels, %d played, %d bots built", report.Duels, report.DuelsPlayed, built.Load())
			}
			if sum := report.Table[0].Score + report.Table[1].Score + report.Table[2].Score; sum != 3*rocket.TotalScore*test.duels {
				t.Errorf("the scores add up to %d", sum)
			}
		})
	}
}

func TestATableWithoutChanceIsExact(t *testing.T) {
	formula := idle
	formula.Name = "=1+1"
	report := play(t, Settings{Duels: new(10)}, 1, formula, straight, formula)
	want := "Place,Bot,Score,Low (95%),High (95%),Mean per duel\r\n" +
		"1,Straight,80,80.000,80.000,4.000\r\n2,'=1+1,50,50.000,50.000,2.500\r\n2,'=1+1 (2),50,50.000,50.000,2.500\r\n"
	if got := report.Rows().CSV(); got != want {
		t.Errorf("got %q", got)
	}
	if got := report.PairingRows()[1]; !slices.Equal(got, []any{"=1+1", "Straight", 20, 40, 10}) {
		t.Errorf("the first pairing is %v", got)
	}
}

func TestAnyWorkersGiveOneTable(t *testing.T) {
	settings, entrants := Settings{Seed: 5, Duels: new(200)}, []rocket.Entrant{coin, idle, straight, coin}
	want := play(t, settings, 1, entrants...)
	for _, workers := range []int{2, 9} {
		if diff := cmp.Diff(want, play(t, settings, workers, entrants...)); diff != "" {
			t.Errorf("%d workers: %s", workers, diff)
		}
	}
	settings.EveryDuel = true
	if diff := cmp.Diff(want.Table, play(t, settings, 2, entrants...).Table); diff != "" {
		t.Errorf("every duel: %s", diff)
	}
}

func TestAPairingsSeedPlaysItsFirstDuel(t *testing.T) {
	for seed := range rng.Seed(10) {
		pairing := play(t, Settings{Seed: seed, Duels: new(1)}, 1, coin, coin).Pairings[0]
		if got := rocket.Play(rocket.Standard, pairing.Seed, coin, coin).Score; got != pairing.Score {
			t.Errorf("the duel ends %v, and the league says %v", got, pairing.Score)
		}
	}
}

func TestIntervalsHoldTheTrueScoreNineteenTimesInTwenty(t *testing.T) {
	const leagues, duels, truth = 400, 100, 250
	held := 0
	for seed := range rng.Seed(leagues) {
		if s := play(t, Settings{Seed: seed, Duels: new(duels)}, 1, coin, idle).Table[0]; s.Low <= truth && truth <= s.High {
			held++
		}
	}
	if share := float64(held) / leagues; math.Abs(share-0.96) > 0.03 {
		t.Errorf("%.3f of the intervals hold it", share)
	}
}

func TestAReportInMidLeagueIsScaledUp(t *testing.T) {
	l := open(t, Settings{Duels: new(50)}, idle, straight, coin)
	l.Merge(l.Play(t.Context(), l.Take(1)))
	report := l.Report()
	if _, err := json.Marshal(report); err != nil || len(report.Pairings) != 1 || report.Table[1].Score != 200 || report.Table[2].Score != 0 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestCancellingStopsALeague(t *testing.T) {
	l := open(t, Settings{Duels: new(MaxDuels)}, coin, coin)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := l.Run(ctx, 3, func() {
		if played, _ := l.Progress(); played > 100 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || l.Done() {
		t.Errorf("got %v", err)
	}
}

func TestBadLeaguesAreRefused(t *testing.T) {
	for _, test := range []struct {
		entrants, duels int
		rules           rocket.Rules
		want            string
	}{
		{1, 1, rocket.Classic, "at least two entrants"},
		{MaxEntrants + 1, 1, rocket.Classic, "at most 256 entrants"},
		{2, 0, rocket.Classic, "from 1 to 1000000, not 0"},
		{2, -5, rocket.Classic, "not -5"},
		{2, MaxDuels + 1, rocket.Classic, "not 1000001"},
		{2, 1, "modern", "standard or classic"},
	} {
		_, err := New(Settings{Rules: test.rules, Duels: &test.duels}, slices.Repeat([]rocket.Entrant{idle}, test.entrants))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}
