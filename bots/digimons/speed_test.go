package digimons

import (
	"testing"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

// BenchmarkFight plays teams drawn from all the built-ins, for profiling.
func BenchmarkFight(b *testing.B) {
	builtIns, dice := BuiltIn(), rng.Seed(1).Stream(0)
	fight := digiwar.Fight{Settings: digiwar.DefaultSettings()}
	for b.Loop() {
		for i := range 4 {
			fight.Teams[i/2].Digimons[i%2] = builtIns[dice.IntN(len(builtIns))]
		}
		fight.Seed++
		digiwar.Score(fight)
	}
}
