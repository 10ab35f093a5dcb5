package service_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"botarena/bots/examples"
	"botarena/bots/roster"
	"botarena/engine/gauntlet"
	"botarena/engine/match"
	"botarena/internal/bosses"
	"botarena/internal/service"
)

const plainAttacker = "plan:ATTACK@200,0,200,0,0,0,0"

// gauntletOf plays a bot against the named opponents, or else the built-ins.
func gauntletOf(t *testing.T, game, bot string, seeds int, opponents ...string) gauntlet.Report {
	t.Helper()
	asked := service.Gauntlet{Terms: service.Terms{Game: game, Seed: "1"}, Bot: picksCalled(bot)[0], Opponents: picksCalled(opponents...), Seeds: &seeds}
	return finished(t, service.New().OpenGauntlet, asked)
}

func picksCalled(names ...string) (picks []roster.Pick) {
	for _, name := range names {
		name, stats, _ := strings.Cut(name, "@")
		picks = append(picks, roster.Pick{Name: name, Stats: stats})
	}
	return picks
}

func namesOf(ladder []bosses.Boss) (names []string) {
	for _, boss := range ladder {
		names = append(names, boss.Name)
	}
	return names
}

func TestTheLastRocketBossSweepsThePublishedBotsAndNavigator(t *testing.T) {
	t.Parallel()
	last := bosses.Rocket()[len(bosses.Rocket())-1].Name
	published := gauntletOf(t, "rocket", last, 15)
	if published.Overall.Mean < 5.9 {
		t.Errorf("over the published twelve it scores %.2f", published.Overall.Mean)
	}
	for _, line := range append(published.Opponents, gauntletOf(t, "rocket", last, 40, "Navigator").Opponents...) {
		if line.Mean < 5.5 {
			t.Errorf("against %s it scores %.2f", line.Name, line.Mean)
		}
	}
}

func TestDigiwarBossesGrowHarderForTheBuiltInsAndExamples(t *testing.T) {
	t.Parallel()
	var field []string
	for _, line := range gauntletOf(t, "digiwar", "Carillon", 1).Opponents {
		field = append(field, line.Name)
	}
	for _, example := range examples.Opponents("digiwar") {
		field = append(field, example.Name)
	}
	before := 0.0
	for _, boss := range bosses.Digiwar() {
		rate := gauntletOf(t, "digiwar", boss.Name, 5, field...).Overall.Mean
		if rate < before {
			t.Errorf("%s wins %.2f, and the boss before it %.2f", boss.Name, rate, before)
		}
		before = rate
	}
}

func TestTheLastFourDigiwarBossesBeatThePlainAttacker(t *testing.T) {
	t.Parallel()
	names := namesOf(bosses.Digiwar())
	for _, line := range gauntletOf(t, "digiwar", plainAttacker, 20, names[len(names)-4:]...).Opponents {
		if line.Mean > 0.1 {
			t.Errorf("the plain attacker wins %.2f against %s", line.Mean, line.Name)
		}
	}
}

func TestEachDigiwarBossHasACounterThatLosesToAnother(t *testing.T) {
	t.Parallel()
	// winsBoth is whether a team beats another whoever starts.
	winsBoth := func(team, other []string) bool {
		return !slices.ContainsFunc([]string{"a", "b"}, func(first string) bool {
			terms := fights("1")
			terms.Settings = map[string]string{"first": first}
			played, err := service.New().Play(service.Matchup{Terms: terms, Sides: [2][]roster.Pick{picksCalled(team...), picksCalled(other...)}})
			if err != nil {
				t.Fatal(err)
			}
			winner := played.Replay.Story().Winner
			return winner == nil || *winner != 0
		})
	}
	for _, boss := range bosses.Digiwar() {
		counter := finished(t, service.New().OpenCounter, service.Counter{Terms: fights("1"), Target: picksCalled(boss.Team...)})
		if !counter.Beats {
			t.Errorf("nothing beats %s", boss.Name)
		}
		if !slices.ContainsFunc(bosses.Digiwar(), func(other bosses.Boss) bool { return winsBoth(other.Team, counter.Team) }) {
			t.Errorf("no boss beats %v, the counter to %s", counter.Team, boss.Name)
		}
	}
}

func TestEveryBossAndExamplePlaysByNameWithoutAFault(t *testing.T) {
	t.Parallel()
	for game, ladder := range map[string][]bosses.Boss{"rocket": bosses.Rocket(), "digiwar": bosses.Digiwar()} {
		names := namesOf(ladder)
		for _, example := range examples.Opponents(game) {
			names = append(names, example.Name)
		}
		for i, name := range names {
			for _, rules := range map[string][]string{"rocket": {"standard", "classic"}, "digiwar": {"standard", "literal"}}[game] {
				terms := service.Terms{Game: game, Seed: fmt.Sprint(i), Settings: map[string]string{"rules": rules}}
				played, err := service.New().Play(service.Matchup{Terms: terms, Sides: [2][]roster.Pick{picksCalled(strings.ToUpper(name)), picksCalled(ladder[len(ladder)-1].Name)}})
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				if slices.ContainsFunc(slices.Concat(played.Notes[:]...), func(note match.Note) bool { return note.Fault != nil }) {
					t.Errorf("%s faults under %s", name, rules)
				}
			}
		}
	}
}

func TestOnlyABossWithItsOwnStatsUnderTheUsualSettingsIsJudged(t *testing.T) {
	opponents := []string{"Knucklebur", "carillon", "Checkmate@1,0,0,0,0,0,0", "Checkmate"}
	report := gauntletOf(t, "digiwar", plainAttacker, 10, opponents...)
	for clock, want := range map[string][]string{"60.0": {"Carillon beaten", "Checkmate stands"}, "5": nil} {
		params, _ := json.Marshal(map[string]any{
			"game": "digiwar", "seed": "1", "settings": map[string]string{"clock": clock}, "opponents": picksCalled(opponents...), "report": report,
		})
		answer, err := service.New().Call("bosses.judge", params)
		var results []service.BossResult
		if err := cmp.Or(err, json.Unmarshal(answer, &results)); err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, result := range results {
			got = append(got, fmt.Sprint(result.Boss, " ", result.Verdict))
		}
		if !slices.Equal(got, want) {
			t.Errorf("with a clock of %s: got %q, want %q", clock, got, want)
		}
	}
}
