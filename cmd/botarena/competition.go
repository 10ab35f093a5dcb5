package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"botarena/engine/table"
	"botarena/engine/trial"
	"botarena/internal/service"
)

// formatFlags is embedded in every command that ends in a table.
type formatFlags struct {
	JSON bool `name:"json" xor:"format" help:"Print the results as one line of JSON."`
	CSV  bool `name:"csv" xor:"format" help:"Print the table as CSV."`
}

func (f formatFlags) print(s *session, report any, rows table.Rows, readable func()) error {
	switch {
	case f.JSON:
		return printJSON(s.out, report)
	case f.CSV:
		_, err := fmt.Fprint(s.out, rows.CSV())
		return err
	default:
		readable()
		return nil
	}
}

// workersFlag is embedded in the commands that play on all cores.
type workersFlag struct {
	Workers *int `placeholder:"N" help:"How many matches to play at once. Without it, one on each core. The results are the same."`
}

const maxWorkers = 1024

func (f workersFlag) workers() (int, error) {
	workers := *cmp.Or(f.Workers, new(runtime.GOMAXPROCS(0)))
	if workers < 1 || workers > maxWorkers {
		return 0, fmt.Errorf("the workers must be from 1 to %d, not %d", maxWorkers, workers)
	}
	return workers, nil
}

// play warns of the entrants' faults, then runs a competition to its end or until Ctrl-C.
func (f workersFlag) play(s *session, competition *service.Competition) error {
	workers, err := f.workers()
	if err != nil {
		return err
	}
	var findings []trial.Finding
	err = withProgress(s, "trials", func(ctx context.Context, show func(done, total int)) (err error) {
		findings, err = competition.Faults(ctx, show)
		return err
	})
	if err != nil {
		return err
	}
	for _, found := range findings {
		fmt.Fprintf(s.err, "turn %d of a trial match: %s\n", found.Turn, plain(describeFault(found.Line)))
	}
	return withProgress(s, competition.About().Match+"s", func(ctx context.Context, show func(done, total int)) error {
		return competition.Run(ctx, workers, show)
	})
}
