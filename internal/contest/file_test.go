package contest

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"botarena/internal/game/games"
)

// Between them they have every step that a league can take.
var sampleFiles = []struct {
	path, leader string
	audits       int
}{{"testdata/contest-v1.json", "Pupil A", 8}, {"testdata/hosted-v1.json", "Pupil A", 9}}

func TestTheSampleFilesOpenAndAgree(t *testing.T) {
	var all []byte
	for _, sample := range sampleFiles {
		file := must(os.ReadFile(sample.path))(t)
		c := tested{must(Decode(games.All(), file))(t), t, NewRunner(games.All())}
		view := c.View(Organiser)
		if !bytes.Equal(c.Encode(), file) || len(view.Kept) != 2 || len(c.Audits()) != sample.audits || view.Standings.Table[0].Name != sample.leader {
			t.Errorf("%s: %d pairings in %+v", sample.path, len(c.Audits()), view)
		}
		for _, audit := range c.Audits() {
			if !audit.Agrees(must(c.runner.Play(audit.Job))(t)) {
				t.Errorf("%s: %v in %s came out otherwise", sample.path, audit.Names, audit.Table)
			}
		}
		all = append(all, file...)
	}
	for name := range actions {
		if name != "event" && !bytes.Contains(all, []byte(`"do":"`+name+`"`)) {
			t.Errorf("no sample has the step %s", name)
		}
	}
}

func TestAResavedFileOpensAndASpoiltOneSaysWhyNot(t *testing.T) {
	file := must(os.ReadFile(sampleFiles[0].path))(t)
	must(Decode(games.All(), append([]byte("\xef\xbb\xbf"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...)))(t)
	for want, spoilt := range map[string][]byte{
		"cut short":   file[:len(file)/2],
		"changed":     bytes.Replace(file, []byte("Pupil A"), []byte("Pupil Q"), 1),
		"newer":       bytes.Replace(file, []byte(`"version":1`), []byte(`"version":2`), 1),
		"not a Bot A": []byte("{}"),
	} {
		if _, err := Decode(games.All(), spoilt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
