package matchday

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"botarena/bots/submission"
	"botarena/engine/event"
	"botarena/engine/rng"
)

func newDay(referee Referee) *Day {
	var seed rng.Seed
	world := World{Now: time.Now, FreshSeed: func() rng.Seed { seed++; return seed }, Referee: referee}
	return Open(event.New(), world)
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func callAFight(t *testing.T, d *Day) {
	t.Helper()
	for _, desk := range d.event.View().Desks {
		pick, err := d.PickFor(desk.School)
		files := desk.Submission.Files
		planned := event.Planned{Fight: 1, Pick: &pick, Confirmed: [2]event.Fingerprint{files[pick[0].Digimon].SHA256, files[pick[1].Digimon].SHA256}}
		must(t, err, d.Do(Step{Plan: &event.Plan{School: desk.School, Fixture: desk.Fixture, Picks: []event.Planned{planned}}}))
	}
	must(t, d.Call())
}

func TestTheOrganiserTakesOneStepAtATime(t *testing.T) {
	d := newDay(InProcess())
	must(t, d.Rehearse())
	callAFight(t, d)
	must(t, d.WorkOut(), d.Do(Step{Begin: true}), d.Do(Step{Shown: true}))
	if again, err := event.Resume(d.event.Lines()); err != nil || string(again.Encode()) != string(d.event.Encode()) {
		t.Errorf("its steps give another event: %v", err)
	}
	if d.Do(Step{}) == nil || d.Do(Step{Undo: true, Start: true}) == nil {
		t.Error("no step, or two at once, were taken")
	}
}

// interrupted lets something happen while it plays.
type interrupted struct {
	Referee
	meanwhile func()
}

func (r *interrupted) Play(matchup event.Matchup) (*event.Fought, error) {
	r.meanwhile()
	return r.Referee.Play(matchup)
}

func TestAFightThatIsUndoneWhileItIsWorkedOutIsDropped(t *testing.T) {
	referee := &interrupted{Referee: InProcess()}
	d := newDay(referee)
	must(t, d.Rehearse())
	callAFight(t, d)
	referee.meanwhile = func() {
		must(t, d.Do(Step{Undo: true}))
		callAFight(t, d)
	}
	if err := d.WorkOut(); err != nil || d.event.Stage() != event.Drawn {
		t.Errorf("the stage is %s, with error %v", d.event.Stage(), err)
	}
}

func parcel(name string, files int, school *int) Parcel {
	p := Parcel{Name: name, School: school, Delivery: event.Delivery{Channel: event.USB, Time: "2013-07-13T10:00"}}
	for i := range files {
		const source = "package %s.%s; class Mon%d extends %[1]s.Digimon { public DigiMove executeTurn() { return DigiMove.HEAL; } }"
		p.Entries = append(p.Entries, submission.Entry{Path: fmt.Sprintf("Mon%d.java", i), Data: fmt.Appendf(nil, source, "ph.softartifact.digiwars.data.model", name, i)})
	}
	return p
}

func TestAReceiptSaysWhatMayBeAnOversight(t *testing.T) {
	d := newDay(InProcess())
	setup := d.event.Setup()
	setup.USBDeadline = "2013-07-13T09:00"
	must(t, d.Do(Step{Setup: &setup}), d.Do(Step{AddSchool: &event.AddSchool{Name: "Eastwood"}}))
	for _, c := range []struct {
		parcel Parcel
		want   string
	}{
		{parcel("east", 9, nil), "9 .java files"},
		{parcel("east", 10, nil), "accepts it late.\nFiled under EAST: USB, 2013-07-13 10:00. That is a new school."},
		{parcel("west", 10, new(1)), "Its package is west, and this school's first was east."},
	} {
		if got, err := d.TakeIn(c.parcel); err != nil || !strings.Contains(got.Letter+got.Note, c.want) || got.Accepted != (len(c.parcel.Entries) == 10) {
			t.Errorf("got %+v, %v, want %q", got, err, c.want)
		}
	}
}
