package contest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"botarena/engine/record"
	"botarena/internal/game/games"
	"botarena/internal/refusal"
)

func TestTheTableDependsOnNeitherOrderNorRenames(t *testing.T) {
	first, second := league(t), league(t)
	first.enter("A", chancy)
	first.enter("B", circling)
	first.enter("C", chancy+" ")
	first.settle()

	second.enter("C", steady)
	b := second.enter("B", circling)
	second.settle()
	second.do(&Rename{Entrant: b, Name: "Z"})
	second.enter("A", chancy)
	second.handIn("1", chancy+" ")
	second.settle()
	second.do(&Rename{Entrant: b, Name: "B"})
	if diff := cmp.Diff(first.rows(), second.rows(), cmpopts.IgnoreFields(Row{}, "ID", "Version")); diff != "" {
		t.Error(diff)
	}
	total := 0
	for _, row := range first.rows() {
		if total += row.Score; row.Matches != 8 || row.Mean != float64(row.Score)/8 {
			t.Errorf("two opponents, twice from each side: %+v", row)
		}
	}
	if total != 3*4*6 {
		t.Errorf("twelve duels share out 72 points, not %d", total)
	}
}

func TestAHandInReplaysOnlyItsOwnPairings(t *testing.T) {
	c := league(t)
	for _, name := range []string{"A", "B", "C", "D"} {
		c.enter(name, steady)
	}
	if played := c.settle(); played != 6 {
		t.Errorf("played %d pairings at first", played)
	}
	steps := len(c.Lines())
	if version := c.handIn("2", steady); version != 1 || len(c.Lines()) != steps {
		t.Errorf("the same bytes made version %d", version)
	}
	if version := c.handIn("2", broken); version != 1 || len(c.Waiting()) != 0 || !c.rows()["B"].Stale {
		t.Errorf("a broken entry made version %d, and the row is %+v", version, c.rows()["B"])
	}
	c.handIn("2", chancy)
	overtaken := must(c.runner.Play(c.Job(c.Waiting())))(t)
	version := c.handIn("2", circling)
	c.do(overtaken)
	if standings := c.View(Public).Standings; version != 3 || standings.Settled || c.settle() != 3 {
		t.Errorf("version %d: %+v", version, standings)
	}
	if row := c.rows()["B"]; row.Place != 1 || row.Stale || c.rows()["D"].Place != 2 {
		t.Errorf("the only bot that uses all its slots should win: %+v", c.rows())
	}
}

func TestEveryMatchOfAPairingCanBeWatched(t *testing.T) {
	for game, sources := range map[string][2]string{
		"rocket":  {chancy, circling},
		"digiwar": {example(t, "digiwar/Punchmon"), example(t, "digiwar/Coinmon")},
	} {
		c := open(t, game, League)
		a, b := c.enter("A", sources[0]), c.enter("B", sources[1])
		c.settle()
		for _, ids := range [][2]string{{a, b}, {b, a}} {
			report, won := must(c.Report(Public, Shown, ids[0]))(t), 0
			for number := range 4 {
				story := must(c.runner.Record(must(c.Match(Public, MatchRef{IDs: ids, Number: number}))(t)))(t).Replay.Story()
				if story.Sides[number%2] != report.Name {
					t.Errorf("%s, match %d of %s: %v", game, number, report.Name, story.Sides)
				}
				if story.Winner != nil && *story.Winner == number%2 {
					won++
				} else if worst := report.Worst; worst != nil && worst.Match == number && (story.Winner == nil || len(story.Turns)-1 != worst.Turns) {
					t.Errorf("%s: the worst loss is %+v, and its story says %s", game, worst, story.Headline)
				}
			}
			if won != report.Row.Won {
				t.Errorf("%s: %s won %d matches, and its row is %+v", game, report.Name, won, report.Row)
			}
		}
	}
}

func example(t *testing.T, name string) string {
	return string(must(os.ReadFile("../../bots/examples/" + name + ".java"))(t))
}

func TestEachAudienceGetsOnlyItsOwn(t *testing.T) {
	c := league(t)
	a, b := c.enter("A", throwing), c.enter("B", steady)
	c.handIn(a, broken)
	c.settle()
	for _, who := range []Audience{Public, {Entrant: b}, {Entrant: a}, Organiser} {
		played := must(c.runner.Record(must(c.Match(who, MatchRef{IDs: [2]string{a, b}}))(t)))(t)
		_, source, _ := c.SourceOf(who, a, 0)
		seen := map[string]string{
			"record": string(played.Encode()), "report": asJSON(t, must(c.Report(who, Shown, a))(t)), "results": asJSON(t, must(c.Results(who, Shown))(t)),
		}
		entitled := who.Organiser || who.Entrant == a
		for what, text := range seen {
			if strings.Contains(text, "by zero") != entitled || strings.Contains(text, "Rude") {
				t.Errorf("%+v sees this %s: %.300s", who, what, text)
			}
		}
		if strings.Contains(asJSON(t, c.View(who)), `"line":9`) != entitled || (string(source) == throwing) != entitled {
			t.Errorf("%+v sees %+v", who, c.View(who))
		}
		if strings.Contains(seen["record"], "secret") != (who != Public) || !strings.Contains(seen["record"], `"kind":"exception"`) {
			t.Errorf("%+v sees the wrong notes", who)
		}
		must(record.Decode(played.Encode()))(t)
		if _, err := c.Standings(who, Live); (err == nil) != who.Organiser {
			t.Errorf("%+v asks for the live table: %v", who, err)
		}
	}
}

