package event

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

var noon = time.Date(2013, 7, 13, 12, 0, 0, 0, time.UTC)

var (
	friday   = Delivery{Online, "2013-07-12T19:00"}
	saturday = Delivery{USB, "2013-07-13T10:00"}
	strong   = digiwar.Points{100, 0, 300}
	weak     = digiwar.Points{10}
)

// always is a digimon whose source is the name of its only move.
type always digiwar.Move

func (a always) Move(*digiwar.View) digiwar.Answer { return digiwar.Answer{Move: digiwar.Move(a)} }

func load(file File) (digiwar.Entrant, error) {
	move, err := digiwar.ParseMove(strings.Fields(string(file.Source))[0])
	return digiwar.Entrant{Name: file.Digimon, New: func(*match.Seat, digiwar.Stats) digiwar.Digimon { return always(move) }}, err
}

func squad(school string) []File {
	files := make([]File, tournament.SquadSize)
	for i := range files {
		name := fmt.Sprintf("%smon%d", school, i)
		files[i] = File{Name: name + ".java", Source: []byte("ATTACK " + name), Digimon: name, Points: digiwar.DefaultPoints}
	}
	return files
}

func submit(school string, delivery Delivery) *Submit {
	return &Submit{Package: school, Archive: school + ".rar", Delivery: delivery, Files: squad(school)}
}

// day drives an event as the console does.
type day struct {
	*Event
	t testing.TB
}

func newDay(t testing.TB, schools ...string) day {
	d := day{New(), t}
	for _, school := range schools {
		d.must(submit(school, friday))
	}
	return d
}

func started(t testing.TB, schools ...string) day {
	d := newDay(t, schools...)
	d.must(&Start{})
	return d
}

func (d day) must(actions ...Action) {
	d.t.Helper()
	for _, action := range actions {
		if _, err := d.Do(noon, action); err != nil {
			d.t.Fatalf("%T: %v", action, err)
		}
	}
}

func (d day) refuses(action Action, words string) {
	d.t.Helper()
	before := asJSON(d.t, d.View())
	if _, err := d.Do(noon, action); err == nil || !strings.Contains(err.Error(), words) {
		d.t.Errorf("%T: got %v, want an error with %q", action, err, words)
	}
	if asJSON(d.t, d.View()) != before {
		d.t.Errorf("%T was refused, yet it changed the event", action)
	}
}

func (d day) set(change func(*Setup)) *Setup {
	setup := d.setup
	change(&setup)
	return &setup
}

func (d day) lock(team int, points digiwar.Points) *Lock {
	d.t.Helper()
	p, err := d.duePicker(team)
	if err != nil {
		d.t.Fatal(err)
	}
	pick := tournament.Pick{{Digimon: 3, Points: points}, {Digimon: 7, Points: points}}
	return &Lock{team, pick, [2]Fingerprint{p.from.views[3].SHA256, p.from.views[7].SHA256}}
}

func (d day) seal(a, b digiwar.Points) {
	d.t.Helper()
	d.must(d.lock(0, a), d.lock(1, b), &Draw{rng.Seed(len(d.lines))})
	fought, err := d.Play(load)
	if err != nil {
		d.t.Fatal(err)
	}
	d.must(fought)
}

func (d day) fight(winner int) {
	d.t.Helper()
	points := [2]digiwar.Points{weak, weak}
	points[winner] = strong
	d.seal(points[0], points[1])
	d.must(&Shown{})
}
