// Package publish makes a contest's results into a static site: pages that need no script,
// and a record for each match that can be watched. It holds only what anyone may see.
// The viewer's own files are added by the door, which has the built site.
package publish

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/refusal"
)

// ViewerList is the file of the built site that lists, as JSON, those that the viewer needs.
const ViewerList = "web/published.json"

// Mark is in the front page of every published site.
const Mark = `<meta name="generator" content="Bot Arena results">`

// File is one file of the site.
type File struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// Site is a contest's results as they stood when it was made.
type Site struct {
	// Key is in the order of the real names.
	Key []Disguise

	contest *contest.Contest
	front   front
	// byID has those who played.
	byID    map[string]*entrant
	matches []watchable
}

// watchable is a match, and the way to its record.
type watchable struct {
	name   string
	record func(*contest.Runner) (*record.Match, error)
}

// front is what the pages are made from.
type front struct {
	Title, Label, About string
	// Columns head the entrants' Figures, and GameColumns those of their games.
	Columns, GameColumns []string
	Entrants             []*entrant
	SatOut               []string
}

type entrant struct {
	id string
	// Page numbers it by its line in the table, since an ID would give away its place in the alphabet.
	Page, Place, Rose int
	Name              string
	Withdrawn         bool
	Figures           []string
	Games             []meeting
}

// meeting is a game or a pairing from one entrant's side.
type meeting struct {
	Opponent *entrant
	Figures  []string
	Matches  []link
}

type link struct{ Label, Match string }

// New lays the site out. A league's table has to be whole.
func New(c *contest.Contest, naming Naming) (*Site, error) {
	view := c.View(contest.Public)
	standings := view.Standings
	switch {
	case len(standings.Table) < 2:
		return nil, refusal.New(contest.Invalid, "there is no table to publish yet")
	case view.Format == contest.League && !standings.Settled:
		return nil, refusal.New(contest.Invalid, "the table can be published once all its pairings have been played")
	}
	named := slices.Clone(standings.SatOut)
	for _, row := range standings.Table {
		named = append(named, contest.Named{ID: row.ID, Name: row.Name})
	}
	disguises, err := naming.disguises(c, named)
	if err != nil {
		return nil, err
	}
	s := &Site{contest: c, byID: map[string]*entrant{}, front: front{Title: view.Title, Label: standings.Label}}
	s.addEntrants(standings, disguises)
	present := func(ids [2]string) (sides [2]record.Presentation) {
		for i, id := range ids {
			sides[i] = record.Presentation{Name: disguises[id].Shown, Anonymous: naming != Names}
		}
		return sides
	}
	if view.Format == contest.League {
		return s, s.addLeague(view, present)
	}
	s.addTournament(view, present)
	return s, nil
}

type presenter func(ids [2]string) [2]record.Presentation

func (s *Site) addEntrants(standings contest.Standings, disguises map[string]Disguise) {
	for _, row := range standings.Table {
		e := &entrant{id: row.ID, Place: row.Place, Name: disguises[row.ID].Shown}
		if row.Was > 0 {
			e.Rose = row.Was - row.Place
		}
		s.front.Entrants, s.byID[row.ID] = append(s.front.Entrants, e), e
	}
	slices.SortStableFunc(s.front.Entrants, func(a, b *entrant) int { return cmp.Or(a.Place-b.Place, strings.Compare(a.Name, b.Name)) })
	for i, e := range s.front.Entrants {
		e.Page = i + 1
	}
	for _, out := range standings.SatOut {
		s.front.SatOut = append(s.front.SatOut, disguises[out.ID].Shown)
	}
	slices.Sort(s.front.SatOut)
	for _, disguise := range disguises {
		s.Key = append(s.Key, disguise)
	}
	slices.SortFunc(s.Key, func(a, b Disguise) int { return strings.Compare(a.Name, b.Name) })
}

//go:embed pages.html results.css
var files embed.FS

// Pages are the table, a page for each entrant with all its games, and their style sheet.
func (s *Site) Pages() ([]File, error) {
	pages, err := template.New("").Funcs(template.FuncMap{"minus": func(n int) int { return -n }}).ParseFS(files, "pages.html")
	if err != nil {
		return nil, err
	}
	style, err := files.ReadFile("results.css")
	var made []File
	write := func(path, layout string, own *entrant) {
		var page bytes.Buffer
		err = cmp.Or(err, pages.ExecuteTemplate(&page, layout, map[string]any{"Site": s.front, "Own": own}))
		made = append(made, File{path, page.String()})
	}
	write("index.html", "table", nil)
	for _, e := range s.front.Entrants {
		write(fmt.Sprintf("entrant-%d.html", e.Page), "entrant", e)
	}
	return append(made, File{"results.css", string(style)}), err
}

// Matches counts those that can be watched.
func (s *Site) Matches() int { return len(s.matches) }

// Match plays one of them again for its record. Several goroutines may call it, each with its own runner.
func (s *Site) Match(runner *contest.Runner, index int) (File, error) {
	played, err := s.matches[index].record(runner)
	if err != nil {
		return File{}, err
	}
	return File{"matches/" + s.matches[index].name + ".json", string(played.Encode())}, nil
}
