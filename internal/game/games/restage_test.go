package games

import (
	"bytes"
	"testing"

	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/internal/game"
)

func TestARestagedMatchIsTheSameMatch(t *testing.T) {
	odd := map[string]string{record.Rocket: "plan:-,0:0008,2:,1:0707", record.Digiwar: "plan:ATTACK,-,TAG"}
	for _, g := range All() {
		play := func(staging game.Staging) *record.Match {
			referee := must(game.RefereeOf(g, staging.Settings))
			return must(referee.Play(staging.Seed, [2]game.Side{must(game.SideOf(g, "", staging.Sides[0]...)), must(game.SideOf(g, "", staging.Sides[1]...))}))
		}
		picks := []roster.Pick{{Name: odd[g.About().ID]}}
		for _, player := range g.BuiltIns() {
			picks = append(picks, roster.Pick{Name: player.Name})
		}
		size := g.About().TeamSize
		for i := range len(picks) - 2*size {
			played := play(game.Staging{Seed: rng.Seed(i), Sides: [2][]roster.Pick{picks[i : i+size], picks[i+size : i+2*size]}})
			if again := play(g.(game.Restageable).Restage(played)); !bytes.Equal(again.Encode(), played.Encode()) {
				t.Errorf("%s\nbecame\n%s", played.Encode(), again.Encode())
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
