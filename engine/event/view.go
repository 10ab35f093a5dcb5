package event

import (
	"slices"

	"botarena/engine/digiwar"
	"botarena/engine/tournament"
)

// View is what the console needs after each step. It has no pick until both are
// locked and no result until it is Shown, and it does not grow with the fights.
type View struct {
	Steps    int          `json:"steps"`
	Stage    Stage        `json:"stage"`
	Setup    Setup        `json:"setup"`
	Schools  []SchoolView `json:"schools"`
	Refusals []Refuse     `json:"refusals"`
	// Letters are those of the Refusals, in the same order.
	Letters []LetterParts `json:"letters"`
	// Obstacles stand in the way of Start.
	Obstacles []string `json:"obstacles"`
	Board     Board    `json:"board"`
	// LastPicks is "same as last fight" for each team of Board.Next.
	LastPicks [2]*tournament.Pick `json:"lastPicks"`
	// Faults are those of Board.Last, for the organiser only.
	Faults [2]string `json:"faults"`
	// Undo says what an undo would take back, if anything.
	Undo      string `json:"undo"`
	CanReplay bool   `json:"canReplay"`
	// Called counts the fights that have been called, and so tells each from any other.
	Called int `json:"called"`
	// Desks are those of the two teams of Board.Next, without their picks.
	Desks [2]*Desk `json:"desks"`
}

// Board is all that the hall may know.
type Board struct {
	Title string        `json:"title"`
	Rules digiwar.Rules `json:"rules"`
	// Games counts the schedule, and LongestSeconds is all its fights going to the clock.
	Games          int `json:"games"`
	LongestSeconds int `json:"longestSeconds"`
	// Fixtures are the games around the one that is due.
	Fixtures  []Fixture             `json:"fixtures"`
	Standings []tournament.Standing `json:"standings"`
	Next      *NextFight            `json:"next"`
	Last      *LastFight            `json:"last"`
	Over      bool                  `json:"over"`
}

// Fixture is a game or a rematch in the order of play.
type Fixture struct {
	tournament.GameReport
	// Number counts games, and then rematches, from 1.
	Number int  `json:"number"`
	Due    bool `json:"due"`
}

// NextFight is the fight that is due.
type NextFight struct {
	tournament.Bout
	Locked [2]bool `json:"locked"`
	// Picks are revealed once the seed is drawn, with the points that count.
	Picks *[2][2]digiwar.Picked `json:"picks"`
	// Buys is what the revealed picks' points buy, in plain words.
	Buys [2][2]string `json:"buys,omitzero"`
	// Begun is whether the hall has started to watch it.
	Begun bool `json:"begun"`
}

// LastFight is the latest result, if that was a fight.
type LastFight struct {
	tournament.Bout
	Picks  [2][2]digiwar.Picked `json:"picks"`
	Winner *int                 `json:"winner"`
	Reason string               `json:"reason"`
	// After is the game with this fight counted.
	After tournament.GameReport `json:"after"`
}

// SchoolView is a school and what it has handed in, in the order of loading.
type SchoolView struct {
	Name        string           `json:"name"`
	Submissions []SubmissionView `json:"submissions"`
}

// SubmissionView is a submission without its sources.
type SubmissionView struct {
	Archive string `json:"archive"`
	Package string `json:"package"`
	Delivery
	Decision Decision `json:"decision"`
	Late     bool     `json:"late"`
	// State is "counts", "replaced", "undecided" or "set aside".
	State    string     `json:"state"`
	Short    string     `json:"short"`
	Files    []FileView `json:"files"`
	Warnings []string   `json:"warnings"`
	// Replaces is the submission that this one does or would, and Changes how they differ.
	Replaces *Delivery `json:"replaces"`
	Changes  []Change  `json:"changes"`
}

// The lists of a View are cut to these lengths.
const (
	fixturesShown = 12
	refusalsShown = 20
)

// View describes the event as it stands.
func (e *Event) View() View {
	view := View{
		Steps: len(e.lines), Called: e.called, Stage: e.Stage(), Setup: e.setup, Schools: []SchoolView{},
		Refusals:  append([]Refuse{}, e.refusals[max(0, len(e.refusals)-refusalsShown):]...),
		Obstacles: e.obstacles(), Board: e.Board(), Undo: e.undoable(), CanReplay: e.lastFight() != nil,
	}
	view.Letters = make([]LetterParts, len(view.Refusals))
	for i, refusal := range view.Refusals {
		view.Letters[i] = PartsOf(refusal.Letter)
	}
	for _, school := range e.schools {
		view.Schools = append(view.Schools, e.schoolView(school))
	}
	if next := view.Board.Next; next != nil {
		view.LastPicks = [2]*tournament.Pick{e.lastPick(next.Schools[0]), e.lastPick(next.Schools[1])}
		view.Desks = [2]*Desk{e.desk(next.Schools[0], false), e.desk(next.Schools[1], false)}
	}
	if view.Board.Last != nil {
		view.Faults = e.lastFight().result.Faults
	}
	return view
}

