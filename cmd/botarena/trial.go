package main

import (
	"context"
	"fmt"
	"strings"

	"botarena/engine/rng"
	"botarena/engine/trial"
)

// warnOfFaults reports each bot's first fault in its trial matches.
func warnOfFaults[Entrant any](s *session, play trial.Match[Entrant], seed rng.Seed, bots, opponents []Entrant) error {
	var warnings strings.Builder
	err := withProgress(s, "trials", func(ctx context.Context, show func(done, total int)) error {
		for i, bot := range bots {
			show(i, len(bots))
			found, err := play.FirstFault(ctx, seed, bot, opponents)
			if err != nil {
				return err
			}
			if found != nil {
				fmt.Fprintf(&warnings, "turn %d of a trial match: %s\n", found.Turn, plain(describeFault(found.Line)))
			}
		}
		return nil
	})
	if err == nil {
		fmt.Fprint(s.err, warnings.String())
	}
	return err
}
