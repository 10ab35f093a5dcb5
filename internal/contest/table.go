package contest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/internal/refusal"
)

// sheet is all that a table is made from: the league as it is, or as it was.
type sheet struct {
	label   string
	at      time.Time
	seed    rng.Seed
	players []*player
	satOut  []*player
	results map[pair]*Result
	// before is the table that was kept last, if any was.
	before *sheet
	// fixedNames keeps a later rename from showing.
	fixedNames bool
}

// player is an entrant at the time of a sheet.
type player struct {
	*entrant
	calledThen string
	entry      *Entry
	version    int
	// problems are why its latest hand-in does not play, and stale whether an earlier one does.
	problems []Problem
	stale    bool
}

func (c *Contest) live() *sheet {
	s := &sheet{label: c.label, seed: c.setup.Seed, results: c.results}
	if len(c.kept) > 0 {
		s.before = c.kept[len(c.kept)-1]
	}
	for _, e := range c.entrants {
		p := &player{entrant: e, calledThen: e.name, entry: e.counting(), version: len(e.versions), problems: e.problems()}
		if p.stale = len(p.problems) > 0; p.entry == nil {
			s.satOut = append(s.satOut, p)
		} else {
			s.players = append(s.players, p)
		}
	}
	return s
}

// problems are why an entrant's latest work does not play.
func (e *entrant) problems() []Problem {
	latest := e.latest()
	switch {
	case latest == nil:
		return []Problem{{Message: "nothing has been handed in"}}
	case e.missing && !latest.entry.isBuiltIn():
		return []Problem{{Message: "nothing was handed in this time"}}
	}
	return latest.entry.Problems
}

func (c *Contest) snapshot(at time.Time) *sheet {
	s := c.live()
	s.at, s.results = at, maps.Clone(s.results)
	return s
}

// keep reports whether the table is whole. One that has been kept already is not kept again.
func (c *Contest) keep(at time.Time, label string) bool {
	if s := c.live(); len(s.players) < 2 || !s.settled() {
		return false
	}
	if c.unkept {
		s := c.snapshot(at)
		s.label = match.CleanName(cmp.Or(strings.TrimSpace(label), s.label, fmt.Sprintf("Round %d", len(c.kept)+1)))
		c.kept, c.label, c.unkept = append(c.kept, s), "", false
	}
	return true
}

func (s *sheet) pairings() int { return len(s.players) * (len(s.players) - 1) / 2 }

func (s *sheet) settled() bool { return len(s.results) == s.pairings() }

func (s *sheet) player(id string) *player {
	if at := slices.IndexFunc(s.players, func(p *player) bool { return p.id == id }); at >= 0 {
		return s.players[at]
	}
	return nil
}

func (s *sheet) nameOf(p *player) string {
	if s.fixedNames {
		return p.calledThen
	}
	return p.name
}

// Which is one of a contest's tables. The kept ones count from 1, and are the organiser's.
type Which int

// The tables that are not kept ones.
const (
	// Shown is the one that everyone sees: the frozen one, if there is one.
	Shown Which = 0
	// Live is the one that moves, even behind a freeze.
	Live Which = -1
)

func (c *Contest) sheetFor(who Audience, which Which) (*sheet, error) {
	switch {
	case which != Shown && !who.Organiser:
		return nil, refusal.New(Forbidden, "that table is for the organiser")
	case which == Shown && c.frozen != nil:
		return c.frozen.sheet, nil
	case which == Shown || which == Live:
		return c.live(), nil
	case which < Live || int(which) > len(c.kept):
		return nil, refusal.New(NotFound, "there is no table number %d", which)
	}
	return c.kept[which-1], nil
}

// Standings is a table. Anyone may see it.
type Standings struct {
	Label string `json:"label"`
	// Settled is false while pairings wait.
	Settled  bool `json:"settled"`
	Played   int  `json:"played"`
	Pairings int  `json:"pairings"`
	// Table is best first.
	Table  []Row   `json:"table"`
	SatOut []Named `json:"satOut"`
	// Since is the label of the table that each Was is from, if there is one.
	Since string `json:"since"`
}

