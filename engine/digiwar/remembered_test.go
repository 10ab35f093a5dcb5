package digiwar

import "testing"

func TestRememberedDamageIsTheDamage(t *testing.T) {
	// These are several times more blows than are remembered, so they displace one another.
	for attack := 0; attack <= Budget; attack += 23 {
		for accuracy := 0; attack+accuracy <= Budget; accuracy += 31 {
			stats := Points{0, 0, attack, 0, 0, accuracy, 0}.Stats(Standard)
			for twice := range 2 * (accuracy + 1) {
				if got, want := stats.rememberedDamage(twice/2), stats.Damage(twice/2); !got.Equal(want) {
					t.Fatalf("attack %d, accuracy %d, roll %d: got %s, want %s", attack, accuracy, twice/2, got, want)
				}
			}
		}
	}
}
