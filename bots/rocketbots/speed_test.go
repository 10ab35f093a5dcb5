package rocketbots

import (
	"testing"

	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// BenchmarkRound plays each of the published league's 66 pairings once, for profiling.
func BenchmarkRound(b *testing.B) {
	for _, rules := range []rocket.Rules{rocket.Classic, rocket.Standard} {
		b.Run(string(rules), func(b *testing.B) {
			arena, bots, duels, turns := new(rocket.Arena), Published(), 0, 0
			for b.Loop() {
				for i, bottom := range bots {
					for _, top := range bots[i+1:] {
						turns += arena.Score(rules, rng.Seed(duels), bottom, top).Turns
						duels++
					}
				}
			}
			b.ReportMetric(float64(duels)/b.Elapsed().Seconds(), "duels/s")
			b.ReportMetric(float64(turns)/float64(duels), "turns/duel")
		})
	}
}
