package event

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"botarena/engine/digiwar"
	"botarena/engine/tournament"
)

func (d day) own(school int) OwnView {
	d.t.Helper()
	view, err := d.ViewFor(school)
	if err != nil {
		d.t.Fatal(err)
	}
	return view
}

// plan has the same points in each of the fights.
func (d day) plan(school int, points digiwar.Points, fights ...int) *Plan {
	desk := d.own(school).Desk
	plan, files := &Plan{School: school, Fixture: desk.Fixture}, desk.Submission.Files
	for _, fight := range fights {
		pick := &tournament.Pick{{Digimon: fight, Points: points}, {Digimon: 9, Points: points}}
		plan.Picks = append(plan.Picks, Planned{fight, pick, [2]Fingerprint{files[fight].SHA256, files[9].SHA256}})
	}
	return plan
}

func (d day) call() {
	d.t.Helper()
	d.must(&Draw{7})
	fought, err := d.Play(load)
	if err != nil {
		d.t.Fatal(err)
	}
	d.must(fought)
}

func TestAGameIsPickedInOneVisit(t *testing.T) {
	d := started(t, "north", "south")
	d.must(d.plan(0, strong, 1, 2, 3, 4, 5), d.plan(1, weak, 1, 2, 3, 4, 5))
	for fight := 1; fight <= 3; fight++ {
		if next := d.Board().Next; d.Stage() != Picking || next.Locked != [2]bool{true, true} || next.Picks != nil {
			t.Fatalf("fight %d did not wait to be called: %s", fight, asJSON(t, next))
		}
		d.call()
		if got := d.Board().Next.Picks[0][0].Name; !strings.HasSuffix(got, fmt.Sprint("mon", fight)) {
			t.Errorf("%s is in fight %d", got, fight)
		}
		d.refuses(d.plan(0, weak, fight), "has been called")
		d.must(&Shown{})
	}
	if next := d.Board().Next; next.Game != 1 || next.Locked != [2]bool{} {
		t.Errorf("the picks that were left went into the next game: %s", asJSON(t, next))
	}
	stale := d.plan(0, weak, 4)
	stale.Fixture--
	d.refuses(stale, "no longer the next game")
	d.refuses(d.plan(0, weak, 6), "no fight 6")
	d.refuses(d.plan(0, weak), "up to 5 fights")
}

func TestAPlanChangesUntilItsFightIsCalled(t *testing.T) {
	d := started(t, "north", "south")
	d.must(d.plan(0, strong, 1, 2, 3), d.lock(1, digiwar.DefaultPoints), d.plan(0, weak, 1))
	d.refuses(&Unlock{0}, "this fight alone")
	d.call()
	d.must(&Plan{0, 0, []Planned{{Fight: 2}}}, &Shown{})
	if board := d.Board(); *board.Last.Winner != 1 || board.Next.Locked[0] {
		t.Errorf("the changes did not count: %s", asJSON(t, board))
	}
	d.must(&Undo{})
	if fights := d.own(0).Desk.Fights; fights[0].Locked || !fights[2].Locked {
		t.Errorf("an undo should free its own fight alone: %s", asJSON(t, fights))
	}
}

func TestASchoolPlansWhileOthersFight(t *testing.T) {
	d := started(t, "north", "south", "west")
	d.must(d.plan(0, strong, 1))
	if d.own(0).Desk.Due {
		t.Fatal("the first school should sit the first game out")
	}
	for range 3 {
		d.fight(0)
	}
	if next := d.Board().Next; !next.Locked[slices.Index(next.Schools[:], 0)] {
		t.Errorf("its pick was not kept: %s", asJSON(t, next))
	}
}

