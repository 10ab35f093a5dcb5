package series

import (
	"encoding/json"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"botarena/engine/rng"
)

func dicePlan(series, length int) Plan {
	return Plan{Series: series, Length: func(int, bool) int { return length }, NewPlayer: func() Player {
		return func(series, number int) Outcome {
			dice := rng.Seed(series).Stream(uint64(number))
			return Outcome{Score: dice.IntN(7), Against: 3, Old: dice.IntN(7), Turns: dice.IntN(3), Chance: series%3 > 0}
		}
	}}
}

// This is how a pool of Web Workers uses a job: chunks of any size, through JSON, back in any order.
func TestChunksInAnyOrderGiveTheSameTotals(t *testing.T) {
	for seed := range rng.Seed(100) {
		dice := seed.Stream(0)
		plan := dicePlan(1+dice.IntN(7), 1+dice.IntN(60))
		want, dealer := NewJob(plan), NewJob(plan)
		if err := want.Run(t.Context(), 1, func() {}); err != nil {
			t.Fatal(err)
		}
		var out [][]Stretch
		for !dealer.Done() {
			if chunk := dealer.Take(1 + dice.IntN(50)); len(chunk) > 0 {
				if out = append(out, chunk); len(out) < 4 {
					continue
				}
			}
			i := dice.IntN(len(out))
			var parts []Part
			data, err := json.Marshal(NewJob(plan).Play(t.Context(), out[i]))
			if err != nil || json.Unmarshal(data, &parts) != nil {
				t.Fatal("the parts do not survive JSON")
			}
			dealer.Merge(parts)
			out = slices.Delete(out, i, i+1)
		}
		if diff := cmp.Diff(want.totals, dealer.totals); diff != "" || len(out) > 0 {
			t.Error(seed, diff, out)
		}
	}
}

// A worker that left when the opening matches ran out would make this a deadlock.
func TestEveryWorkerStaysOnAfterTheOpeningMatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const workers = 4
		var allPlaying sync.WaitGroup
		allPlaying.Add(workers)
		plan := dicePlan(1, 100)
		plan.NewPlayer = func() Player {
			arrive := sync.OnceFunc(allPlaying.Done)
			return func(_, number int) Outcome {
				if number == 0 {
					synctest.Wait()
				} else {
					arrive()
					allPlaying.Wait()
				}
				return Outcome{Chance: true}
			}
		}
		job := NewJob(plan)
		if err := job.Run(t.Context(), workers, func() {}); err != nil || job.Total(0).Score.Count != 100 {
			t.Error(err, job.Total(0))
		}
	})
}

func TestTheWorstLossIsTheLowestScoreThenTheQuickest(t *testing.T) {
	var total Total
	for number, outcome := range []Outcome{
		{Score: 0, Against: 0}, {Score: 2, Against: 4}, {Score: 1, Against: 5, Turns: 90},
		{Score: 1, Against: 5, Turns: 30}, {Score: 1, Against: 5, Turns: 30},
	} {
		total.add(number, outcome)
	}
	if *total.Worst != (Loss{Number: 3, Score: 1, Against: 5, Turns: 30}) {
		t.Errorf("got %+v", total.Worst)
	}
}

func TestEstimates(t *testing.T) {
	of := func(best int, tally Tally, chance bool) *Average {
		average := &Average{Max: best}
		average.Add(tally, chance)
		return average
	}
	// Fifty scores of 2 and fifty of 4 have a variance of 100/99.
	spread := z * math.Sqrt(1.0/99+9.0/10_000)
	for name, test := range map[string][2]Estimate{
		"nothing played":     {of(6, Tally{}, true).Estimate(), {}},
		"no chance":          {of(6, Tally{1, 4, 16}, false).Estimate(), {4, 4, 4}},
		"one match":          {of(6, Tally{1, 4, 16}, true).Estimate(), {4, 0, 6}},
		"many":               {of(6, Tally{100, 300, 1000}, true).Estimate(), {3, 3 - spread, 3 + spread}},
		"all alike":          {of(6, Tally{100, 600, 3600}, true).Estimate(), {6, 5.9412, 6}},
		"no win in twenty":   {of(1, Tally{20, 0, 0}, true).Rate(), {0, 0, 0.1611}},
		"81 wins out of 263": {of(1, Tally{263, 81, 81}, true).Rate(), {0.3080, 0.2553, 0.3662}},
	} {
		if diff := cmp.Diff(test[1], test[0], cmpopts.EquateApprox(0, 1e-4)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