// Row is an entrant's line in a table.
type Row struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Place int    `json:"place"`
	// Mean is its score a match. In Digiwar that is its win rate.
	Mean    float64 `json:"mean"`
	Score   int     `json:"score"`
	Matches int     `json:"matches"`
	Won     int     `json:"won"`
	Lost    int     `json:"lost"`
	Version int     `json:"version"`
	// Stale is whether this is its last good version, as its latest work is missing or broken.
	Stale bool `json:"stale"`
	// Was is its place in the table before, or 0.
	Was int `json:"was"`
}

// Named is an entrant in another's report, or one that sits out.
type Named struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Standings is one of the tables. Only the organiser has any but Shown.
func (c *Contest) Standings(who Audience, which Which) (Standings, error) {
	s, err := c.sheetFor(who, which)
	switch {
	case err != nil:
		return Standings{}, err
	case which == Shown && c.frozen != nil:
		return c.frozen.standings, nil
	case c.day != nil:
		return c.tournamentStandings(), nil
	}
	return s.standings(2 * c.setup.Duels), nil
}

func (s *sheet) standings(matches int) Standings {
	standings := Standings{Label: s.label, Settled: s.settled(), Played: len(s.results), Pairings: s.pairings(), Table: s.rows(matches), SatOut: []Named{}}
	for _, p := range s.satOut {
		standings.SatOut = append(standings.SatOut, Named{p.id, s.nameOf(p)})
	}
	if s.before != nil {
		was := s.before.placesOfHeirs(matches)
		for i := range standings.Table {
			standings.Table[i].Was = was[standings.Table[i].ID]
		}
		standings.Since = s.before.label
	}
	return standings
}

func (s *sheet) rows(matches int) []Row {
	rows, byID, firstNames := make([]Row, len(s.players)), map[string]*Row{}, map[string]string{}
	for i, p := range s.players {
		rows[i] = Row{ID: p.id, Name: s.nameOf(p), Version: p.version, Stale: p.stale}
		byID[p.id], firstNames[p.id] = &rows[i], p.firstName
	}
	for _, result := range s.results {
		for i, id := range result.IDs {
			row := byID[id]
			row.Score, row.Matches = row.Score+result.Score[i], row.Matches+matches
			row.Won, row.Lost = row.Won+result.Wins[i], row.Lost+result.Wins[1-i]
		}
	}
	for i, row := range rows {
		rows[i].Mean = float64(row.Score) / float64(max(row.Matches, 1))
	}
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Mean, a.Mean), strings.Compare(firstNames[a.ID], firstNames[b.ID]))
	})
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && rows[i].Mean == rows[i-1].Mean {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// placesOfHeirs gives an entrant that was not in this table the place of one that has been merged into it.
func (s *sheet) placesOfHeirs(matches int) map[string]int {
	places := map[string]int{}
	for _, row := range s.rows(matches) {
		places[row.ID] = row.Place
	}
	for _, p := range s.players {
		for heir := p.heir; heir != nil; heir = heir.heir {
			places[heir.id] = cmp.Or(places[heir.id], places[p.id])
		}
	}
	return places
}

// Results is a table's pairings, in the order of joining. Only the faults that the audience may see are in them.
func (c *Contest) Results(who Audience, which Which) ([]Result, error) {
	s, err := c.sheetFor(who, which)
	if err != nil {
		return nil, err
	}
	results := make([]Result, 0, len(s.results))
	for _, key := range slices.SortedFunc(maps.Keys(s.results), func(a, b pair) int { return slices.Compare(a[:], b[:]) }) {
		result := *s.results[key]
		for i, id := range result.IDs {
			if !who.hasRightTo(id) {
				result.Faults[i] = nil
			}
		}
		result.Stamp = "" // it would tell when a fingerprint had been guessed
		results = append(results, result)
	}
	return results, nil
}
