package event

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"botarena/engine/match"
	"botarena/engine/tournament"
)

// Channel is how a submission came.
type Channel string

// The channels. USB replaces Online.
const (
	Online Channel = "online"
	USB    Channel = "USB"
)

// Delivery is how and when a submission was handed in.
type Delivery struct {
	Channel Channel  `json:"channel"`
	Time    WallTime `json:"time"`
}

func (d Delivery) check() error {
	if d.Channel != Online && d.Channel != USB {
		return fmt.Errorf("a submission comes online or by USB, not %.20q", d.Channel)
	}
	return d.Time.check()
}

// Decision is the organiser's word on a submission.
type Decision string

// The decisions. A late submission counts only once it is Accepted.
const (
	Undecided Decision = ""
	Accepted  Decision = "accepted"
	SetAside  Decision = "set aside"
)

// Submit takes in a submission that has passed its checks.
type Submit struct {
	// School may be nil, for the one that the package points to or else a new one.
	School *int `json:"school"`
	// Package is the last part of the files' package.
	Package string `json:"package"`
	Archive string `json:"archive"`
	Delivery
	Files    []File   `json:"files"`
	Warnings []string `json:"warnings"`
}

type submission struct {
	Submit
	decision    Decision
	views       []FileView
	fingerprint Fingerprint
}

func (s *Submit) apply(e *Event) (string, error) {
	if err := s.check(); err != nil {
		return "", err
	}
	school, err := e.owner(s)
	if err != nil {
		return "", err
	}
	taken := &submission{Submit: *s, fingerprint: FingerprintOfAll(s.Files)}
	for _, file := range s.Files {
		taken.views = append(taken.views, file.view())
	}
	school.submissions = append(school.submissions, taken)
	return fmt.Sprintf("Took in %s from %s (%s, %s), fingerprint %s.", match.Isolate(s.Archive), school, s.Channel, s.Time, taken.fingerprint.Short()), nil
}

func (s *Submit) check() error {
	if len(s.Files) != tournament.SquadSize {
		return fmt.Errorf("a submission has %d digimons, not %d", tournament.SquadSize, len(s.Files))
	}
	err := cmp.Or(s.Delivery.check(), match.CheckName(s.Archive), match.CheckName(s.Package))
	for _, file := range s.Files {
		err = cmp.Or(err, match.CheckName(file.Digimon), file.Points.Check())
	}
	return err
}

// Refuse notes an archive that failed its checks. It displaces nothing.
type Refuse struct {
	Archive string `json:"archive"`
	Delivery
	// Letter is the problems, in words for the school.
	Letter string `json:"letter"`
}

func (r *Refuse) apply(e *Event) (string, error) {
	if err := cmp.Or(r.check(), match.CheckName(r.Archive)); err != nil {
		return "", err
	}
	e.refusals = append(e.refusals, *r)
	return fmt.Sprintf("Refused %s (%s, %s).", match.Isolate(r.Archive), r.Channel, r.Time), nil
}

// Mark corrects how a submission came, or decides on it.
type Mark struct {
	School int `json:"school"`
	// Submission counts the school's own from 0, in the order of loading.
	Submission int `json:"submission"`
	Delivery
	Decision Decision `json:"decision"`
}

func (e *Event) submission(schoolIndex, index int) (*school, *submission, error) {
	school, err := e.school(schoolIndex)
	if err != nil {
		return nil, nil, err
	}
	if index < 0 || index >= len(school.submissions) {
		return nil, nil, fmt.Errorf("%s has no submission number %d", school, index+1)
	}
	return school, school.submissions[index], nil
}

func (m *Mark) apply(e *Event) (string, error) {
	school, marked, err := e.submission(m.School, m.Submission)
	if err = cmp.Or(err, m.check()); err != nil {
		return "", err
	}
	if !slices.Contains([]Decision{Undecided, Accepted, SetAside}, m.Decision) {
		return "", errors.New("a submission is accepted, set aside or undecided")
	}
	marked.Delivery, marked.decision = m.Delivery, m.Decision
	return strings.TrimSuffix(fmt.Sprintf("Marked %s from %s as %s, %s, %s", match.Isolate(marked.Archive), school, m.Channel, m.Time, m.Decision), ", ") + ".", nil
}

func (e *Event) late(s *submission) bool {
	deadline := e.setup.OnlineDeadline
	if s.Channel == USB {
		deadline = e.setup.USBDeadline
	}
	return deadline != "" && s.Time > deadline
}

func (e *Event) undecided(s *submission) bool { return e.late(s) && s.decision == Undecided }

func (e *Event) eligible(s *submission) bool { return s.decision != SetAside && !e.undecided(s) }

// ranked puts a school's submissions in the order in which they replace one
// another: USB after online, then by the time handed in, then as loaded.
func (s *school) ranked() []*submission {
	channels := []Channel{Online, USB}
	return slices.SortedStableFunc(slices.Values(s.submissions), func(a, b *submission) int {
		return cmp.Or(slices.Index(channels, a.Channel)-slices.Index(channels, b.Channel), cmp.Compare(a.Time, b.Time))
	})
}

// counting is the submission that the school picks from, if it has one.
func (e *Event) counting(s *school) *submission {
	for _, candidate := range slices.Backward(s.ranked()) {
		if e.eligible(candidate) {
			return candidate
		}
	}
	return nil
}

// Change is a file that differs between two submissions.
type Change struct {
	File string `json:"file"`
	// Kind is "changed", "added" or "removed".
	Kind string `json:"kind"`
}

func changes(before, after *submission) []Change {
	list := []Change{}
	for _, file := range after.views {
		if old := before.find(file.Name); old < 0 {
			list = append(list, Change{file.Name, "added"})
		} else if before.views[old].SHA256 != file.SHA256 {
			list = append(list, Change{file.Name, "changed"})
		}
	}
	for _, file := range before.views {
		if after.find(file.Name) < 0 {
			list = append(list, Change{file.Name, "removed"})
		}
	}
	return list
}

func (s *submission) find(name string) int {
	return slices.IndexFunc(s.Files, func(file File) bool { return file.Name == name })
}
