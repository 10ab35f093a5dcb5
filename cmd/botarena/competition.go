package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"botarena/engine/series"
	"botarena/engine/table"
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

// play runs a job to its end, or until Ctrl-C. The noun is what the job counts.
func (f workersFlag) play(s *session, job *series.Job, noun string) error {
	workers := runtime.GOMAXPROCS(0)
	if f.Workers != nil {
		if workers = *f.Workers; workers < 1 || workers > maxWorkers {
			return fmt.Errorf("the workers must be from 1 to %d, not %d", maxWorkers, workers)
		}
	}
	return withProgress(s, noun, func(ctx context.Context, show func(done, total int)) error {
		return job.Run(ctx, workers, func() { show(job.Progress()) })
	})
}

// loadAll reads each argument, and reports every one that is refused.
func loadAll[T any](arguments []string, load func(string) (T, error)) ([]T, error) {
	loaded, errs := make([]T, len(arguments)), make([]error, len(arguments))
	for i, argument := range arguments {
		loaded[i], errs[i] = load(argument)
	}
	return loaded, errors.Join(errs...)
}
