package event

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/rng"
	"botarena/engine/tournament"
)

func (d day) wantStates(school int, want ...string) {
	d.t.Helper()
	var got []string
	for _, s := range d.View().Schools[school].Submissions {
		got = append(got, s.State)
	}
	if !cmp.Equal(got, want) {
		d.t.Errorf("the submissions are %q, want %q", got, want)
	}
}

func TestUSBReplacesOnlineInEitherOrder(t *testing.T) {
	for usbAt := range 2 {
		usb := submit("north", Delivery{USB, "2013-07-01T09:00"})
		usb.Files[2].Source = []byte("HEAL")
		usb.Files[5].Name = "Newmon.java"
		order, states := []Action{usb, submit("north", friday)}, []string{"counts", "replaced"}
		d := newDay(t)
		d.must(order[usbAt], order[1-usbAt])
		d.wantStates(0, states[usbAt], states[1-usbAt])
		want := []Change{{"northmon2.java", "changed"}, {"Newmon.java", "added"}, {"northmon5.java", "removed"}}
		if diff := cmp.Diff(want, d.View().Schools[0].Submissions[usbAt].Changes); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTheLaterOfOneChannelCounts(t *testing.T) {
	d := newDay(t, "north")
	d.must(submit("north", Delivery{Online, "2013-07-11T19:00"}))
	d.wantStates(0, "counts", "replaced")
	d.must(submit("north", friday))
	d.wantStates(0, "replaced", "replaced", "counts")
}

func TestALateSubmissionWaitsForTheOrganiser(t *testing.T) {
	d := newDay(t, "north", "south")
	d.must(submit("north", saturday), d.set(func(s *Setup) { s.OnlineDeadline, s.USBDeadline = friday.Time, "2013-07-13T09:59" }))
	d.wantStates(0, "counts", "undecided")
	d.refuses(&Start{}, "late submission from NORTH")
	d.must(&Mark{0, 1, saturday, Accepted})
	d.wantStates(0, "replaced", "counts")
	d.must(&Mark{0, 1, saturday, SetAside})
	d.wantStates(0, "counts", "set aside")
	d.must(&Mark{0, 1, Delivery{USB, "2013-07-13T09:59"}, Undecided}, &Start{})
	d.wantStates(0, "replaced", "counts")
}

func TestARefusalDisplacesNothing(t *testing.T) {
	d := newDay(t, "north")
	d.must(&Refuse{"north.rar", saturday, "9 were found"})
	d.wantStates(0, "counts")
	if refusals := d.View().Refusals; len(refusals) != 1 || refusals[0].Letter != "9 were found" {
		t.Errorf("refusals: %v", refusals)
	}
}

func TestARefusalsLetterIsShownInParts(t *testing.T) {
	d := newDay(t, "north")
	d.must(&Refuse{"north.rar", saturday, "It is refused.\n- A.java: a - b\n- Warning: late\n"})
	got := d.View().Letters[0]
	if got.Verdict != "It is refused." || !slices.Equal(got.Findings, []string{"A.java: a - b", "Warning: late"}) {
		t.Errorf("got %q", got)
	}
}

func TestASubmissionFindsItsSchool(t *testing.T) {
	d := newDay(t)
	d.must(&AddSchool{"North-Field High"}, &AddSchool{"École Sainte-Thérèse"}, &AddSchool{"Absent"}, submit("northfield", friday), submit("west", friday))
	chosen := submit("est", friday)
	chosen.School = new(1)
	d.must(chosen, &RenameSchool{3, "The Westerlies"}, submit("EST", saturday), submit("west", saturday))
	var got []string
	for _, school := range d.View().Schools {
		got = append(got, fmt.Sprint(school.Name, " ", len(school.Submissions)))
	}
	if diff := cmp.Diff([]string{"North-Field High 1", "École Sainte-Thérèse 2", "Absent 0", "The Westerlies 2"}, got); diff != "" {
		t.Error(diff)
	}
	mistaken := submit("west", saturday)
	mistaken.School = new(0)
	d.refuses(mistaken, "in the package of The Westerlies")
	d.must(&Start{})
	d.refuses(submit("stranger", saturday), "no school in the tournament is known as stranger")
}

func TestAnAwaitedSchoolIsFoundByAnyWordWithoutItsAccents(t *testing.T) {
	d := newDay(t)
	d.must(&AddSchool{"Lycée Saint-Émile"}, &AddSchool{"E\u0301cole Centrale"}, &AddSchool{"Northwest High"})
	d.must(submit("saintemile", friday), submit("ecole", friday), submit("west", friday))
	var got []int
	for _, school := range d.View().Schools {
		got = append(got, len(school.Submissions))
	}
	if diff := cmp.Diff([]int{1, 1, 0, 1}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAPackageMustSpellWholeWords(t *testing.T) {
	d := newDay(t)
	d.must(&AddSchool{"Eastwood Academy"}, submit("east", friday), submit("eastwood", friday))
	if got := d.View().Schools; len(got) != 2 || got[0].Submissions[0].Package != "eastwood" || got[1].Name != "EAST" {
		t.Errorf("the schools are %s", asJSON(t, got))
	}
}

func TestAMisfiledSubmissionIsMovedAndLaterOnesFollow(t *testing.T) {
	d := newDay(t, "north")
	misfiled := submit("south", friday)
	misfiled.School = new(0)
	d.must(misfiled)
	d.refuses(&Move{0, 1, new(0)}, "already")
	d.refuses(&Move{0, 1, new(5)}, "no school number 6")
	d.must(&Move{0, 1, nil}, submit("south", saturday), &Start{})
	d.wantStates(0, "counts")
	d.wantStates(1, "replaced", "counts")
	d.must(d.plan(1, weak, 1), &Move{1, 1, new(0)})
	if d.own(1).Desk.Fights[0].Locked {
		t.Error("a school kept a pick from another's files")
	}
}

func TestPickForMePassesOverDigimonsThatFaulted(t *testing.T) {
	for sound := range 3 {
		d := newDay(t)
		for _, school := range []string{"north", "south"} {
			handedIn := submit(school, friday)
			for i := range tournament.SquadSize - sound {
				handedIn.Files[i].Fault = "it threw"
			}
			d.must(handedIn)
		}
		d.must(&Start{})
		for seed := range rng.Seed(20) {
			pick, err := d.AutoPick(0, seed)
			if err != nil || pick.Check(tournament.SquadSize) != nil || sound == 2 && pick[0].Digimon+pick[1].Digimon != 8+9 {
				t.Errorf("with %d sound digimons, seed %d picks %v: %v", sound, seed, pick, err)
			}
		}
	}
}

func TestSetupIsChecked(t *testing.T) {
	d := newDay(t, "north")
	d.refuses(d.set(func(s *Setup) { s.Title = " " }), "needs a title")
	d.refuses(d.set(func(s *Setup) { s.Legs = 3 }), "1 or 2 legs")
	d.refuses(d.set(func(s *Setup) { s.Settings.TurnMillis = 0 }), "a turn must take")
	d.refuses(d.set(func(s *Setup) { s.USBDeadline = "2013-07-13T9:00" }), "date, hour and minute")
	d.refuses(&AddSchool{"north"}, "already a school called NORTH")
	d.refuses(&Mark{0, 1, friday, Accepted}, "no submission number 2")
	d.refuses(&Start{}, "at least 2 schools")
	for n := 1; n < tournament.MaxSchools; n++ {
		d.must(submit(fmt.Sprint("school", n, "x"), friday))
	}
	d.refuses(submit("extra", friday), "room for 32 schools")
	d.must(&Start{}, d.set(func(s *Setup) { s.Title = "Finals" }))
	d.refuses(d.set(func(s *Setup) { s.Legs = 1 }), "cannot change")
	d.refuses(&RemoveSchool{0}, "cannot be done now")
}

func TestFourSchoolsTakeAnHour(t *testing.T) {
	if board := newDay(t, "a", "b", "c", "d").View().Board; board.Games != 12 || board.LongestSeconds != 3600 || len(board.Fixtures) != 12 {
		t.Errorf("%d games, %d listed, %d seconds", board.Games, len(board.Fixtures), board.LongestSeconds)
	}
}

func TestFingerprintsAreWhatSha256sumGives(t *testing.T) {
	abc := File{Name: "A.java", Source: []byte("abc")}
	if got := abc.Fingerprint().Short(); got != "BA78 16BF 8F01" {
		t.Errorf("the fingerprint of abc is %s", got)
	}
	other := File{Name: "B.java", Source: []byte("x")}
	if got := FingerprintOfAll([]File{other, abc}).Short(); got != "F245 E7DE 9F52" {
		t.Errorf("the fingerprint of both is %s", got)
	}
}
