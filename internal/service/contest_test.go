package service

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/show"
)

func TestAShowRevealsAFrozenTableAndNoPrintedLine(t *testing.T) {
	s := New()
	c := answered(contest.Decode(s.Games, answered(os.ReadFile("../contest/testdata/contest-v1.json"))))
	leader := c.View(contest.Public).Standings.Table[0]
	for _, action := range []contest.Action{&contest.Freeze{Frozen: true}, &contest.Remove{Entrant: leader.ID}} {
		answered(c.Do(s.Now(), action))
	}
	shown := string(answered(json.Marshal(answered(s.planContestShow(c, struct{ Minutes int }{15})))))
	for _, hidden := range []string{leader.Name, "secret", "Rude"} {
		if strings.Contains(shown, hidden) {
			t.Errorf("the show has %q", hidden)
		}
	}
	if next := c.View(contest.Public).Standings.Table[1]; !strings.Contains(shown, next.Name) {
		t.Errorf("the show leaves %s out", next.Name)
	}
}

func TestAClassOfEitherGameIsShownInALesson(t *testing.T) {
	for game, source := range map[string]string{
		"rocket": `import java.util.*; import mechanics.*; public class Mine extends Bot { int shots = %d;
			public String name() { return "Mine"; }
			public LinkedList<Integer> fireRocket(Rocket[][] grid) {
				curSlot = Math.random() < 0.5 ? shots++ %% 3 : 1; return new LinkedList<>(Collections.nCopies(10, 0)); } }`,
		"digiwar": `import ph.softartifact.digiwars.data.model.Digimon; public class Mine extends Digimon {
			public DigiMove executeTurn() { return Math.random() * 100 < %d ? DigiMove.TAG : DigiMove.ATTACK; } }`,
	} {
		s := New()
		c, runner := answered(contest.New(s.Games, s.Now(), contest.Setup{Title: "9B", Game: game, Format: contest.League, Duels: 2, Seed: 1})), contest.NewRunner(s.Games)
		for n := range 24 {
			join := &contest.Join{Name: fmt.Sprint("Pupil ", n)}
			answered(c.Do(s.Now(), join))
			answered(c.Do(s.Now(), &contest.HandIn{Entrant: join.ID, Entry: runner.Check(c.Check("Mine.java", fmt.Appendf(nil, source, n)))}))
		}
		answered(c.Do(s.Now(), answered(runner.Play(c.Job(c.Waiting())))))
		steps, table := len(c.Lines()), c.View(contest.Public).Standings.Table
		shown := answered(s.planContestShow(c, struct{ Minutes int }{15}))
		if shown.Seconds > 15*60 || len(shown.Final) != 24 || len(c.Lines()) != steps {
			t.Fatalf("%s: %v s, for %d entrants", game, shown.Seconds, len(shown.Final))
		}
		places := map[string]int{}
		for _, row := range table {
			places[row.Name] = row.Place
		}
		margins := map[[2]string]int{}
		for _, result := range answered(c.Results(contest.Organiser, contest.Live)) {
			a, b := nameOf(table, result.IDs[0]), nameOf(table, result.IDs[1])
			margins[[2]string{a, b}], margins[[2]string{b, a}] = result.Score[0]-result.Score[1], result.Score[1]-result.Score[0]
		}
		early, inFull := map[string]bool{}, 0
		for _, scene := range shown.Scenes {
			if scene.Record == "" {
				continue
			}
			story := answered(record.Decode([]byte(scene.Record))).Replay.Story()
			if strings.HasPrefix(scene.Label, "Round 1") {
				early[story.Sides[0]], early[story.Sides[1]] = true, true
			} else if scene.Cut == show.Paced && max(places[story.Sides[0]], places[story.Sides[1]]) <= 3 {
				inFull++
			}
			if margin := margins[story.Sides]; margin != 0 && (story.Winner == nil || (*story.Winner == 0) != (margin > 0)) {
				t.Errorf("%s: %s, though the margin of %s is %d", game, story.Headline, story.Sides, margin)
			}
		}
		if len(early) != 24 || inFull != 3 {
			t.Errorf("%s: %d entrants are in the first round, and %d of the leaders' matches in full", game, len(early), inFull)
		}
		for _, row := range shown.Final {
			if row.Place != places[row.Name] {
				t.Errorf("%s: %+v is in place %d of the league", game, row, places[row.Name])
			}
		}
	}
}

func nameOf(table []contest.Row, id string) string {
	return table[slices.IndexFunc(table, func(row contest.Row) bool { return row.ID == id })].Name
}
