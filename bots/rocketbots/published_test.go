package rocketbots

import (
	"encoding/csv"
	"math"
	"os"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/sharedtest"
)

var usesChance = map[string]bool{"Wall-E": true, "SideShooter": true, "Defender": true}

func byName() map[string]rocket.Entrant {
	entrants := map[string]rocket.Entrant{}
	for _, entrant := range Published() {
		entrants[entrant.Name] = entrant
	}
	return entrants
}

func TestBotsWithoutChanceFireTheReferenceShots(t *testing.T) {
	bots, compared := byName(), 0
	for _, want := range sharedtest.Lines[rocket.Trace](t, "rocket/classic-pairs.jsonl.gz") {
		if usesChance[want.Bottom] && usesChance[want.Top] {
			continue
		}
		// A bot that uses chance is stood in for by the shots that it fired.
		entrants := [2]rocket.Entrant{bots[want.Bottom], bots[want.Top]}
		for side, entrant := range entrants {
			if usesChance[entrant.Name] {
				entrants[side].New = cycling(want.Shots[side]...)
			}
		}
		record := rocket.Play(rocket.Classic, 1, entrants[0], entrants[1])
		if diff := cmp.Diff(want.Shots, [2][]rocket.Shot{record.Sides[0].Shots, record.Sides[1].Shots}); diff != "" {
			t.Errorf("%s v %s (-want +got):\n%s", want.Bottom, want.Top, diff)
		}
		compared++
	}
	if compared != 144-9 {
		t.Errorf("compared %d duels, want 135", compared)
	}
}

func TestMeansMatchTheReferenceWithinSamplingError(t *testing.T) {
	file, err := os.Open(sharedtest.Path(t, "rocket/classic-means.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) < 133 {
		t.Fatalf("read %d rows: %v", len(rows), err)
	}
	const duels, referenceDuels = 500, 5000
	bots := byName()
	var arena rocket.Arena
	for _, row := range rows[1:] {
		want, _ := strconv.ParseFloat(row[3], 64)
		deviation, _ := strconv.ParseFloat(row[4], 64)
		total := 0
		for seed := range rng.Seed(duels) {
			total += arena.Score(rocket.Classic, seed, bots[row[0]], bots[row[1]]).Score[0]
		}
		// Four standard errors, plus one rare duel that either sample may have missed.
		allowed := 4*deviation*math.Sqrt(1.0/duels+1.0/referenceDuels) + 1.0/duels
		if got := float64(total) / duels; math.Abs(got-want) > allowed {
			t.Errorf("%s v %s: mean %.4f, want %.4f ± %.4f", row[0], row[1], got, want, allowed)
		}
	}
}

func TestOnlyThreeBotsUseChance(t *testing.T) {
	idle := Plan([]rocket.Shot{{}})
	for _, bot := range Published() {
		if got := new(rocket.Arena).Score(rocket.Standard, 1, bot, idle).UsedChance; got != usesChance[bot.Name] {
			t.Errorf("%s used chance: %v", bot.Name, got)
		}
	}
}

func TestAPlanStartsOverWhenItRunsOut(t *testing.T) {
	shots, err := ParsePlan("1:0, 0:7,-")
	if err != nil {
		t.Fatal(err)
	}
	got := rocket.Play(rocket.Standard, 1, Plan(shots), Plan(shots)).Sides[0].Shots[:5]
	want := []rocket.Shot{rocket.Fire(1, "0"), rocket.Fire(0, "7"), {}, rocket.Fire(1, "0"), rocket.Fire(0, "7")}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
