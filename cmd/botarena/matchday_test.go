package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"botarena/engine/event"
)

// sampleEvent is two schools' Java, a fight that was undone, and one that stands.
const sampleEvent = "testdata/event-v1.json"

func writeFile(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// rewritten is the sample as it would be saved had its steps been different.
func rewritten(t *testing.T, old, replacement string) string {
	t.Helper()
	data, _ := os.ReadFile(sampleEvent)
	var file struct{ Steps []json.RawMessage }
	if err := json.Unmarshal([]byte(strings.ReplaceAll(string(data), old, replacement)), &file); err != nil {
		t.Fatal(err)
	}
	day, err := event.Resume(file.Steps)
	if err != nil {
		t.Fatal(err)
	}
	return writeFile(t, filepath.Join(t.TempDir(), "Coupe d'été.EVENT.JSON"), day.Encode())
}

func TestReplayChecksTheSampleEventFromItsSources(t *testing.T) {
	got := botarena("replay", sampleEvent)
	for _, want := range []string{"SOUTH won (loop), undone", "NORTH won (knockout), stands", "2 fights played again, every move as stored", "standings so far"} {
		if got.status != 0 || !strings.Contains(got.out, want) {
			t.Errorf("%+v, want %q", got, want)
		}
	}
}

func TestReplayCatchesMovesThatTheDigimonsDidNotMake(t *testing.T) {
	got := botarena("replay", rewritten(t, `"AAAAAAA"`, `"AAAAAMA"`))
	if got.status != 1 || !strings.Contains(got.err, "play it differently from turn 6") || strings.Contains(got.out, "every move as stored") {
		t.Errorf("%+v", got)
	}
}

func TestNamesInAnEventCannotDriveTheTerminal(t *testing.T) {
	file := rewritten(t, `"Sample"`, `"\u001b[2J\u009b"`)
	day := event.New()
	for _, name := range []string{"\x1b]0;x\a", "\x1b[31m"} {
		if _, err := day.Do(time.Time{}, &event.AddSchool{Name: name}); err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range []string{file, writeFile(t, file+"2", day.Encode())} {
		if got := botarena("replay", path, "--log"); got.status != 0 || strings.ContainsAny(got.out+got.err, "\x1b\a\u009b") {
			t.Errorf("%+v", got)
		}
	}
}

func TestCheckRefusesInWordsThatCannotDriveTheTerminal(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "Amon.java"), []byte("class Amon { int \x1b[2J; }"))
	got := botarena("digiwar", "check", folder, "\x1b[31m.rar")
	if got.status != 1 || got.out != "" || strings.Contains(got.err, "\x1b") || strings.Count(got.err, "is refused") != 2 || !strings.Contains(got.err, "Amon.java:1: ") {
		t.Errorf("%+v", got)
	}
}
