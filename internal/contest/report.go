package contest

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"botarena/engine/match"
	"botarena/internal/refusal"
)

// Report is how one entrant of a league did.
type Report struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Row is nil for one that sits out.
	Row *Row `json:"row"`
	// Meetings has the worst first.
	Meetings []Meeting `json:"meetings"`
	// Worst is nil if it never lost.
	Worst *WorstLoss `json:"worst"`
	// Problems, Faults and Letter are for the entrant and the organiser. The Letter is all of it in words that can be forwarded.
	Problems []Problem   `json:"problems"`
	Faults   []SeenFault `json:"faults"`
	Letter   string      `json:"letter"`
}

// Meeting is an entrant's results against one opponent.
type Meeting struct {
	ID   string  `json:"id"`
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
	Won  int     `json:"won"`
	Tied int     `json:"tied"`
	Lost int     `json:"lost"`
}

// WorstLoss is a match to learn from.
type WorstLoss struct {
	Loss
	Opponent Named `json:"opponent"`
}

// SeenFault is a fault, where it was first seen, and against how many opponents.
type SeenFault struct {
	Fault
	Opponent  Named `json:"opponent"`
	Opponents int   `json:"opponents"`
}

func (f SeenFault) String() string {
	return fmt.Sprintf("%s (against %s)", Problem{File: f.File, Line: f.Line, Message: f.Message}, match.Count(f.Opponents, "opponent"))
}

// Report is an entrant's in one of the tables.
func (c *Contest) Report(who Audience, which Which, id string) (Report, error) {
	s, err := c.sheetFor(who, which)
	if err = cmp.Or(c.needLeague(), err); err != nil {
		return Report{}, err
	}
	standings := s.standings(2 * c.setup.Duels)
	for _, p := range slices.Concat(s.players, s.satOut) {
		if p.id == id {
			return c.report(who, s, standings, p), nil
		}
	}
	return Report{}, refusal.New(NotFound, "that entrant is not in this table")
}

// Reports is everyone's, for the organiser to send out.
func (c *Contest) Reports(which Which) (reports []Report, err error) {
	s, err := c.sheetFor(Organiser, which)
	if err = cmp.Or(c.needLeague(), err); err != nil {
		return nil, err
	}
	standings := s.standings(2 * c.setup.Duels)
	for _, p := range slices.Concat(s.players, s.satOut) {
		reports = append(reports, c.report(Organiser, s, standings, p))
	}
	return reports, nil
}

func (c *Contest) report(who Audience, s *sheet, standings Standings, p *player) Report {
	report := Report{ID: p.id, Name: s.nameOf(p), Meetings: []Meeting{}, Problems: []Problem{}, Faults: []SeenFault{}}
	matches := 2 * c.setup.Duels
	for _, row := range standings.Table {
		result := s.results[pairOf(p.entrant, s.player(row.ID).entrant)]
		if row.ID == p.id {
			report.Row = &row
		}
		if result == nil {
			continue
		}
		own, opponent := slices.Index(result.IDs[:], p.id), Named{row.ID, row.Name}
		won, lost := result.Wins[own], result.Wins[1-own]
		report.Meetings = append(report.Meetings, Meeting{row.ID, row.Name, float64(result.Score[own]) / float64(matches), won, matches - won - lost, lost})
		if loss := result.Worst[own]; loss != nil && (report.Worst == nil || loss.worseThan(&report.Worst.Loss)) {
			report.Worst = &WorstLoss{*loss, opponent}
		}
		if fault := result.Faults[own]; fault != nil && who.hasRightTo(p.id) {
			report.addFault(*fault, opponent)
		}
	}
	slices.SortStableFunc(report.Meetings, func(a, b Meeting) int { return cmp.Compare(a.Mean, b.Mean) })
	if who.hasRightTo(p.id) {
		report.Problems = append(report.Problems, p.problems...)
		report.Letter = c.letter(report, standings)
	}
	return report
}

func (r *Report) addFault(fault Fault, opponent Named) {
	at := slices.IndexFunc(r.Faults, func(seen SeenFault) bool {
		return seen.Kind == fault.Kind && seen.File == fault.File && seen.Line == fault.Line
	})
	if at < 0 {
		at, r.Faults = len(r.Faults), append(r.Faults, SeenFault{Fault: fault, Opponent: opponent})
	}
	r.Faults[at].Opponents++
}

func (c *Contest) measure() string {
	if c.best == 1 {
		return "Win rate"
	}
	return "Mean score"
}

// MeanInWords writes a mean as the page does: a score to two places, or a win rate as a percentage.
// Both round first, as Go would take a half to the even digit and JavaScript would not.
func MeanInWords(mean float64, best int) string {
	if best == 1 {
		return fmt.Sprintf("%.1f%%", math.Round(1000*mean)/10)
	}
	return fmt.Sprintf("%.2f", math.Round(100*mean)/100)
}
