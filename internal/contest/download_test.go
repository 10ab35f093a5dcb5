package contest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/internal/archive"
	"botarena/internal/classwork"
	"botarena/internal/refusal"
)

func moodle(name, id string) string { return name + "_" + id + "_assignsubmission_file/MyBot.java" }

func TestTwoWeeksOfAClass(t *testing.T) {
	c := league(t)
	respaced := "// mine\n" + strings.ReplaceAll(steady, "    ", "\t/* really */")
	c.do(c.propose("week 1", moodle("A", "1"), circling, moodle("B", "2"), steady, moodle("C", "3"), respaced,
		moodle("D", "4"), example(t, "rocket/MyBot"), moodle("E", "5"), broken).Download())
	c.settle()
	view := c.View(Organiser)
	if !cmp.Equal(view.Entrants[1].Alike, []string{"3"}) || len(view.Entrants[0].Alike) > 0 || view.Entrants[3].Example != "MyBot" {
		t.Errorf("likenesses: %+v", view.Entrants)
	}
	if own := c.View(Audience{Entrant: "2"}).Entrants; len(own) != 1 || len(own[0].Alike) > 0 || !cmp.Equal(view.Standings.SatOut, []Named{{"5", "E"}}) {
		t.Errorf("B sees %+v, and %+v sit out", own, view.Standings.SatOut)
	}
	week1 := c.rows()

	c.do(&Rename{Entrant: "2", Name: "Bee"})
	c.do(c.propose("week 2", moodle("A", "11"), broken, moodle("B", "12"), throwing, moodle("C", "13"), respaced, moodle("E", "15"), circling).Download())
	if played := c.settle(); played != 7 {
		t.Errorf("B and E have 7 pairings between them, not %d", played)
	}
	rows := c.rows()
	if len(rows) != 5 || !rows["A"].Stale || !rows["D"].Stale || rows["C"].Stale || rows["Bee"].Version != 2 || rows["Bee"].Was != week1["B"].Place || rows["E"].Was != 0 {
		t.Errorf("%+v", rows)
	}
	if kept := must(c.Standings(Organiser, 1))(t); kept.Label != "week 1" || len(kept.Table) != 4 || kept.Table[0].Score != week1[kept.Table[0].Name].Score {
		t.Errorf("%+v", kept)
	}
	for id, want := range map[string]string{"1": "(version 1) played, because:\n- MyBot.java:9:", "2": "- MyBot.java:9: ", "4": "nothing was handed in this time"} {
		if letter := must(c.Report(Organiser, Shown, id))(t).Letter; !strings.Contains(letter, want) {
			t.Errorf("want %q in:\n%s", want, letter)
		}
	}
	if csv := must(c.Gradebook(1))(t).CSV(); !strings.Contains(csv, "\r\nE,,,,,,,,,sat out,\"MyBot.java:9:") && !strings.Contains(csv, "\r\nE,,,,,,,,,sat out,MyBot.java:9:") {
		t.Error(csv)
	}
	if again := must(Resume(c.games, c.Lines()))(t); !cmp.Equal(again.View(Organiser), c.View(Organiser)) {
		t.Error("the stored steps lead somewhere else")
	}
}

func TestTheSameDownloadAgainIsNoNewRound(t *testing.T) {
	c := league(t)
	week1 := []string{"A/MyBot.java", circling, "B/MyBot.java", steady, "C/MyBot.java", broken}
	week2 := []string{"A/MyBot.java", throwing, "B/MyBot.java", steady, "C/MyBot.java", broken}
	for _, files := range [][]string{week1, week2, week2} {
		c.do(c.propose("class", files...).Download())
		c.settle()
	}
	if b, kept := c.rows()["B"], c.View(Organiser).Kept; b.Place != 1 || b.Was != 2 || len(kept) != 1 {
		t.Errorf("B's rise is lost: %+v, after %+v", b, kept)
	}
}

