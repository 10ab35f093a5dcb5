package java

import (
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"botarena/bots/java/internal/vm"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

var addPins = flag.Bool("add-pins", false, "pin the steps of new and edited programs; no pin is ever changed")

// A program is known by its name and the checksum of its source.
func TestStepCountsStayAsPinned(t *testing.T) {
	file := fmt.Sprintf("testdata/steps/meter-%d.txt", MeterVersion)
	pinned, kept := map[string]string{}, map[string]string{}
	for line := range strings.Lines(string(must(os.ReadFile(file)))) {
		key, steps, _ := strings.Cut(strings.TrimSpace(line), " = ")
		pinned[key] = steps
	}
	check := func(name string, p *Program, steps func(*Program) string) {
		key, got := fmt.Sprintf("%s %x", name, p.digest[:3]), steps(p)
		want, known := pinned[key]
		switch {
		case known:
			expect(t, name, got, want)
			kept[key] = want
		case *addPins:
			kept[key] = got
		default:
			t.Errorf("%s is new or edited: run go test ./bots/java -run Pinned -add-pins", name)
		}
	}
	for pattern, steps := range map[string]func(*Program) string{
		"testdata/programs/*.java": stepsOfMain, "testdata/language/*.java": stepsOfMain, "testdata/steps/*.java": stepsOfMain,
		"../examples/rocket/*.java": stepsOfDuel, "testdata/limits/rocket/*.java": stepsOfDuel,
		"../examples/digiwar/*.java": stepsOfFight,
	} {
		for _, path := range must(filepath.Glob(pattern)) {
			check(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), compileFile(path), steps)
		}
	}
	for _, g := range grinds() {
		twice := strings.Replace(g.source, "while (true) {", "for (int lap = 0; ; lap++) { if (lap == 2) return null;", 1)
		check("grinds/"+g.name, must(Compile("Grinder.java", []byte(twice))), stepsOfFirstMove)
	}
	if *addPins {
		var text []byte
		for _, key := range slices.Sorted(maps.Keys(kept)) {
			text = fmt.Appendf(text, "%s = %s\n", key, kept[key])
		}
		expect(t, "writing the pins", os.WriteFile(file, text, 0o644), nil)
	}
}

func stepsOfMain(p *Program) string {
	m := vm.NewMachine(p.linker, &console{out: io.Discard, err: io.Discard, random: rng.Seed(1).Stream(0)})
	m.Allow(vm.Unlimited, vm.Unlimited)
	m.Call(p.linker.Caller(p.mainMethod()), vm.Ref(m.NewArray(library().Named("java.lang.String[]"), 0)))
	return fmt.Sprint(m.Steps())
}

func stepsOfDuel(p *Program) string {
	watch := p.Watch(rocket.Standard.Turns())
	rocket.Play(rocket.Standard, 1, must(watch.RocketBot()), idleBot)
	return stepsOfCalls(watch)
}

func stepsOfFight(p *Program) string {
	watch := p.Watch(1000)
	digiwar.Score(fightOf(must(watch.Digimon()), healer))
	return stepsOfCalls(watch)
}

func stepsOfFirstMove(p *Program) string {
	watch := p.Watch(1)
	fight := fightOf(must(watch.Digimon()), healer)
	fight.Settings.StepsPerSecond = 100_000
	digiwar.Score(fight)
	return stepsOfCalls(watch)
}

func stepsOfCalls(watch *Watch) string {
	var total int64
	for _, call := range watch.Calls() {
		total += call.Steps
	}
	return fmt.Sprintf("%d in %d calls, spread %08x", total, len(watch.Calls()), crc32.ChecksumIEEE(fmt.Append(nil, watch.Calls())))
}
