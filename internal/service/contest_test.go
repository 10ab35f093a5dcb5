package service

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"botarena/internal/contest"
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
