package event

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"botarena/engine/digiwar"
)

func asJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func (d day) visible() string { return asJSON(d.t, d.View()) + asJSON(d.t, d.Papers()) }

func TestAPickLeavesNoTraceUntilBothAreLocked(t *testing.T) {
	one, other := started(t, "north", "south"), started(t, "north", "south")
	one.must(one.lock(0, strong))
	swapped := other.lock(0, weak)
	slices.Reverse(swapped.Pick[:])
	slices.Reverse(swapped.Confirmed[:])
	other.must(swapped)
	if one.visible() != other.visible() {
		t.Error("two different picks can be told apart")
	}
	one.refuses(&Draw{7}, "schools are picking")
	one.refuses(one.lock(0, weak), "already locked")
	one.must(&Unlock{0}, one.lock(0, digiwar.Points{390, 20}), one.lock(1, weak))
	one.refuses(&Unlock{0}, "both picks are locked")
	one.must(&Draw{7})
	one.refuses(&Draw{8}, "under way")
	if got := one.View().Board.Next.Picks[0][0]; got.Points != (digiwar.Points{390, 10}) || !strings.HasSuffix(got.Name, "mon3") {
		t.Errorf("revealed %v", got)
	}
}

func TestAResultLeavesNoTraceUntilItIsShown(t *testing.T) {
	days := [2]day{newDay(t, "north", "south"), newDay(t, "north", "south")}
	for winner, d := range days {
		bout := d.Report().Games[0].Schools
		loser := submit(strings.ToLower(bout[1-winner]), saturday)
		loser.Files[3].Source, loser.Files[7].Source = []byte("TAG"), []byte("TAG")
		d.must(loser, &Start{})
		d.seal(strong, strong)
	}
	public := func(d day) string { return asJSON(t, d.View().Board) + d.Papers().FightsCSV + d.log[len(d.log)-1].Text }
	if public(days[0]) != public(days[1]) {
		t.Error("two different results can be told apart")
	}
	for winner, d := range days {
		d.must(&Shown{})
		if last := d.View().Board.Last; *last.Winner != winner || last.After.Score[winner] != 1 || !strings.Contains(last.Reason, "knockout") {
			t.Errorf("team %d should have won: %s", winner, asJSON(t, last))
		}
	}
}

func TestALockIsChecked(t *testing.T) {
	d := started(t, "north", "south")
	twice, negative, unconfirmed := d.lock(0, weak), d.lock(0, digiwar.Points{-1}), d.lock(0, weak)
	twice.Pick[1].Digimon = 3
	unconfirmed.Confirmed[1] = unconfirmed.Confirmed[0]
	d.refuses(twice, "two different digimons")
	d.refuses(negative, "cannot be negative")
	d.refuses(unconfirmed, "fingerprints")
	d.refuses(&Lock{Team: 2}, "0 or 1")
	d.must(&Mark{d.View().Board.Next.Schools[1], 0, friday, SetAside})
	d.refuses(&Lock{Team: 1}, "no submission that counts")
}

func TestSameAsLastFightFollowsTheFiles(t *testing.T) {
	d := started(t, "north", "south")
	if d.View().LastPicks[0] != nil {
		t.Error("there is a last pick before any fight")
	}
	d.fight(0)
	names := d.View().Board.Next.Names
	reordered, renamed := submit(strings.ToLower(names[0]), saturday), submit(strings.ToLower(names[1]), saturday)
	slices.Reverse(reordered.Files)
	renamed.Files[3].Name = "Other.java"
	d.must(reordered, renamed)
	last := d.View().LastPicks
	if last[0][0].Digimon != 6 || last[0][1].Digimon != 2 || last[0][0].Points != strong || last[1] != nil {
		t.Errorf("the last picks are %s", asJSON(t, last))
	}
}

func TestUndoGoesBackOneThingAtATimeAndIsLogged(t *testing.T) {
	d := newDay(t, "north", "south", "west")
	var boards []string
	for _, step := range []func(){
		func() { d.must(&Start{}) },
		func() { d.fight(1) },
		func() { d.must(&NoShow{d.View().Board.Next.Schools[:1]}) },
		func() { d.must(&Withdraw{0}) },
		func() { d.seal(strong, weak) },
	} {
		boards = append(boards, asJSON(t, d.View().Board))
		step()
	}
	for i, want := range []string{"the picks and the seed for fight 1", "the withdrawal of NORTH", "the no-show of", "fight 1 of", "the start"} {
		d.must(&Undo{})
		if log := d.Papers().Log; !strings.HasPrefix(log[len(log)-1].Text, "Undid "+want) {
			t.Errorf("undo %d was logged as %q", i+1, log[len(log)-1].Text)
		}
		if got := asJSON(t, d.View().Board); got != boards[len(boards)-1-i] {
			t.Errorf("undo %d left\n%s\nwant\n%s", i+1, got, boards[len(boards)-1-i])
		}
	}
	d.refuses(&Undo{}, "nothing to undo")
}

func TestAWithdrawalKeepsOnlyThePicksThatAreStillWanted(t *testing.T) {
	d := started(t, "north", "south", "east", "west")
	playing := d.View().Board.Next.Schools
	idle := slices.IndexFunc([]int{0, 1, 2, 3}, func(school int) bool { return !slices.Contains(playing[:], school) })
	d.must(d.lock(0, strong), &Withdraw{idle})
	d.refuses(&Withdraw{idle}, "already withdrawn")
	if !d.View().Board.Next.Locked[0] {
		t.Error("another school's withdrawal threw a pick away")
	}
	d.must(&Withdraw{playing[1]})
	if d.View().Board.Next.Locked[0] {
		t.Error("a pick was carried into another game")
	}
}

func TestTheLogIsolatesNamesThatRunRightToLeft(t *testing.T) {
	d := started(t, "north", "south")
	d.must(&RenameSchool{0, "مدرسة"}, &RenameSchool{1, "בית ספר"})
	d.fight(0)
	if got, want := d.log[len(d.log)-1].Text, "Result of fight 1 of \u2068مدرسة\u2069 v \u2068בית ספר\u2069: \u2068مدرسة\u2069 won (knockout)."; got != want {
		t.Errorf("got %+q", got)
	}
	d.must(&Refuse{"مدرسة 2.rar", saturday, "It is damaged."})
	if got := d.log[len(d.log)-1].Text; !strings.HasPrefix(got, "Refused \u2068مدرسة 2.rar\u2069 (") {
		t.Errorf("got %+q", got)
	}
}

func TestLevelSchoolsGetARematch(t *testing.T) {
	d := started(t, "north", "south")
	for range 6 {
		d.fight(0)
	}
	if next := d.View().Board.Next; !next.Rematch {
		t.Fatalf("after a game each, next is %s", asJSON(t, next))
	}
	d.must(&RenameSchool{d.View().Board.Next.Schools[1], "=Champions"})
	d.fight(1)
	if board := d.View().Board; !board.Over || board.Standings[0].School != "=Champions" || board.Standings[1].Place != 2 {
		t.Errorf("the end is %s", asJSON(t, board))
	}
	if csv := d.Papers().FightsCSV; strings.Count(csv, "\n") != 8 || strings.Contains(csv, ",=") {
		t.Errorf("the fights are\n%s", csv)
	}
}