func TestEachAudienceSeesOnlyItsOwn(t *testing.T) {
	days := [2]day{started(t, "north", "south"), started(t, "north", "south")}
	for i, d := range days {
		d.must(d.plan(0, [2]digiwar.Points{strong, weak}[i], 1, 2), d.plan(1, weak, 1))
	}
	others := func(d day) string { return d.visible() + asJSON(t, d.own(1)) }
	if others(days[0]) != others(days[1]) {
		t.Error("a school's picks show to the organiser or its opponent")
	}
	d := days[0]
	if own := d.own(0); own.Desk.Fights[1].Pick[0].Points != strong || strings.Contains(asJSON(t, own), "southmon") {
		t.Errorf("a school should see its own picks and files alone: %s", asJSON(t, own))
	}
	d.must(&Draw{987654321})
	var sent Matchup
	matchup, _ := d.Matchup()
	if err := json.Unmarshal([]byte(asJSON(t, matchup)), &sent); err != nil {
		t.Fatal(err)
	}
	fought, _ := sent.Play(load)
	fought.Faults[0] = "its secret fault"
	d.must(fought)
	if d.Board().Next.Begun || strings.Contains(asJSON(t, d.own(0)), "987654321") {
		t.Error("a fight got out before it began")
	}
	d.must(&Begin{})
	if !d.Board().Next.Begun {
		t.Error("the board does not say that the fight has begun")
	}
	if _, err := d.ShownRecord(0); err == nil {
		t.Error("a fight counts as shown before its end")
	}
	d.must(&Shown{})
	if _, err := d.ShownRecord(0); err != nil || d.own(0).Fault == "" || strings.Contains(asJSON(t, d.own(1)), "secret") {
		t.Errorf("a fault is for its own school alone: %v", err)
	}
}

func TestAFileKeepsOnlyThePicksThatWereOrMayBePlayed(t *testing.T) {
	d := started(t, "north", "south")
	replaced, spare := digiwar.Points{111}, digiwar.Points{222}
	d.must(d.plan(0, replaced, 1), d.plan(0, strong, 1, 2, 3), d.plan(0, spare, 4, 5), d.plan(1, weak, 1, 2, 3))
	for fight := 1; fight <= 3; fight++ {
		if file := d.Encode(); bytes.Contains(file, []byte("[111,")) || !bytes.Contains(file, []byte("[222,")) {
			t.Fatalf("before fight %d the file is\n%s", fight, file)
		}
		if _, err := Decode(d.EncodeCalled()); err != nil || bytes.Contains(d.EncodeCalled(), []byte("[222,")) {
			t.Fatalf("before fight %d a host's export is\n%s\n%v", fight, d.EncodeCalled(), err)
		}
		d.call()
		d.must(&Shown{})
	}
	opened, err := Decode(d.Encode())
	if err != nil || (day{opened, t}).visible() != d.visible() || bytes.Contains(d.Encode(), []byte("[222,")) {
		t.Errorf("after the game the file is\n%s\n%v", d.Encode(), err)
	}
}

func TestADeskTellsOfALateSubmission(t *testing.T) {
	d := started(t, "north", "south")
	d.must(d.set(func(s *Setup) { s.USBDeadline = "2013-07-13T09:00" }), submit("north", saturday))
	if desk := d.own(0).Desk; desk.Submission.Channel != Online || desk.Waiting.Channel != USB {
		t.Errorf("the desk is %s", asJSON(t, desk))
	}
	d.must(&Mark{0, 1, saturday, Accepted})
	if desk := d.own(0).Desk; desk.Submission.Channel != USB || desk.Waiting != nil {
		t.Errorf("the desk is %s", asJSON(t, desk))
	}
}

func TestKeyedPicks(t *testing.T) {
	d := started(t, "north", "south")
	if _, err := d.ReadKeyed(0, Keyed{Digimons: SameAsLast}); err == nil {
		t.Error("a last pick was found before any fight")
	}
	d.fight(0)
	own := digiwar.DefaultPoints
	for keyed, want := range map[Keyed]tournament.Pick{
		{Digimons: SameAsLast}:                    {{Digimon: 3, Points: strong}, {Digimon: 7, Points: strong}},
		{Digimons: "jA"}:                          {{Digimon: 9, Points: own}, {Digimon: 0, Points: own}},
		{"dh", [2]string{" ", "10 0, 0,0 0 0 0"}}: {{Digimon: 3, Points: own}, {Digimon: 7, Points: weak}},
	} {
		if got, err := d.ReadKeyed(0, keyed); err != nil || got != want {
			t.Errorf("%q gives %v, %v", keyed, got, err)
		}
	}
	for _, keyed := range []Keyed{{Digimons: "aA"}, {Digimons: "AK"}, {Digimons: "é"}, {Digimons: "ABC"}, {"AB", [2]string{"123 4"}}} {
		if _, err := d.ReadKeyed(0, keyed); err == nil || strings.Contains(err.Error(), "123") {
			t.Errorf("%q gives %v", keyed, err)
		}
	}
}