func TestAMeansHalfIsRoundedUp(t *testing.T) {
	if score, rate := MeanInWords(2.625, 6), MeanInWords(0.0625, 1); score != "2.63" || rate != "6.3%" {
		t.Error(score, rate)
	}
}

func TestTheGradebookTellsOfAFault(t *testing.T) {
	c := league(t)
	c.enter("A", steady)
	c.enter("B", throwing)
	c.settle()
	csv := must(c.Gradebook(Live))(t).CSV()
	if strings.Count(csv, "MyBot.java:9: ") != 1 || !strings.Contains(csv, "(against 1 opponent)") {
		t.Error(csv)
	}
}

func TestOnlyTheOrganisersViewCountsFaults(t *testing.T) {
	c := league(t)
	c.enter("A", steady)
	c.enter("B", circling)
	id := c.enter("C", throwing)
	c.settle()
	for i, want := range []int{0, 0, 2} {
		if entrant := c.View(Organiser).Entrants[i]; entrant.FaultsAgainst != want {
			t.Errorf("%s has faults against %d, want %d", entrant.Name, entrant.FaultsAgainst, want)
		}
	}
	if c.View(Audience{Entrant: id}).Entrants[0].FaultsAgainst != 0 {
		t.Error("an entrant is told of the Live table, which a freeze hides")
	}
	c.handIn(id, steady)
	if c.View(Organiser).Entrants[2].FaultsAgainst != 0 {
		t.Error("a new version has the old one's faults")
	}
}

func TestALettersWorstLossKeepsTheOpponentsSecrets(t *testing.T) {
	c := league(t)
	for name, source := range map[string]string{"A": circling, "B": steady, "C": chancy} {
		c.enter(name, strings.ReplaceAll(source, "secret", "printed by "+name))
	}
	c.settle()
	losers := 0
	for i, letter := range must(c.Letters(Live))(t) {
		if letter.Worst == nil {
			continue
		}
		losers++
		played, worst := must(c.runner.Record(*letter.Worst))(t), must(c.Reports(Live))(t)[i].Worst
		text := string(played.Encode())
		if own := strings.Count(text, "printed by "+letter.Name); own == 0 || own != strings.Count(text, "printed by") || !strings.Contains(text, `"`+worst.Opponent.Name+`"`) {
			t.Errorf("%s's loss to %s: %s", letter.Name, worst.Opponent.Name, text)
		}
	}
	if losers < 2 {
		t.Errorf("%d have a loss to watch", losers)
	}
}

func TestNamesakesAreNeverGuessedAt(t *testing.T) {
	c := league(t)
	c.do(c.propose("week 1", moodle("A", "1"), circling, moodle("A", "2"), steady).Download())
	c.settle()
	same := c.propose("again", moodle("A", "2"), steady, moodle("A", "1"), circling)
	if same.Lots[0].Entrant != "1" || same.Lots[1].Entrant != "2" || !same.Lots[1].Unchanged {
		t.Errorf("the same IDs: %+v", same.Lots)
	}
	next := c.propose("week 2", moodle("A", "11"), chancy, moodle("A", "12"), steady)
	for _, lot := range next.Lots {
		if lot.Entrant != "" || !cmp.Equal(lot.Namesakes, []string{"1", "2"}) {
			t.Errorf("new IDs: %+v", lot)
		}
	}
	next.Lots[0].Entrant, next.Lots[1].Entrant = "2", "2"
	c.refuses(NameTaken, next.Download())
	next.Lots[0].Entrant = ""
	c.do(next.Download())
	c.do(&Merge{From: "3", Into: "1"})
	c.settle()
	if rows := c.rows(); len(rows) != 2 || rows["A"].Version != 2 || rows["A"].Was != 1 || rows["A"].Stale {
		t.Errorf("merged: %+v", rows)
	}
	c.refuses(Invalid, &Split{Entrant: "1", HandIns: []int{2}, Name: "Other"})
	c.do(&Split{Entrant: "1", HandIns: []int{3}, Name: "Other"})
	if lot := c.propose("again", moodle("A", "11"), chancy).Lots[0]; lot.Entrant != "4" || c.rows()["A"].Version != 1 || c.settle() != 3 {
		t.Errorf("split: %+v", lot)
	}
}

