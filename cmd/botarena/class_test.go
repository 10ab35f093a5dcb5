package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"botarena/bots/examples"
	"botarena/cmd/botarena/internal/site"
	"botarena/engine/sharedtest"
	"botarena/internal/publish"
)

// layOut writes paths and contents, in turn.
func layOut(t *testing.T, files ...string) {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o755); err != nil {
			t.Fatal(err)
		}
		writeFile(t, files[i], []byte(files[i+1]))
	}
}

func expectRun(t *testing.T, line string, want ran) ran {
	t.Helper()
	got := botarena(strings.Fields(line)...)
	if got.status != want.status || !strings.Contains(got.out, want.out) || !strings.Contains(got.err, want.err) {
		t.Errorf("%s: got %+v, want %+v", line, got, want)
	}
	return got
}

func classOf(t *testing.T, line string) (table classTable, text string) {
	t.Helper()
	text = expectRun(t, line, ran{}).out
	if err := json.Unmarshal([]byte(text), &table); err != nil {
		t.Fatal(err)
	}
	return table, text
}

func TestEachPlatformsDownloadGivesOneTable(t *testing.T) {
	for _, name := range []string{"moodle.zip", "moodle-flat.zip", "canvas.zip", "folders.zip"} {
		line := "rocket league --seed 1 --json " + sharedtest.Path(t, "classes/"+name)
		got, text := classOf(t, line+" --workers 1")
		if _, again := classOf(t, line+" --workers 3"); again != text {
			t.Errorf("%s depends on the workers", name)
		}
		expectRun(t, line, ran{err: " has the same code as "})
		total := 0
		for _, row := range got.Table {
			if total += row.Score; row.Mean != float64(row.Score)/60 || !strings.HasSuffix(row.File, ".java") {
				t.Errorf("%s: %+v", name, row)
			}
		}
		if len(got.Table) != 4 || total != 6*20*6 || !strings.HasPrefix(got.SatOut[0].Problem, "MyBot.java:11:") || (len(got.SatOut) == 2) != (name == "folders.zip") {
			t.Errorf("%s: %s", name, text)
		}
	}
}

func TestTwoWeeksOnTheCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	bots := examples.Of("rocket")
	one, two := bots[1].Name+".java", bots[2].Name+".java"
	layOut(t, "one/A/"+one, bots[1].Source, "one/B/"+two, bots[2].Source, "one/C/MyBot.java", "class {", "Simple/notes.txt", "",
		"two/A/"+one, "class {", "two/B/"+two, bots[2].Source, "two/C/"+two, bots[2].Source+"// mine")
	expectRun(t, "rocket league one Simple --seed 3 --duels 2 --contest 9B.json", ran{out: "Sat out: C.", err: "C sits out: MyBot.java:1:"})
	expectRun(t, "rocket league two --contest 9B.json --duels 3", ran{status: 1, err: "--duels 2 --seed 3"})
	expectRun(t, "digiwar league two --contest 9B.json", ran{status: 1, err: "is a Rocket Bots league"})
	week2 := expectRun(t, "rocket league two --contest 9B.json", ran{out: "last good version", err: "C has the same code as the example Pincer"})
	expectRun(t, "rocket league --contest 9B.json --json", ran{out: `"duelsPlayed":0,`})
	expectRun(t, "rocket league --contest 9B.json --reports", ran{out: "For A\n\nYour last good version (version 1) played"})
	expectRun(t, "replay 9B.json", ran{out: "6 pairings played again, every result as stored.\n\n" + week2.out})
	expectRun(t, "rocket league one/C one/A --json", ran{status: 1, out: `"satOut":[{"name":"C"`, err: "two entries that can play"})
	expectRun(t, "rocket league Simple Defender --seed 1", ran{out: "95% interval"})

	layOut(t, "cut.zip", "PK\x03\x04")
	before, _ := os.ReadFile("9B.json")
	expectRun(t, "rocket league cut.zip --contest 9B.json", ran{status: 1, err: "cut.zip: the archive is damaged"})
	if after, _ := os.ReadFile("9B.json"); string(after) != string(before) {
		t.Error("a damaged download changed the league")
	}
}

func TestReplayFindsAResultThatWasNotPlayed(t *testing.T) {
	t.Chdir(t.TempDir())
	s := newSession(t.Context(), nil, nil)
	expectRun(t, "digiwar league Zipwing Knucklebur --contest true.json", ran{})
	league, err := readContest(s, "true.json")
	if err != nil {
		t.Fatal(err)
	}
	lines := league.Lines()
	lines[2] = []byte(strings.Replace(string(lines[2]), `"score":[`, `"score":[1`, 1))
	writeFile(t, "false.json", league.Encode())
	got := botarena("replay", "false.json")
	if got.status != 1 || !strings.Contains(got.err, "Zipwing v Knucklebur") {
		t.Errorf("%+v", got)
	}
}

func TestADigiwarLeagueTakesEveryKindOfEntry(t *testing.T) {
	t.Chdir(t.TempDir())
	mons := examples.Of("digiwar")
	layOut(t, "Pair/"+mons[1].Name+".java", mons[1].Source, "Pair/"+mons[2].Name+".java", mons[2].Source, mons[3].Name+".java", mons[3].Source)
	for entries, want := range map[string]string{
		"Pair zipwing":                   "Pair Zipwing",
		"Pair " + mons[3].Name + ".java": mons[3].Name + " Pair",
		"Zipwing Zipwing@200,0,200,0,0,0,0 " + mons[3].Name + ".java@200,0,200,0,0,0,0": "Zipwing Zipwing (2) " + mons[3].Name,
	} {
		got, _ := classOf(t, "digiwar league --seed 1 --duels 1 --json "+entries)
		var names []string
		for _, row := range got.Table {
			names = append(names, row.Name)
		}
		if strings.Join(names, " ") != want || got.DuelsPlayed != len(names)*(len(names)-1) {
			t.Errorf("%s: %+v", entries, got)
		}
	}
}

func TestPublishReplacesItsOwnSiteAndNothingElse(t *testing.T) {
	sample, _ := filepath.Abs("../../internal/contest/testdata/contest-v1.json")
	event, _ := filepath.Abs("testdata/event-v1.json")
	t.Chdir(t.TempDir())
	expectRun(t, "publish "+sample+" out", ran{status: 1, err: "the site has to be built first"})
	site.Files = fstest.MapFS{publish.ViewerList: {Data: []byte(`["assets/viewer.js"]`)}, "assets/viewer.js": {Data: []byte("viewer")}}
	t.Cleanup(func() { site.Files = nil })
	layOut(t, "mine/index.html", "mine")
	expectRun(t, "publish "+sample+" mine", ran{status: 1, err: "holds other files"})
	expectRun(t, "publish "+event+" out", ran{out: "Published to out"})
	expectRun(t, "replay out/matches/1.json", ran{})
	expectRun(t, "publish "+sample+" out --names initials", ran{out: "P. A."})
	matches, _ := filepath.Glob("out/matches/*")
	if viewer, _ := os.ReadFile("out/assets/viewer.js"); len(matches) != 3 || string(viewer) != "viewer" {
		t.Errorf("%q beside %q", matches, viewer)
	}
}
