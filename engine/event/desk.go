package event

import (
	"slices"

	"botarena/engine/tournament"
)

// Desk is what a school needs to pick for its next game.
type Desk struct {
	School  int    `json:"school"`
	Name    string `json:"name"`
	Fixture int    `json:"fixture"`
	// Bout is the game's next fight, and Due whether that is the next in the hall too.
	Bout tournament.Bout `json:"bout"`
	Due  bool            `json:"due"`
	// Fights are those that have not been called.
	Fights []OpenFight `json:"fights"`
	// Submission is the one that counts, if any does. Waiting is a late one that would
	// replace it, were the organiser to accept it.
	Submission *SubmissionView `json:"submission"`
	Waiting    *SubmissionView `json:"waiting"`
	// Last is "same as last fight".
	Last *tournament.Pick `json:"last"`
}

// OpenFight is a fight whose pick can still change.
type OpenFight struct {
	Number  int  `json:"number"`
	Locked  bool `json:"locked"`
	Planned bool `json:"planned"`
	// Pick is for the school's own eyes. It is nil too if it was made from an earlier submission.
	Pick *tournament.Pick `json:"pick"`
}

func (e *Event) desk(school int, own bool) *Desk {
	p, err := e.picker(school)
	if err != nil {
		return nil
	}
	next, _ := e.tournament.Next()
	desk := &Desk{
		School: school, Name: e.schools[school].name, Fixture: p.fixture, Bout: p.bout, Due: slices.Contains(next.Schools[:], school),
		Fights: []OpenFight{}, Last: e.lastPick(school),
	}
	for number := p.fight; number <= p.bout.LastFight(); number++ {
		open := OpenFight{Number: number}
		if l := e.locks[p.slotFor(number)]; l != nil {
			if open.Locked, open.Planned = true, l.planned; own && l.from == p.from {
				open.Pick = new(l.pick)
			}
		}
		desk.Fights = append(desk.Fights, open)
	}
	handedIn := e.schools[school]
	views := e.schoolView(handedIn).Submissions
	for _, s := range handedIn.ranked() {
		if view := &views[slices.Index(handedIn.submissions, s)]; s == p.from {
			desk.Submission, desk.Waiting = view, nil
		} else if e.undecided(s) {
			desk.Waiting = view
		}
	}
	return desk
}

// OwnView is all that one school may know: the Board, and what is its own.
type OwnView struct {
	Board  Board      `json:"board"`
	Setup  Setup      `json:"setup"`
	School SchoolView `json:"school"`
	// Desk is nil while it has no game ahead.
	Desk *Desk `json:"desk"`
	// Fault is its first in Board.Last, if it was in that fight.
	Fault string `json:"fault"`
}

// ViewFor is the view of one school.
func (e *Event) ViewFor(index int) (OwnView, error) {
	school, err := e.school(index)
	if err != nil {
		return OwnView{}, err
	}
	view := OwnView{Board: e.Board(), Setup: e.setup, School: e.schoolView(school), Desk: e.desk(index, true)}
	if last := view.Board.Last; last != nil {
		if team := slices.Index(last.Schools[:], index); team >= 0 {
			view.Fault = e.lastFight().result.Faults[team]
		}
	}
	return view, nil
}

// Files is the submission that counts for a school, for it and the organiser alone. It is nil without one.
func (e *Event) Files(index int) []File {
	if school, err := e.school(index); err == nil && e.counting(school) != nil {
		return e.counting(school).Files
	}
	return nil
}

// Received is a submission with its sources, for its school and the organiser alone.
type Received struct {
	Submit
	Fingerprint            Fingerprint
	Counts, Late, SetAside bool
}

// Received lists a school's submissions, in the order of loading.
func (e *Event) Received(index int) (all []Received) {
	school, err := e.school(index)
	if err != nil {
		return nil
	}
	counting := e.counting(school)
	for _, s := range school.submissions {
		all = append(all, Received{s.Submit, s.fingerprint, s == counting, e.late(s), s.decision == SetAside})
	}
	return all
}