func TestFindingTheBot(t *testing.T) {
	c := league(t)
	files := []string{
		"Helpers/src/Aim.java", "class Aim {} // extends Bot", "Helpers/src/MyBot.java", steady, "Helpers/bin/MyBot.java", steady,
		"Helpers/src/Pincer.java", example(t, "rocket/Pincer"),
		"Nothing/A.java", "class A {}", "Nothing/B.java", "class B {}", "Notes/essay.docx", "",
		"Other game/MyBot.java", example(t, "digiwar/Mymon"), "Two/New.java", steady, "Two/Old.java", circling,
	}
	proposal := c.propose("week 1", files...)
	for i, want := range []string{"Pincer.java", "only essay.docx", "none of the 2 .java files", "not a rocket bot", "2 files that could play"} {
		if lot := proposal.Lots[i]; !strings.Contains(asJSON(t, []any{lot.Entry.Problems, lot.Entry.Notes}), want) || lot.Entry.Playable() != (i == 0) {
			t.Errorf("%s: want %q, got %+v %q", lot.Name, want, lot.Entry.Problems, lot.Entry.Notes)
		}
	}
	two := &proposal.Lots[4]
	two.Entry = must(c.EntryOf(two.Choices[1:]))(t)
	c.do(proposal.Download())
	if again := c.propose("week 2", files...).Lots[4]; again.Entry.File != "Two/Old.java" || len(again.Choices) != 2 || len(again.Entry.Notes) != 1 {
		t.Errorf("the choice should stand, and be told: %+v", again.Entry)
	}
}

func TestATeamOfTwoFiles(t *testing.T) {
	c := open(t, "digiwar", League)
	c.do(c.propose("teams", "A/Zed.java", example(t, "digiwar/Punchmon"), "A/Abe.java", example(t, "digiwar/Coinmon"), "B/One.java", example(t, "digiwar/Manamon")).Download())
	c.settle()
	played := string(must(c.runner.Record(must(c.Match(Public, MatchRef{IDs: [2]string{"1", "2"}}))(t)))(t).Encode())
	if strings.Index(played, "Coinmon") > strings.Index(played, "Punchmon") || strings.Count(played, "Manamon") != 2 {
		t.Error(played)
	}
	name, data, err := c.SourceOf(Organiser, "1", 0)
	if version := c.View(Organiser).Entrants[0].HandIns[0]; err != nil || c.check(name, data).Fingerprint != version.Fingerprint {
		t.Errorf("%s is not the entry that counts: %v", name, err)
	}
}

func TestADownloadJustUnderAndOverTheRoom(t *testing.T) {
	class := func(from, to int) (item classwork.Item) {
		item.Name = "year 9"
		for i := from; i < to; i++ {
			item.Files = append(item.Files, archive.File{Path: moodle(fmt.Sprint("Pupil ", i), fmt.Sprint(i)), Data: []byte(steady)})
		}
		return item
	}
	c := league(t)
	if _, err := c.Propose([]classwork.Item{class(0, MaxEntrants+1)}); refusal.CodeOf(err) != Full {
		t.Errorf("one too many: %v", err)
	}
	c.do(must(c.Propose([]classwork.Item{class(0, MaxEntrants)}))(t).Download())
	if waiting := len(c.Waiting()); waiting != MaxEntrants*(MaxEntrants-1)/2 {
		t.Errorf("%d pairings wait", waiting)
	}
	late := must(c.Propose([]classwork.Item{class(MaxEntrants-1, MaxEntrants+1)}))(t)
	c.refuses(Full, late.Download())
	late.Lots = late.Lots[:1]
	c.do(late.Download())
}
