package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/internal/contest"
)

// classTable is a class's league for scripts, in the order in which its entrants came.
type classTable struct {
	Rules       string   `json:"rules"`
	Seed        rng.Seed `json:"seed"`
	Duels       int      `json:"duels"`
	DuelsPlayed int      `json:"duelsPlayed"`

	Table  []classRow `json:"table"`
	SatOut []absentee `json:"satOut"`
}

type classRow struct {
	contest.Row
	File string `json:"file"`
	// Problem is why the row is Stale.
	Problem string `json:"problem,omitempty"`
}

type absentee struct {
	Name    string `json:"name"`
	File    string `json:"file"`
	Problem string `json:"problem"`
}

func classTableOf(league *contest.Contest, standings contest.Standings, played int) classTable {
	setup, rows := league.Setup(), map[string]contest.Row{}
	made := classTable{setup.Rules, setup.Seed, setup.Duels, played, []classRow{}, []absentee{}}
	for _, row := range standings.Table {
		rows[row.ID] = row
	}
	for _, entrant := range league.View(contest.Organiser).Entrants {
		file, problem := "", ""
		for _, handIn := range entrant.HandIns {
			if handIn.Version == entrant.Version {
				file = handIn.File
			}
		}
		if len(entrant.Problems) > 0 {
			problem = entrant.Problems[0].String()
		}
		if row, plays := rows[entrant.ID]; plays {
			made.Table = append(made.Table, classRow{row, file, problem})
		} else {
			made.SatOut = append(made.SatOut, absentee{entrant.Name, file, problem})
		}
	}
	return made
}

func (f leagueFlags) printClass(s *session, league *contest.Contest, played int) error {
	standings, standingsErr := league.Standings(contest.Organiser, contest.Live)
	reports, reportsErr := league.Reports(contest.Live)
	gradebook, gradebookErr := league.Gradebook(contest.Live)
	if err := cmp.Or(standingsErr, reportsErr, gradebookErr); err != nil {
		return err
	}
	warnOfClass(s, league.View(contest.Organiser).Entrants, reports)
	err := f.print(s, classTableOf(league, standings, played), gradebook, func() {
		if !f.Reports {
			showStandings(s, league, standings)
			return
		}
		for _, report := range reports {
			fmt.Fprintln(s.out, plain(report.Letter))
		}
	})
	if err == nil && len(standings.Table) < 2 {
		return errors.New("a league needs two entries that can play")
	}
	return err
}

// warnOfClass tells the organiser of problems, faults, and entries that are alike.
func warnOfClass(s *session, entrants []contest.EntrantView, reports []contest.Report) {
	say := func(format string, values ...any) { fmt.Fprintln(s.err, plain(fmt.Sprintf(format, values...))) }
	names, told := map[string]string{}, map[string]bool{}
	for _, report := range reports {
		if names[report.ID] = report.Name; report.Row == nil {
			say("%s sits out: %s", report.Name, report.Problems[0])
		} else if report.Row.Stale {
			say("%s plays on with version %d: %s", report.Name, report.Row.Version, report.Problems[0])
		}
		for _, fault := range report.Faults {
			say("%s has a fault: %s", report.Name, fault)
		}
	}
	for _, entrant := range entrants {
		if entrant.Example != "" {
			say("%s has the same code as the example %s", entrant.Name, entrant.Example)
		} else if len(entrant.Alike) > 0 && !told[entrant.ID] {
			var others []string
			for _, id := range entrant.Alike {
				others, told[id] = append(others, names[id]), true
			}
			say("%s has the same code as %s", entrant.Name, strings.Join(others, ", "))
		}
	}
}

func showStandings(s *session, league *contest.Contest, standings contest.Standings) {
	view := league.View(contest.Organiser)
	header, rows := table.Row{"Place", "Entrant", view.Measure, "Won", "Tied", "Lost", ""}, []table.Row{}
	for _, row := range standings.Table {
		var notes []string
		switch {
		case standings.Since == "" || row.Was == row.Place:
		case row.Was == 0:
			notes = append(notes, "new")
		case row.Was > row.Place:
			notes = append(notes, fmt.Sprint("up ", row.Was-row.Place))
		default:
			notes = append(notes, fmt.Sprint("down ", row.Place-row.Was))
		}
		if row.Stale {
			notes = append(notes, "last good version")
		}
		rows = append(rows, table.Row{row.Place, row.Name, contest.MeanInWords(row.Mean, view.Best), row.Won, row.Matches - row.Won - row.Lost, row.Lost, strings.Join(notes, ", ")})
	}
	printTable(s.out, header, rows)
	var out []string
	for _, entrant := range standings.SatOut {
		out = append(out, entrant.Name)
	}
	if len(out) > 0 {
		fmt.Fprintf(s.out, "\nSat out: %s.", plain(strings.Join(out, ", ")))
	}
	fmt.Fprintf(s.out, "\n%s from each side, %s rules, seed %d.\n", match.Count(view.Duels, league.About().Match), view.Rules, league.Setup().Seed)
}
