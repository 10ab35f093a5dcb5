package java

import (
	"encoding/csv"
	"io"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/rocketbots"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/sharedtest"
)

func sharedPrograms(t testing.TB, folder string) (programs []*Program) {
	for _, path := range must(filepath.Glob(filepath.Join(sharedtest.Path(t, folder), "*.java"))) {
		programs = append(programs, compileFile(path))
	}
	return programs
}

func sharedBots(t testing.TB, folders ...string) map[string]rocket.Entrant {
	entrants := map[string]rocket.Entrant{}
	for _, folder := range folders {
		for _, p := range sharedPrograms(t, folder) {
			entrant := must(p.RocketBot())
			entrants[entrant.Name] = entrant
		}
	}
	return entrants
}

var drawsRandomNumbers = map[string]bool{"Wall-E": true, "SideShooter": true, "Defender": true}

func TestBotsGiveThe2015ControllersTraces(t *testing.T) {
	entrants := sharedBots(t, "rocket/entries", "java/rocket")
	for file, duels := range map[string]int{
		"rocket/classic-pairs": 81, "java/rocket/Accountant": 18, "java/rocket/Goalkeeper": 18, "java/rocket/Historian": 18,
	} {
		for _, want := range sharedtest.Lines[rocket.Trace](t, file+".jsonl.gz") {
			if drawsRandomNumbers[want.Bottom] || drawsRandomNumbers[want.Top] {
				continue
			}
			duels--
			got := must(rocket.Play(rocket.Classic, 1, entrants[want.Bottom], entrants[want.Top]).Replay()).Trace()
			if !cmp.Equal(want.Shots, got.Shots) || strings.Join(want.Boards, "") != strings.Join(got.Boards, "") || want.Score != got.Score {
				t.Fatalf("%s v %s (-want +got):\n%s", want.Bottom, want.Top, cmp.Diff(want, got))
			}
		}
		expect(t, file+": duels not compared", duels, 0)
	}
}

func TestRandomBotsGiveThe2015ControllersMeans(t *testing.T) {
	const duels = 100
	entrants := sharedBots(t, "rocket/entries")
	rows := must(csv.NewReader(strings.NewReader(string(must(os.ReadFile(sharedtest.Path(t, "rocket/classic-means.csv")))))).ReadAll())
	var arena rocket.Arena
	for _, row := range rows[1:] {
		if !drawsRandomNumbers[row[0]] && !drawsRandomNumbers[row[1]] {
			continue
		}
		mean, want, spread := 0.0, must(strconv.ParseFloat(row[3], 64)), must(strconv.ParseFloat(row[4], 64))
		for seed := range rng.Seed(duels) {
			mean += float64(arena.Score(rocket.Classic, seed, entrants[row[0]], entrants[row[1]]).Score[0]) / duels
		}
		// Four standard errors, and one rare duel.
		if allowed := 4*spread/math.Sqrt(duels) + 1.0/duels; math.Abs(mean-want) > allowed {
			t.Errorf("%s v %s: mean %.3f, want %.3f ± %.3f", row[0], row[1], mean, want, allowed)
		}
	}
}

func TestNorthfieldFightsWithoutAFault(t *testing.T) {
	programs := sharedPrograms(t, "digiwar/NORTHFIELD")
	expect(t, "digimons", len(programs), 10)
	member := func(i int) digiwar.Entrant { return must(programs[i%len(programs)].Digimon()) }
	for i := range programs {
		fight := fightOf(member(i), member(i+1))
		fight.Teams[1].Digimons = [2]digiwar.Entrant{member(i + 4), member(i + 7)}
		record := digiwar.Play(fight)
		for _, note := range faults(append(record.Teams[0].Notes, record.Teams[1].Notes...)) {
			t.Errorf("fight %d, turn %d: %+v", i, note.Turn, note.Fault)
		}
		expect(t, "turns when unrecorded", digiwar.Score(fight).Turns, record.Outcome.Turns)
	}
}

func BenchmarkPrograms(b *testing.B) {
	for _, p := range sharedPrograms(b, "java/bench") {
		b.Run(p.Types[0].Name, func(b *testing.B) {
			want := string(must(os.ReadFile(strings.TrimSuffix(p.file, "java") + "out")))
			for b.Loop() {
				var out strings.Builder
				if err := p.RunMain(&out, io.Discard, 1); err != nil || out.String() != want {
					b.Fatalf("printed %q: %v", &out, err)
				}
			}
		})
	}
}

// BenchmarkLeague plays the 6,600 duels that the 2015 controller does.
func BenchmarkLeague(b *testing.B) {
	entrants, order := sharedBots(b, "rocket/entries"), rocketbots.Published()
	var arena rocket.Arena
	for b.Loop() {
		for i, bottom := range order {
			for _, top := range order[i+1:] {
				for seed := range rng.Seed(100) {
					arena.Score(rocket.Classic, seed, entrants[bottom.Name], entrants[top.Name])
				}
			}
		}
	}
}

func BenchmarkEndlessLoop(b *testing.B) {
	p := compileFile("testdata/limits/digiwar/Loopmon.java")
	for b.Loop() {
		fightAlone(p)
	}
}
