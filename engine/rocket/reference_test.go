package rocket_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/engine/sharedtest"
)

// script fires its shots in order, then holds fire.
type script []rocket.Shot

func (s *script) Fire(*rocket.View) (shot rocket.Shot) {
	if len(*s) > 0 {
		shot, *s = (*s)[0], (*s)[1:]
	}
	return shot
}

func scripted(name string, shots []rocket.Shot) rocket.Entrant {
	return rocket.Entrant{Name: name, New: func(*match.Seat) rocket.Bot { return new(script(shots)) }}
}

func replayOf(t interface{ Fatal(...any) }, record *rocket.Record) *rocket.Replay {
	replay, err := record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

func TestRecordedShotsGiveEveryReferenceBoard(t *testing.T) {
	for _, file := range []struct {
		name  string
		rules rocket.Rules
		duels int
	}{
		{"classic-pairs", rocket.Classic, 144},
		{"classic-plans", rocket.Classic, 200},
		{"standard-plans", rocket.Standard, 200},
	} {
		t.Run(file.name, func(t *testing.T) {
			traces := sharedtest.Lines[rocket.Trace](t, "rocket/"+file.name+".jsonl.gz")
			if len(traces) != file.duels {
				t.Fatalf("read %d duels, want %d", len(traces), file.duels)
			}
			for i, want := range traces {
				record := rocket.Play(file.rules, 1, scripted(want.Bottom, want.Shots[0]), scripted(want.Top, want.Shots[1]))
				if diff := cmp.Diff(want, replayOf(t, record).Trace()); diff != "" {
					t.Fatalf("duel %d (-want +got):\n%s", i+1, diff)
				}
			}
		})
	}
}
