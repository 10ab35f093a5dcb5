package java

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"botarena/engine/digiwar"
)

type grind struct{ name, source string }

func grinds() (all []grind) {
	frame := string(must(os.ReadFile("testdata/limits/Grinder.java")))
	for line := range strings.Lines(string(must(os.ReadFile("testdata/limits/grinds.txt")))) {
		if parts := strings.SplitN(line, "|", 4); len(parts) == 4 && line[0] != '#' {
			body := strings.Repeat(parts[3], must(strconv.Atoi(strings.TrimSpace(parts[2]))))
			all = append(all, grind{strings.TrimSpace(parts[0]), strings.NewReplacer("/*SETUP*/", parts[1], "/*BODY*/", body).Replace(frame)})
		}
	}
	return all
}

// fight prepares a fight in which the grind has so many steps in all. It must use them up.
func (g grind) fight(t testing.TB, steps int64) func() {
	program, err := Compile("Grinder.java", []byte(g.source))
	if err != nil {
		t.Fatal(err)
	}
	fight := fightOf(must(program.Digimon()), healer)
	fight.Settings.StepsPerSecond = steps / digiwar.ThinkingSeconds
	return func() {
		record := digiwar.Play(fight)
		if fault := faults(record.Teams[0].Notes)[0].Fault; record.Outcome.Reason != digiwar.Loop || !strings.HasPrefix(fault.Message, loopLimit) {
			t.Errorf("ended by %v: %+v", record.Outcome.Reason, fault)
		}
	}
}

func TestEveryGrindRunsOutOfSteps(t *testing.T) {
	for _, g := range grinds() {
		t.Run(g.name, func(t *testing.T) { g.fight(t, 600_000)() })
	}
}

// BenchmarkGrinds shows whatever costs much more time than its steps say.
func BenchmarkGrinds(b *testing.B) {
	const steps = 6_000_000
	for _, g := range grinds() {
		b.Run(g.name, func(b *testing.B) {
			fight := g.fight(b, steps)
			for b.Loop() {
				fight()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/steps, "ns/step")
		})
	}
}
