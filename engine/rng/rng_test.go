package rng

import "testing"

func TestTheGeneratorIsSplitMix64(t *testing.T) {
	stream := Stream{state: 1234567}
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := stream.Uint64(); got != want {
			t.Errorf("number %d is %d, want %d", i+1, got, want)
		}
	}
}

func TestStreamsAndDerivedSeedsAllDiffer(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range Seed(50) {
		for part := range uint64(50) {
			stream := seed.Stream(part)
			seen[stream.Uint64()], seen[uint64(seed.Derive(part))], seen[uint64(seed.Derive(part, 0))] = true, true, true
			if err := seed.Derive(part).Check(); err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(seen) != 3*50*50 {
		t.Errorf("%d different values, want 7500", len(seen))
	}
}

func TestIntNIsEvenAndNotesTheDraw(t *testing.T) {
	stream := Seed(1).Stream(0)
	if stream.Drawn() {
		t.Error("drawn before any draw")
	}
	var counts [6]int
	for range 60_000 {
		counts[stream.IntN(6)]++
	}
	for face, count := range counts {
		if count < 9600 || count > 10_400 || !stream.Drawn() {
			t.Errorf("%d came up %d times in 60,000", face, count)
		}
	}
}

func TestParseSeed(t *testing.T) {
	for text, good := range map[string]bool{"0": true, " 7 ": true, "9007199254740991": true, "9007199254740992": false, "-1": false, "1.5": false, "": false} {
		if _, err := ParseSeed(text); (err == nil) != good {
			t.Errorf("ParseSeed(%q): %v", text, err)
		}
	}
}
