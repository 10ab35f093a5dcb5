package contest

import (
	"fmt"
	"strings"

	"botarena/engine/match"
)

// Letter is an entrant's report in words.
type Letter struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Worst plays its worst loss again, for a record with nothing of the opponent's in it but the moves.
	Worst *MatchJob `json:"worst,omitempty"`
}

// Letters are those of all the Reports.
func (c *Contest) Letters(which Which) ([]Letter, error) {
	reports, err := c.Reports(which)
	letters := []Letter{}
	for _, report := range reports {
		letter := Letter{Name: report.Name, Text: report.Letter}
		if loss := report.Worst; loss != nil {
			job, err := c.Match(Organiser, MatchRef{which, [2]string{report.ID, loss.Opponent.ID}, loss.Match})
			if err != nil {
				return nil, err
			}
			job.Sides[1-loss.Match%2].Private, letter.Worst = false, &job
		}
		letters = append(letters, letter)
	}
	return letters, err
}

func (c *Contest) letter(r Report, standings Standings) string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("%s", strings.TrimSuffix(c.setup.Title+", "+standings.Label, ", "))
	line("For %s\n", r.Name)
	if r.Row == nil {
		line("Your entry could not play:")
	} else if r.Row.Stale {
		line("Your last good version (version %d) played, because:", r.Row.Version)
	}
	for _, problem := range r.Problems {
		line("- %s", problem)
	}
	if r.Row == nil {
		return text.String()
	}
	if r.Row.Stale {
		line("")
	}
	measure := fmt.Sprintf("a mean score of %s out of %d", MeanInWords(r.Row.Mean, c.best), c.best)
	if c.best == 1 {
		measure = "a win rate of " + MeanInWords(r.Row.Mean, c.best)
	}
	line("Place %d of %d, with %s.", r.Row.Place, len(standings.Table), measure)
	if r.Row.Was > 0 {
		line("In %s your place was %d.", standings.Since, r.Row.Was)
	}
	if worst := r.Worst; worst != nil {
		line("Your worst loss was to %s, in %s.", worst.Opponent.Name, match.Count(worst.Turns, "turn"))
	}
	if len(r.Faults) > 0 {
		line("\nFaults")
	}
	for _, fault := range r.Faults {
		line("- %s", fault)
	}
	line("\nBy opponent")
	for _, m := range r.Meetings {
		line("- %s: %s (won %d, tied %d, lost %d)", m.Name, MeanInWords(m.Mean, c.best), m.Won, m.Tied, m.Lost)
	}
	return text.String()
}
