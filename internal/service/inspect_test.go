package service

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// subjectOf plays a match with seed 1, and takes one side of it.
func subjectOf(id string, settings game.Settings, side int, teams ...[]roster.Pick) game.Subject {
	played := answered(New().Play(Matchup{Terms: Terms{Game: id, Seed: "1", Settings: settings}, Sides: [2][]roster.Pick(teams)}))
	return game.Subject{Record: string(played.Encode()), Side: side, Team: teams[side]}
}

func fieldsOf(seen game.Inspection) map[string]string {
	fields := map[string]string{}
	for _, field := range seen.Fields {
		fields[field.Name] = field.Value
	}
	return fields
}

func topBot(source string) game.Subject {
	return subjectOf("rocket", nil, 1, []roster.Pick{{Name: "plan:0:0000"}}, []roster.Pick{javaPick(source)})
}

func TestTheTopBotIsInspectedInItsOwnFrame(t *testing.T) {
	seen := answered(New().inspect(inspectParams{topBot(countingBot), 4}))
	if seen.Turn != 3 || seen.Answer != "Slot 1, flying 7 0 0 0" || seen.Steps == 0 || fieldsOf(seen)["calls"] != "2" {
		t.Errorf("got %+v", seen)
	}
	if len(seen.Grid) != 10 || seen.Grid[1][5] != '^' || seen.Grid[7][8] != 'v' {
		t.Errorf("its grid is %q", seen.Grid)
	}
}

func teamA(first, second roster.Pick) game.Subject {
	rival := roster.Pick{Name: "plan:ATTACK", Stats: "200,7,10,0,0,0,0"}
	return subjectOf("digiwar", game.Settings{"first": "a"}, 0, []roster.Pick{first, second}, []roster.Pick{rival, rival})
}

func TestTheDigimonThatMovedLastIsInspected(t *testing.T) {
	subject := teamA(javaPick(taggingDigimon), javaPick(taggingDigimon))
	if seen := answered(New().inspect(inspectParams{subject, 0})); seen.Turn != 0 {
		t.Errorf("before the fight it was asked on turn %d", seen.Turn)
	}
	seen := answered(New().inspect(inspectParams{subject, 6}))
	if fields := fieldsOf(seen); seen.Turn != 5 || seen.Answer != "ATTACK" || fields["alone"] != "1" || fields["together"] != "3" {
		t.Errorf("got %+v", seen)
	}
	want := []game.Given{{Call: "getOpponentHp()", Value: "190.00"}, {Call: "getOpponentMp()", Value: "9.00"}, {Call: ".getHp()", Value: "300"}}
	if diff := cmp.Diff(want, seen.Given[:3]); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(seen.Caveat, "starting HP") {
		t.Errorf("the caveat is %q", seen.Caveat)
	}
}

func TestAPartnerOfOtherCodePlaysButIsNotDebugged(t *testing.T) {
	s, subject := New(), teamA(javaPick(taggingDigimon), roster.Pick{Name: "plan:ATTACK,TAG"})
	if turns := answered(s.survey(subject)).Turns; !cmp.Equal(turns[:4], []int{1, 3, 9, 11}) {
		t.Errorf("it moved on turns %v", turns)
	}
	answered(s.openDebugger(subject))
	if view := answered(s.debug(java.DebugRequest{Action: "move", Turn: 8})).View; view.Turn != 3 {
		t.Errorf("its latest move up to turn 8 is on turn %d", view.Turn)
	}
}

func TestLongDebuggingComesInSlicesAndCanBeDropped(t *testing.T) {
	s, now := New(), time.Time{}
	s.Now = func() time.Time { now = now.Add(time.Second); return now }
	if _, err := s.debug(java.DebugRequest{}); refusal.CodeOf(err) != "not-open" {
		t.Errorf("with nothing open: %v", err)
	}
	answered(s.openDebugger(topBot(`import java.util.*;
public class Mine extends Bot {
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        for (int i = 0; i < 500_000; i++) curSlot = i;
        return null;
    }
}`)))
	if answer := answered(s.debug(java.DebugRequest{Action: "move", Turn: 199})); answer.Progress == nil || answer.View != nil {
		t.Fatalf("the first slice gives %+v", answer)
	}
	answer, turns := answered(s.debug(java.DebugRequest{Action: "move", Turn: 15})), map[int]bool{}
	for ; answer.View == nil; answer = answered(s.waitForDebugger(struct{}{})) {
		turns[answer.Progress.Turn] = true
	}
	if answer.View.Turn != 15 || len(turns) < 2 {
		t.Errorf("it came to turn %d by way of %v", answer.View.Turn, turns)
	}
}
