package event

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/tournament"
)

// Setup replaces the event's settings. Legs and Settings are fixed by Start.
type Setup struct {
	Title    string           `json:"title"`
	Legs     int              `json:"legs"`
	Settings digiwar.Settings `json:"settings"`
	// A deadline may be empty.
	OnlineDeadline WallTime `json:"onlineDeadline"`
	USBDeadline    WallTime `json:"usbDeadline"`
}

// Setup is the settings as they stand.
func (e *Event) Setup() Setup { return e.setup }

// SchoolNames lists the schools, in the order that steps count them in.
func (e *Event) SchoolNames() []string {
	names := make([]string, len(e.schools))
	for i, school := range e.schools {
		names[i] = school.name
	}
	return names
}

// WallTime is a minute on the hall's own clock, such as 2013-07-12T20:00. It has
// no zone, so that it reads the same on any laptop, and it sorts as text.
type WallTime string

// WallTimeLayout is how a WallTime is written.
const WallTimeLayout = "2006-01-02T15:04"

func (t WallTime) check() error {
	if _, err := time.Parse(WallTimeLayout, string(t)); err != nil || len(t) != len(WallTimeLayout) {
		return fmt.Errorf("a time needs its date, hour and minute, and %.30q is not one", t)
	}
	return nil
}

func (t WallTime) String() string { return strings.Replace(string(t), "T", " ", 1) }

func (s *Setup) apply(e *Event) (string, error) {
	title, err := cleanName(s.Title, "the event needs a title")
	if err = cmp.Or(err, s.Settings.Check()); err != nil {
		return "", err
	}
	for _, deadline := range []WallTime{s.OnlineDeadline, s.USBDeadline} {
		if err := deadline.check(); deadline != "" && err != nil {
			return "", err
		}
	}
	if s.Legs < 1 || s.Legs > tournament.MaxLegs {
		return "", fmt.Errorf("a tournament has 1 or 2 legs, not %d", s.Legs)
	}
	if e.tournament != nil && (s.Legs != e.setup.Legs || s.Settings != e.setup.Settings) {
		return "", errors.New("the legs and the rules cannot change once the tournament has started")
	}
	e.setup = *s
	e.setup.Title = title
	return fmt.Sprintf("Set up “%s”: %s, %s rules, online deadline %s, USB deadline %s.", match.Isolate(title), match.Count(s.Legs, "leg"), s.Settings.Rules,
		cmp.Or(s.OnlineDeadline, "none"), cmp.Or(s.USBDeadline, "none")), nil
}

func cleanName(name, missing string) (string, error) {
	if strings.TrimSpace(name) == "" {
		return "", errors.New(missing)
	}
	return match.CleanName(name), nil
}

type school struct {
	name        string
	submissions []*submission
}

// String is the name as it stands in a sentence.
func (s *school) String() string { return match.Isolate(s.name) }

func (e *Event) school(index int) (*school, error) {
	if index < 0 || index >= len(e.schools) {
		return nil, fmt.Errorf("there is no school number %d", index+1)
	}
	return e.schools[index], nil
}

func (e *Event) names() []string {
	names := make([]string, len(e.schools))
	for i, school := range e.schools {
		names[i] = school.name
	}
	return names
}

// freeName cleans a name, and refuses one that another school than this one has.
func (e *Event) freeName(name string, self *school) (string, error) {
	name, err := cleanName(name, "a school needs a name")
	for _, other := range e.schools {
		if err == nil && other != self && strings.EqualFold(other.name, name) {
			err = fmt.Errorf("there is already a school called %s", other)
		}
	}
	return name, err
}

// AddSchool enters a school ahead of its submission.
type AddSchool struct {
	Name string `json:"name"`
}

func (a *AddSchool) apply(e *Event) (string, error) {
	name, err := e.freeName(a.Name, nil)
	if err = cmp.Or(e.need(SettingUp), err); err != nil {
		return "", err
	}
	if len(e.schools) == tournament.MaxSchools {
		return "", fmt.Errorf("an event has room for %d schools", tournament.MaxSchools)
	}
	e.schools = append(e.schools, &school{name: name})
	return fmt.Sprintf("Added %s.", match.Isolate(name)), nil
}

// RenameSchool changes the name that the hall sees, at any time.
type RenameSchool struct {
	School int    `json:"school"`
	Name   string `json:"name"`
}

func (r *RenameSchool) apply(e *Event) (string, error) {
	school, err := e.school(r.School)
	if err != nil {
		return "", err
	}
	name, err := e.freeName(r.Name, school)
	if err != nil {
		return "", err
	}
	text := fmt.Sprintf("Renamed %s to %s.", school, match.Isolate(name))
	school.name = name
	if e.tournament != nil {
		e.rebuildTournament()
	}
	return text, nil
}

// RemoveSchool takes a school out before the start. Those after it move up one.
type RemoveSchool struct {
	School int `json:"school"`
}

func (r *RemoveSchool) apply(e *Event) (string, error) {
	school, err := e.school(r.School)
	if err = cmp.Or(e.need(SettingUp), err); err != nil {
		return "", err
	}
	e.schools = slices.Delete(e.schools, r.School, r.School+1)
	return fmt.Sprintf("Removed %s.", school), nil
}

// Start fixes the schools and the rules, and calls the first fight.
type Start struct{}

func (*Start) apply(e *Event) (string, error) {
	if err := e.need(SettingUp); err != nil {
		return "", err
	}
	if obstacles := e.obstacles(); len(obstacles) > 0 {
		return "", errors.New(strings.Join(obstacles, " "))
	}
	if e.scoring = tournament.AtOnce; e.edition == firstEdition {
		e.scoring = tournament.AsGamesComeUp
	}
	e.rebuildTournament()
	return fmt.Sprintf("Started the tournament with %d schools.", len(e.schools)), nil
}

// obstacles is what stands in the way of Start. A school with no submission
// does not: it may bring one before its first game, or be a no-show.
func (e *Event) obstacles() []string {
	obstacles, ready := []string{}, 0
	for _, school := range e.schools {
		if e.counting(school) != nil {
			ready++
		}
		if slices.ContainsFunc(school.submissions, e.undecided) {
			obstacles = append(obstacles, fmt.Sprintf("Accept or set aside the late submission from %s.", school))
		}
	}
	if ready < tournament.MinSchools {
		obstacles = append(obstacles, fmt.Sprintf("Take in submissions from at least %d schools.", tournament.MinSchools))
	}
	return obstacles
}
