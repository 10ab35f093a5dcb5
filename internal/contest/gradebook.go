package contest

import (
	"slices"

	"botarena/engine/table"
)

// Gradebook is one of a league's tables for a spreadsheet, with a row for those who sat out too.
func (c *Contest) Gradebook(which Which) (table.Rows, error) {
	reports, err := c.Reports(which)
	slices.SortStableFunc(reports, func(a, b Report) int { return a.rank() - b.rank() })
	rows := table.Rows{{"Name", "Place", c.measure(), "Score", "Matches", "Won", "Lost", "Place before", "Version", "Status", "Problem"}}
	for _, r := range reports {
		status, problem := "played", ""
		if len(r.Problems) > 0 {
			status, problem = "last good version played", r.Problems[0].String()
		} else if len(r.Faults) > 0 {
			problem = r.Faults[0].String()
		}
		if r.Row == nil {
			rows = append(rows, []any{r.Name, "", "", "", "", "", "", "", "", "sat out", problem})
			continue
		}
		var was any = ""
		if r.Row.Was > 0 {
			was = r.Row.Was
		}
		rows = append(rows, []any{r.Name, r.Row.Place, r.Row.Mean, r.Row.Score, r.Row.Matches, r.Row.Won, r.Row.Lost, was, r.Row.Version, status, problem})
	}
	return rows, err
}

func (r Report) rank() int {
	if r.Row == nil {
		return MaxEntrants + 1
	}
	return r.Row.Place
}