func (e *Event) schoolView(school *school) SchoolView {
	views := map[*submission]SubmissionView{}
	counting := e.counting(school)
	var below *submission
	for _, s := range school.ranked() {
		view := SubmissionView{
			Archive: s.Archive, Package: s.Package, Delivery: s.Delivery, Decision: s.decision, Late: e.late(s), State: "replaced",
			Short: s.fingerprint.Short(), Files: s.views, Warnings: append([]string{}, s.Warnings...), Changes: []Change{},
		}
		switch {
		case s == counting:
			view.State = "counts"
		case s.decision == SetAside:
			view.State = string(SetAside)
		case e.undecided(s):
			view.State = "undecided"
		}
		if below != nil {
			view.Replaces, view.Changes = new(below.Delivery), changes(below, s)
		}
		if views[s] = view; e.eligible(s) {
			below = s
		}
	}
	view := SchoolView{Name: school.name, Submissions: []SubmissionView{}}
	for _, s := range school.submissions {
		view.Submissions = append(view.Submissions, views[s])
	}
	return view
}

// Report is the tournament as the hall knows it. Before the start it is the
// schedule that the schools so far would have.
func (e *Event) Report() tournament.Report {
	if e.tournament != nil {
		return e.tournament.Report()
	}
	planned, err := tournament.New(e.names(), e.setup.Legs)
	if err != nil {
		return tournament.Report{Standings: []tournament.Standing{}}
	}
	report := planned.Report()
	report.Next = nil
	return report
}

func fixtures(report tournament.Report) (all []Fixture, due int) {
	all = []Fixture{}
	for _, games := range [][]tournament.GameReport{report.Games, report.Rematches} {
		for i, game := range games {
			all = append(all, Fixture{GameReport: game, Number: i + 1})
		}
	}
	if due = slices.IndexFunc(all, func(f Fixture) bool { return !f.Done }); due < 0 {
		return all, len(all)
	}
	all[due].Due = report.Next != nil
	return all, due
}

// Board is the view of anyone at all.
func (e *Event) Board() Board {
	report := e.Report()
	all, due := fixtures(report)
	first := max(0, min(due-fixturesShown/3, len(all)-fixturesShown))
	board := Board{
		Title: e.setup.Title, Rules: e.setup.Settings.Rules, Games: len(report.Games), Standings: report.Standings, Over: e.Stage() == Over,
		LongestSeconds: len(report.Games) * tournament.FightsPerGame * (e.setup.Settings.ClockMillis / 100) / 10,
		Fixtures:       all[first:min(len(all), first+fixturesShown)],
	}
	if report.Next != nil {
		locks := e.dueLocks()
		board.Next = &NextFight{Bout: *report.Next, Locked: [2]bool{locks[0] != nil, locks[1] != nil}}
	}
	if e.pending != nil {
		board.Next.Locked, board.Next.Picks, board.Next.Begun = [2]bool{true, true}, new(e.pending.revealed()), e.pending.begun
		for team, picks := range board.Next.Picks {
			for place, picked := range picks {
				board.Next.Buys[team][place] = picked.Points.InBrief(board.Rules)
			}
		}
	}
	if n := len(e.settled); n > 0 && e.settled[n-1].fight != nil {
		board.Last = e.lastView(e.settled[n-1].fight, report)
	}
	return board
}

func (f *fight) revealed() (picks [2][2]digiwar.Picked) {
	for team, lock := range f.locks {
		picks[team] = lock.picked()
		for place := range picks[team] {
			picks[team][place].Points = picks[team][place].Points.Counted()
		}
	}
	return picks
}

func (e *Event) lastView(f *fight, report tournament.Report) *LastFight {
	games := report.Games
	if f.bout.Rematch {
		games = report.Rematches
	}
	last := &LastFight{Bout: e.named(f.bout), Picks: f.revealed(), Winner: f.result.Outcome.Winner, After: games[f.bout.Game]}
	if shown, err := e.recordOf(f); err == nil {
		last.Reason = shown.Replay.Story().Reason
	}
	return last
}
