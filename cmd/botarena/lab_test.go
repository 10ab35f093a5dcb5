package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"botarena/engine/gauntlet"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path+".draft", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+".draft", path); err != nil {
		t.Fatal(err)
	}
}

// suggested runs the command that another's output ends with.
func suggested(t *testing.T, by ran) ran {
	t.Helper()
	found := regexp.MustCompile(`\n  botarena (.*)\n$`).FindStringSubmatch(by.out)
	if found == nil {
		t.Fatalf("no command in %+v", by)
	}
	return botarena(strings.Fields(found[1])...)
}

func TestACounterComesWithAFightThatItWins(t *testing.T) {
	got := botarena("digiwar", "counter", "Glassfang", "Zipwing", "--seed", "1")
	if fight := suggested(t, got); !strings.Contains(got.out, "beats it, whoever starts") || !strings.Contains(fight.out, "Team B wins") {
		t.Errorf("%+v\n%+v", got, fight)
	}
}

func TestAGauntletWithNoLossOffersItsClosestMatch(t *testing.T) {
	line := []string{"digiwar", "gauntlet", "Knucklebur", "--seed", "1", "--seeds", "5", "--opponent", "Zipwing@20,0,50,0,0,50,0", "--opponent", "Zipwing@90,0,99,0,0,50,0"}
	var report gauntlet.Report
	_ = json.Unmarshal([]byte(botarena(append(line, "--json")...).out), &report)
	if closest := report.Overall.Closest; report.Overall.Worst != nil || closest == nil || *closest != *report.Opponents[1].Closest {
		t.Errorf("%+v", report)
	}
	if fight := suggested(t, botarena(line...)); fight.status != 0 {
		t.Errorf("%+v", fight)
	}
	report = gauntlet.Report{}
	_ = json.Unmarshal([]byte(botarena(append(line, "--json", "--opponent", "Bastolith")...).out), &report)
	if report.Overall.Worst == nil || report.Overall.Closest != nil || report.Opponents[0].Closest == nil {
		t.Errorf("after a loss: %+v", report)
	}
}

func TestTuningShowsTheBestAndLeavesTheFile(t *testing.T) {
	before, _ := os.ReadFile("testdata/Tunable.java")
	got := botarena("rocket", "tune", "testdata/Tunable.java", "--opponent", "Simple", "--seed", "1")
	if after, _ := os.ReadFile("testdata/Tunable.java"); string(after) != string(before) ||
		!regexp.MustCompile(`(?s)REACH +2 +\d+ +0 [▁-█·]{20} 12.*the best is better`).MatchString(got.out) {
		t.Errorf("%+v", got)
	}
}

func TestAProjectIsNeverWrittenOverAnything(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "mine.JAVA", "\ufeffpublic class Mine extends Bot {\r\n}\r\n")
	first, second := botarena("project", "mine.JAVA"), botarena("project", "mine.JAVA")
	if first.status != 0 || second.status != 1 || !strings.Contains(second.err, "left alone") || botarena("java", "--check", "Mine/src/Mine.java").status != 0 {
		t.Errorf("%+v\n%+v", first, second)
	}
}

func TestWatchingPlaysAgainAtEachSaveAndOutlivesAMistake(t *testing.T) {
	for _, line := range []string{"rocket duel Mine.java Simple", "rocket gauntlet Mine.java --opponent Simple"} {
		t.Chdir(t.TempDir())
		named := func(name string) string {
			return `class Mine extends Bot { public String name() { return "` + name + `"; } }`
		}
		save(t, "Mine.java", named("First"))
		ctx, interrupt := context.WithCancel(t.Context())
		reader, writer := io.Pipe()
		status := make(chan int, 1)
		go func() { status <- run(newSession(ctx, writer, writer), strings.Fields(line+" --watch")) }()
		lines := bufio.NewScanner(reader)
		expect := func(want string) {
			text := ""
			for lines.Scan() && !strings.HasPrefix(lines.Text(), "Watching Mine.java") {
				text += lines.Text() + "\n"
			}
			if !strings.Contains(text, want) || want != "First" && strings.Contains(text, "\nseed ") {
				t.Errorf("%s: want %q, and no new seed, in\n%s", line, want, text)
			}
		}
		expect("First")
		save(t, "Mine.java", "class Mine extends Bot {")
		expect("Mine.java:1:")
		save(t, "Mine.java", named("Second"))
		expect("Second")
		if interrupt(); <-status != 0 {
			t.Errorf("%s: Ctrl-C is a failure", line)
		}
	}
	if got := botarena("rocket", "duel", "Simple", "Simple", "--watch"); got.status != 1 || !strings.Contains(got.err, "needs a .java file") {
		t.Errorf("%+v", got)
	}
}
