package rocket_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"botarena/engine/rocket"
)

var (
	anyRules = rapid.SampledFrom([]rocket.Rules{rocket.Standard, rocket.Classic})
	anyShots = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) rocket.Shot {
		path := rapid.StringOfN(rapid.RuneFrom([]rune("000000001177234568")), 0, 30, -1).Draw(t, "path")
		return rocket.Fire(rapid.IntRange(0, 2).Draw(t, "slot"), "0"+path)
	}), 20, 100)
)

func TestScoresAddUpToSixAndMatchTheSlotsDestroyed(t *testing.T) {
	var arena rocket.Arena
	rapid.Check(t, func(t *rapid.T) {
		rules, bottom, top := anyRules.Draw(t, "rules"), scripted("B", anyShots.Draw(t, "bottom")), scripted("T", anyShots.Draw(t, "top"))
		replay := replayOf(t, rocket.Play(rules, 1, bottom, top))
		score := [2]int{3, 3}
		for _, flight := range replay.Flights {
			if flight.Destroyed {
				score[flight.Hit.Side]--
				score[1-flight.Hit.Side]++
			}
		}
		if unrecorded := arena.Score(rules, 1, bottom, top).Score; score != replay.Record.Score || score != unrecorded {
			t.Fatalf("flights give %v, the record %v, a reused arena %v", score, replay.Record.Score, unrecorded)
		}
	})
}

func TestSwappingSidesMirrorsAStandardDuel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := scripted("A", anyShots.Draw(t, "a")), scripted("B", anyShots.Draw(t, "b"))
		frames := replayOf(t, rocket.Play(rocket.Standard, 1, a, b)).Frames
		swapped := replayOf(t, rocket.Play(rocket.Standard, 1, b, a)).Frames
		if !slices.EqualFunc(frames, swapped, func(frame, other rocket.Frame) bool { return frame.String() == mirrored(other).String() }) {
			t.Fatal("the duels differ")
		}
	})
}

func mirrored(frame rocket.Frame) rocket.Frame {
	mirror := rocket.Frame{Alive: [2][3]bool{frame.Alive[1], frame.Alive[0]}}
	opposite := map[rocket.Mark]rocket.Mark{rocket.Own: rocket.Enemy, rocket.Enemy: rocket.Own, rocket.Explosion: rocket.Explosion}
	for _, tile := range slices.Backward(frame.Tiles) {
		mirror.Tiles = append(mirror.Tiles, rocket.Occupied{Point: rocket.Point{X: 14 - tile.X, Y: 8 - tile.Y}, Mark: opposite[tile.Mark]})
	}
	return mirror
}

func TestADuelAllocatesNothing(t *testing.T) {
	busy := entrantOf(func(*rocket.View) rocket.Shot { return rocket.Fire(1, "0000") })
	arena := new(rocket.Arena)
	for _, rules := range []rocket.Rules{rocket.Standard, rocket.Classic} {
		if allocations := testing.AllocsPerRun(10, func() { arena.Score(rules, 1, busy, busy) }); allocations != 0 {
			t.Errorf("%s: %v allocations", rules, allocations)
		}
	}
}
