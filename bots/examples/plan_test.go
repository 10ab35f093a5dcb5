package examples_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"botarena/bots/digimons"
	"botarena/bots/examples"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestAFlightPlanAndItsClassPlayTheSameDuel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shot := rapid.StringMatching(`-|[012]:[017]{10}|[012]:[0-7]{0,14}|[012]:0(04){20,70}`)
		shots, err := rocketbots.ParsePlan(strings.Join(rapid.SliceOfN(shot, 1, 8).Draw(t, "shots"), ","))
		if err != nil {
			t.Fatal(err)
		}
		source, err := examples.FromFlightPlan("Drawn", shots)
		if err != nil {
			t.Fatal(err)
		}
		rules := rapid.SampledFrom([]rocket.Rules{rocket.Standard, rocket.Classic}).Draw(t, "rules")
		side := rapid.IntRange(rocket.Bottom, rocket.Top).Draw(t, "side")
		opponent := rapid.SampledFrom(rocketbots.Published()).Draw(t, "opponent")
		play := func(bot rocket.Entrant) *rocket.Record {
			bot.Name = "Drawn"
			bots := [2]rocket.Entrant{opponent, opponent}
			bots[side] = bot
			return rocket.Play(rules, 7, bots[0], bots[1])
		}
		if diff := cmp.Diff(play(rocketbots.Plan(shots)), play(load(t, roster.RocketBot, "Drawn", source))); diff != "" {
			t.Fatalf("(-plan +class):\n%s", diff)
		}
	})
}

func TestAMovePlanAndItsClassPlayTheSameFight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		move := rapid.SampledFrom([]digiwar.Move{digiwar.Attack, digiwar.MagicAttack, digiwar.Heal, digiwar.Tag})
		moves := rapid.SliceOfN(move, 1, 10).Draw(t, "moves")
		plan := digimons.Plan(moves)
		plan.Name, plan.Points = "Drawn", digiwar.Points(rapid.SliceOfN(rapid.IntRange(0, 200), 7, 7).Draw(t, "points"))
		source, err := examples.FromMovePlan("Drawn", moves, plan.Points)
		if err != nil {
			t.Fatal(err)
		}
		opponent := rapid.SampledFrom(digimons.BuiltIn()).Draw(t, "opponent")
		class := load(t, roster.Digimon, "Drawn", source)
		if diff := cmp.Diff(digiwar.Play(fightOf(plan, opponent)), digiwar.Play(fightOf(class, opponent))); diff != "" {
			t.Fatalf("(-plan +class):\n%s", diff)
		}
	})
}

func TestAnInvalidDirectionIsNotWrittenAsJava(t *testing.T) {
	if _, err := examples.FromFlightPlan("Drawn", []rocket.Shot{rocket.Fire(0, "08")}); err == nil {
		t.Error("it was written")
	}
}

func TestANameThatWouldNotCompileIsRefused(t *testing.T) {
	for _, name := range []string{"", "my bot", "class", "2Fast", "A{}", "Bot", "Shot", "A" + strings.Repeat("a", 40)} {
		if _, err := examples.FromFlightPlan(name, []rocket.Shot{{}}); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}
