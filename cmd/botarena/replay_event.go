package main

import (
	"fmt"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/submission"
	"botarena/engine/event"
	"botarena/engine/match"
	"botarena/engine/tournament"
)

// eventTrace is what replay prints for an event with --trace.
type eventTrace struct {
	tournament.Report
	Checked []event.Checked `json:"checked"`
}

// replayEvent plays every fight of a match day again from the schools' own files.
func (c *replayCommand) replayEvent(s *session, data []byte) error {
	day, err := event.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	trace, failed := eventTrace{day.Report(), []event.Checked{}}, 0
	for checked := range day.Check(submission.Loader()) {
		trace.Checked = append(trace.Checked, checked)
		if checked.Problem != "" {
			failed++
			fmt.Fprintln(s.err, plain(checked.Fight+": "+checked.Problem))
		} else if !c.Trace {
			fmt.Fprintln(s.out, plain(fmt.Sprintf("ok  %s: %s, %s", checked.Fight, checked.Verdict, checked.Standing)))
		}
	}
	if failed > 0 {
		return fmt.Errorf("%s: %d of %s did not come out as stored", c.File, failed, match.Count(day.Fights(), "fight"))
	}
	if c.Trace {
		return printJSON(s.out, trace)
	}
	if c.Log {
		for _, entry := range day.Papers().Log {
			fmt.Fprintln(s.out, entry.At.Format("2006-01-02 15:04:05 MST "), plain(entry.Text))
		}
	}
	fmt.Fprintf(s.out, "\n%s: %s played again, every move as stored.\n\n", plain(day.Setup().Title), match.Count(day.Fights(), "fight"))
	if !day.View().Board.Over {
		fmt.Fprint(s.out, "The tournament is not over, so these are the standings so far.\n\n")
	}
	var rows []table.Row
	for _, row := range trace.StandingRows() {
		rows = append(rows, row)
	}
	printTable(s.out, rows[0], rows[1:])
	return nil
}
