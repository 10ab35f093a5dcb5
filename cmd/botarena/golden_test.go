package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"
)

// goldenFile has a command line, then the JSON that it printed in the release that brought it in.
const goldenFile = "testdata/golden.txt"

var addGolden = flag.String("add-golden", "", "a command line whose JSON is to be held from now on")

func goldenLines(t *testing.T) []string {
	t.Helper()
	text, err := os.ReadFile(goldenFile)
	if err != nil {
		t.Fatal(err)
	}
	if line := *addGolden; line != "" && !strings.Contains(string(text), line+"\n") {
		text = fmt.Appendf(text, "%s\n%s", line, botarena(strings.Fields(line)...).out)
		if err := os.WriteFile(goldenFile, text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// dropAdded takes out the fields that a later release may add.
func dropAdded(now, then any) {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name := range fields {
			if held, was := then[name]; was {
				dropAdded(fields[name], held)
			} else {
				delete(fields, name)
			}
		}
	case []any:
		items, _ := now.([]any)
		for i := range min(len(items), len(then)) {
			dropAdded(items[i], then[i])
		}
	}
}

func TestEveryCommandPrintsTheJSONThatItDid(t *testing.T) {
	for pair := range slices.Chunk(goldenLines(t), 2) {
		t.Run(pair[0], func(t *testing.T) {
			t.Parallel()
			got := botarena(strings.Fields(pair[0])...)
			var now, then any
			if json.Unmarshal([]byte(got.out), &now) != nil || json.Unmarshal([]byte(pair[1]), &then) != nil {
				t.Fatalf("not JSON: %+v", got)
			}
			dropAdded(now, then)
			if diff := cmp.Diff(then, now); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestEveryCommandThatPrintsJSONIsHeld(t *testing.T) {
	lines := goldenLines(t)
	for _, command := range kong.Must(new(commands), kong.Vars{"version": ""}).Model.Leaves(true) {
		prints := slices.ContainsFunc(command.Flags, func(flag *kong.Flag) bool { return flag.Name == "json" || flag.Name == "trace" })
		if prints && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, command.Path()+" ") }) {
			t.Errorf("hold its JSON: go test ./cmd/botarena -run Held -add-golden '%s …'", command.Path())
		}
	}
}
