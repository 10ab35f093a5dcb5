package matchday

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/event"
	"botarena/engine/match"
)

// Receipt is what became of a parcel.
type Receipt struct {
	Accepted bool `json:"accepted"`
	// Letter is for the school. Note tells the organiser where and how it was filed, since
	// either can be a guess or an oversight.
	Letter string `json:"letter"`
	Note   string `json:"note"`
	event.LetterParts
}

// TakeIn checks a submission, and files it or notes its refusal.
func (d *Day) TakeIn(parcel Parcel) (Receipt, error) {
	setup, _ := Read(d, func(e *event.Event) (event.Setup, error) { return e.Setup(), nil })
	verdict, err := d.world.Referee.Check(parcel, setup.Settings)
	if err != nil {
		return Receipt{}, err
	}
	if verdict.Submit == nil {
		return Receipt{Letter: verdict.Letter, LetterParts: event.PartsOf(verdict.Letter)}, d.Take(verdict.Refuse)
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	before := d.event.View().Schools
	if err := d.take(verdict.Submit); err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{Accepted: true, Letter: verdict.Letter}
	receipt.explain(before, d.event.View().Schools)
	receipt.LetterParts = event.PartsOf(receipt.Letter)
	return receipt, nil
}

func (r *Receipt) explain(before, after []event.SchoolView) {
	index := 0
	for index < len(before) && len(after[index].Submissions) == len(before[index].Submissions) {
		index++
	}
	school := after[index]
	filed := school.Submissions[len(school.Submissions)-1]
	if filed.State == "undecided" {
		r.Letter += "- It came after the deadline, so it counts only if the organiser accepts it late.\n"
	}
	r.Note = fmt.Sprintf("Filed under %s: %s, %s.", match.Isolate(school.Name), filed.Channel, filed.Time)
	if index == len(before) && slices.ContainsFunc(before, func(s event.SchoolView) bool { return len(s.Submissions) == 0 }) {
		r.Note += " That is a new school. If you had added it under another name, move the submission there."
	}
	if first := school.Submissions[0]; !strings.EqualFold(first.Package, filed.Package) {
		r.Note += fmt.Sprintf(" Its package is %s, and this school's first was %s. If it is another school's, move it.", filed.Package, first.Package)
	}
}

// Rehearse fills a new event with the demo schools, and starts it.
func (d *Day) Rehearse() error {
	setup := event.New().Setup()
	setup.Title = "Rehearsal"
	steps := []event.Action{&setup}
	schools, err := roster.Schools(roster.DemoSchools(roster.DemoSchoolCount))
	delivery := event.Delivery{Channel: event.Online, Time: event.WallTime(d.world.Now().Format(event.WallTimeLayout))}
	for i, school := range schools {
		submit := &event.Submit{School: &i, Package: school.Name, Archive: "Built-in digimons", Delivery: delivery}
		for _, digimon := range school.Digimons {
			submit.Files = append(submit.Files, event.File{Name: digimon.Name, Digimon: digimon.Name, Points: digimon.Points, Meter: java.MeterVersion})
		}
		steps = append(steps, &event.AddSchool{Name: school.Name}, submit)
	}
	for _, step := range append(steps, &event.Start{}) {
		if err == nil {
			err = d.Take(step)
		}
	}
	return err
}