func TestAFrozenTableStaysAsItWas(t *testing.T) {
	c := league(t)
	a, b := c.enter("A", steady), c.enter("B", circling)
	c.settle()
	c.do(&Freeze{true})
	public := func() string {
		played := must(c.runner.Record(must(c.Match(Public, MatchRef{IDs: [2]string{a, b}}))(t)))(t)
		return asJSON(t, []any{c.View(Public), must(c.Report(Public, Shown, a))(t), played.Encode()})
	}
	before := public()
	c.handIn(a, chancy)
	c.do(&Rename{Entrant: a, Name: "Z"})
	late := c.enter("C", steady)
	c.settle()
	if _, err := c.Match(Audience{Entrant: late}, MatchRef{IDs: [2]string{late, a}}); public() != before || refusal.CodeOf(err) != NotFound {
		t.Errorf("the freeze let something through (%v)", err)
	}
	if c.do(&Freeze{false}); len(c.View(Public).Standings.Table) != 3 {
		t.Error("the table did not thaw")
	}
}

func TestRefusalsHaveCodes(t *testing.T) {
	c := league(t)
	a := c.enter("Émile", steady)
	entry := c.check("MyBot.java", []byte(circling))
	c.refuses(NameTaken, &Join{Name: " e\u0301MILE\u200b"})
	c.refuses(Invalid, &Join{Name: "\u200b "})
	c.refuses(NotFound, &HandIn{Entrant: "9", Entry: entry})
	c.refuses(Invalid, &HandIn{Entrant: a})
	c.refuses(Invalid, &Keep{})
	c.do(&Joining{false})
	c.refuses(Closed, &Join{Name: "B"})
	c.do(&Deadline{new(noon.Add(-time.Second))})
	c.refuses(Closed, &HandIn{Entrant: a, Entry: entry})
	for i := 1; i < MaxEntrants; i++ {
		c.do(&Add{Name: fmt.Sprint(i)})
	}
	c.refuses(Full, &Add{Name: "One more"})
	if _, err := Ask("played", []byte("{}"), nil); refusal.CodeOf(err) != Invalid {
		t.Errorf("a result can be asked for: %v", err)
	}
	for _, setup := range []Setup{
		{Title: "T", Game: "chess", Format: League}, {Title: "T", Game: "rocket", Format: Tournament}, {Game: "rocket", Format: League},
		{Title: "T", Game: "rocket", Format: League, Rules: "literal"}, {Title: "T", Game: "rocket", Format: League, Duels: -1}, {Title: "T", Game: "rocket"},
	} {
		if _, err := New(games.All(), noon, setup); refusal.CodeOf(err) != Invalid {
			t.Errorf("%+v: %v", setup, err)
		}
	}
}

func TestClosingPlaysOnceMoreOnAFreshSeed(t *testing.T) {
	c := league(t)
	a, b := c.enter("A", chancy), c.enter("B", circling)
	c.settle()
	seedOf := func(table Which) string {
		return asJSON(t, must(c.runner.Record(must(c.Match(Organiser, MatchRef{Table: table, IDs: [2]string{a, b}}))(t)))(t).Trace())
	}
	before := seedOf(Live)
	c.do(&Close{Seed: 8})
	c.do(&Close{Seed: 9})
	c.refuses(Closed, &HandIn{Entrant: a, Entry: c.check("MyBot.java", []byte(steady))})
	if c.settle() != 1 || c.Setup().Seed != 8 || seedOf(Live) == before || seedOf(1) != before {
		t.Error("the final should differ from the table that was kept")
	}
}

func TestAFingerprintIsTheFilesSHA256(t *testing.T) {
	source := []byte("\xef\xbb\xbf" + strings.ReplaceAll(steady, "\n", "\r\n"))
	if entry := league(t).check(`C:\work\MyBot.java`, source); entry.Fingerprint != fmt.Sprintf("%x", sha256.Sum256(source)) || !entry.Playable() || entry.File != "MyBot.java" {
		t.Errorf("%+v", entry)
	}
}

// BenchmarkAFullTable takes in every result of the largest league, one step each.
func BenchmarkAFullTable(b *testing.B) {
	for b.Loop() {
		c, _ := New(games.All(), noon, Setup{Title: "All", Game: "rocket", Format: League})
		for i := range MaxEntrants {
			join, files := &Join{Name: fmt.Sprint(i)}, []File{{Name: "Simple"}}
			_, _ = c.Do(noon, join)
			_, _ = c.Do(noon, &HandIn{Entrant: join.ID, Entry: Entry{Files: files, Fingerprint: fingerprintOf(files, false)}})
		}
		for _, pairing := range c.Waiting() {
			_, _ = c.Do(noon, &Played{[]Result{{Pairing: pairing}}})
		}
		if !c.View(Public).Standings.Settled {
			b.Fatal("not settled")
		}
	}
}
