package main

import (
	"fmt"
	"runtime"

	"botarena/engine/match"
	"botarena/internal/contest"
)

// replayLeague plays every pairing of every table again from the entrants' own files.
func (c *replayCommand) replayLeague(s *session, data []byte) error {
	league, err := contest.Decode(s.Games, data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	audits := league.Audits()
	problems, counts := make([]string, len(audits)), make([]int, len(audits))
	err = eachWithRunner(s, "pairings", runtime.GOMAXPROCS(0), len(audits), func(runner *contest.Runner, i int) error {
		if played, err := runner.Play(audits[i].Job); err != nil {
			problems[i] = err.Error()
		} else if counts[i] = played.Results[0].Played; !audits[i].Agrees(played) {
			problems[i] = "its result is not the one stored"
		}
		return nil
	})
	if err != nil {
		return err
	}
	failed, played := 0, 0
	for i, audit := range audits {
		if played += counts[i]; problems[i] != "" {
			failed++
			fmt.Fprintln(s.err, plain(fmt.Sprintf("%s v %s (%s): %s", audit.Names[0], audit.Names[1], audit.Table, problems[i])))
		}
	}
	if failed > 0 {
		return fmt.Errorf("%s: %d of %s did not come out as stored", c.File, failed, match.Count(len(audits), "pairing"))
	}
	standings, err := league.Standings(contest.Organiser, contest.Live)
	if err != nil {
		return err
	}
	if c.Trace {
		return printJSON(s.out, classTableOf(league, standings, played))
	}
	fmt.Fprintf(s.out, "%s: %s played again, every result as stored.\n\n", plain(league.Setup().Title), match.Count(len(audits), "pairing"))
	if !standings.Settled {
		fmt.Fprint(s.out, "Some pairings are still to be played, so this is the table so far.\n\n")
	}
	showStandings(s, league, standings)
	return nil
}
