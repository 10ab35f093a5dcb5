package java

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/sharedtest"
)

func TestStopsAgreeWithTheJDKsDebugger(t *testing.T) {
	type stop struct {
		Line   int
		Locals map[string]string
	}
	for line := range strings.Lines(string(must(os.ReadFile(sharedtest.Path(t, "java/stops.jsonl"))))) {
		var want struct {
			Program string
			Lines   []int
			Stops   []stop
		}
		expect(t, "reading", json.Unmarshal([]byte(line), &want), nil)
		var got []stop
		breakpoints := Breakpoints{Lines: want.Lines, Unreachable: func(line, _ int) { t.Errorf("%s:%d has no stop", want.Program, line) }}
		breakpoints.Stop = func(line int, locals []Local) error {
			got = append(got, stop{line, map[string]string{}})
			for _, local := range locals {
				if slices.Contains([]string{"int", "long", "double", "boolean"}, local.Type) {
					got[len(got)-1].Locals[local.Name] = local.Value
				}
			}
			return nil
		}
		expect(t, want.Program, compileFile(sharedtest.Path(t, "java/programs/"+want.Program)).RunMainWith(breakpoints, io.Discard, io.Discard, 1), nil)
		if diff := cmp.Diff(want.Stops, got); diff != "" {
			t.Errorf("%s (-JDK +got):\n%s", want.Program, diff)
		}
	}
}

func TestStoppingOnEveryLineChangesNoOutputAndNoStepCount(t *testing.T) {
	paths := must(filepath.Glob("testdata/language/*.java"))
	for some := range slices.Chunk(must(filepath.Glob("testdata/programs/*.java")), 12) {
		paths = append(paths, some[0])
	}
	for _, path := range paths {
		plain := compileFile(path)
		marked, about, _ := plain.marked()
		steps := stepsOfMain(plain)
		if expect(t, path+": steps", stepsOfMain(marked), steps); len(steps) > len("99999") {
			continue // reading every variable at every stop would take too long
		}
		var want, got strings.Builder
		everywhere := Breakpoints{Lines: about.Lines, Stop: func(int, []Local) error { return nil }}
		expect(t, path, plain.RunMainWith(everywhere, &got, &got, 1), plain.RunMain(&want, &want, 1))
		expect(t, path+": output", got.String(), want.String())
	}
}
