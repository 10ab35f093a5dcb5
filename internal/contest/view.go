package contest

import (
	"slices"
	"time"

	"botarena/engine/event"
	"botarena/engine/tournament"
	"botarena/internal/refusal"
)

// Audience is who is looking. Its zero value is anyone at all.
type Audience struct {
	Organiser bool `json:"organiser"`
	// Entrant is their ID, if they are one.
	Entrant string `json:"entrant"`
}

// The audiences other than an entrant.
var (
	Public    = Audience{}
	Organiser = Audience{Organiser: true}
)

// hasRightTo is whether the audience may see an entrant's source, printed lines and problems.
func (a Audience) hasRightTo(id string) bool {
	return a.Organiser || a.Entrant != "" && a.Entrant == id
}

func (a Audience) needRightTo(id string) error {
	if !a.hasRightTo(id) {
		return refusal.New(Forbidden, "that is for its entrant and the organiser alone")
	}
	return nil
}

// frozen is what the public saw at the freeze.
type frozen struct {
	sheet     *sheet
	standings Standings
	board     *event.Board
	report    tournament.Report
}

func (c *Contest) freeze(at time.Time) *frozen {
	view := c.View(Public)
	f := &frozen{sheet: c.snapshot(at), standings: view.Standings, board: view.Board}
	if f.sheet.fixedNames = true; c.day != nil {
		f.report = c.day.Report()
	}
	return f
}

// View is all that an audience may know, but for reports and matches.
type View struct {
	Title  string `json:"title"`
	Game   string `json:"game"`
	Format Format `json:"format"`
	Rules  string `json:"rules"`
	Duels  int    `json:"duels"`
	// Best is the highest Mean that there can be. Where it is 1, a Mean is a win rate.
	Best int `json:"best"`
	// Measure is what a Mean is called.
	Measure string `json:"measure"`

	Joining  bool       `json:"joining"`
	Deadline *time.Time `json:"deadline"`
	Closed   bool       `json:"closed"`
	Frozen   bool       `json:"frozen"`

	// Standings is the Shown table, even for the organiser.
	Standings Standings `json:"standings"`
	// Board is a tournament's.
	Board *event.Board `json:"board"`

	// Entrants has everyone for the organiser, themselves for an entrant, and otherwise nobody.
	Entrants []EntrantView `json:"entrants"`
	// Kept and Waiting are for the organiser. Waiting counts the Live table's pairings with no result.
	Kept    []KeptTable `json:"kept"`
	Waiting int         `json:"waiting"`
}

// KeptTable is an earlier table.
type KeptTable struct {
	Which Which     `json:"which"`
	Label string    `json:"label"`
	At    time.Time `json:"at"`
}

// EntrantView is an entrant and what it has handed in.
type EntrantView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Version is the one that plays, or 0 if it sits out.
	Version int `json:"version"`
	// Problems are why its latest work does not play.
	Problems []Problem `json:"problems"`
	// HandIns has the latest last.
	HandIns []HandInView `json:"handIns"`
	// Alike are the entrants with the same code, and Example the example, comments and spacing aside. Both are for the organiser.
	Alike   []string `json:"alike"`
	Example string   `json:"example"`
	// FaultsAgainst counts the opponents that it has had a fault against in the Live table. It too is for the organiser.
	FaultsAgainst int `json:"faultsAgainst"`
}

// HandInView is a hand-in without its source.
type HandInView struct {
	Number int       `json:"number"`
	At     time.Time `json:"at"`
	File   string    `json:"file"`
	// Version is 0 for one that cannot play, and repeats for one that is unchanged.
	Version     int      `json:"version"`
	Fingerprint string   `json:"fingerprint"`
	Notes       []string `json:"notes"`
	// Download is the one that it came in, if any.
	Download string `json:"download"`
	Late     bool   `json:"late"`
	// HasSource is whether SourceOf can give it.
	HasSource bool `json:"hasSource"`
}

// handInsShown keeps a view from growing with the log.
const handInsShown = 50

// View describes the contest as it stands.
func (c *Contest) View(who Audience) View {
	setup := c.Setup()
	view := View{
		Title: setup.Title, Game: setup.Game, Format: setup.Format, Rules: setup.Rules, Duels: setup.Duels, Best: c.best, Measure: c.measure(),
		Joining: c.CanJoin() == nil, Deadline: c.deadline, Closed: c.closed, Frozen: c.frozen != nil,
		Entrants: []EntrantView{}, Kept: []KeptTable{},
	}
	view.Standings, _ = c.Standings(who, Shown) // which nobody is refused
	if c.frozen != nil {
		view.Board = c.frozen.board
	} else if c.day != nil {
		view.Board = new(c.day.Board())
	}
	for _, e := range c.entrants {
		if who.hasRightTo(e.id) {
			view.Entrants = append(view.Entrants, c.entrantView(e))
		}
	}
	if who.Organiser {
		c.addOrganisers(&view)
	}
	return view
}

func (c *Contest) entrantView(e *entrant) EntrantView {
	handIns, versions, plays := c.historyOf(e)
	view := EntrantView{ID: e.id, Name: e.name, Version: plays, Problems: []Problem{}, HandIns: []HandInView{}, Alike: []string{}}
	if c.day == nil {
		view.Problems = append(view.Problems, e.problems()...)
	}
	for _, h := range handIns[max(0, len(handIns)-handInsShown):] {
		shown := HandInView{
			Number: h.number, At: h.at, File: h.entry.File, Fingerprint: h.entry.Fingerprint, Notes: append([]string{}, h.entry.Notes...),
			Download: h.download, Late: h.late, HasSource: h.entry.hasSource(),
		}
		if h.entry.Playable() {
			shown.Version, _ = slices.BinarySearchFunc(versions, h.number+1, func(version *handIn, number int) int { return version.number - number })
		}
		view.HandIns = append(view.HandIns, shown)
	}
	return view
}

func (c *Contest) addOrganisers(view *View) {
	live, alike := c.live(), map[string][]string{}
	view.Waiting = live.pairings() - len(live.results)
	for i, kept := range c.kept {
		view.Kept = append(view.Kept, KeptTable{Which(i + 1), kept.label, kept.at})
	}
	for _, p := range live.players {
		alike[p.entry.Likeness] = append(alike[p.entry.Likeness], p.id)
	}
	faults := map[string]int{}
	for _, result := range live.results {
		for i, id := range result.IDs {
			if result.Faults[i] != nil {
				faults[id]++
			}
		}
	}
	for i, e := range c.entrants {
		view.Entrants[i].FaultsAgainst = faults[e.id]
		if entry := e.counting(); entry != nil && entry.Example != "" {
			view.Entrants[i].Example = entry.Example
		} else if entry != nil && entry.Likeness != "" {
			view.Entrants[i].Alike = slices.DeleteFunc(slices.Clone(alike[entry.Likeness]), func(id string) bool { return id == e.id })
		}
	}
}
