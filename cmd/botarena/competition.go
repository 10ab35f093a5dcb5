package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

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
	ctx, stop := s.interruptible()
	defer stop()
	bar := newProgress(s, noun)
	defer bar.clear()
	if job.Run(ctx, workers, func() { bar.show(job.Progress()) }) != nil {
		return errInterrupted
	}
	return nil
}

var errInterrupted = errors.New("interrupted before the end, so there is no table")

// progress is a bar on a terminal, and nothing anywhere else.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(s *session, noun string) progress {
	if file, isFile := s.err.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return progress{}
	}
	return progress{progressbar.NewOptions(1,
		progressbar.OptionSetWriter(s.err),
		progressbar.OptionSetDescription(noun),
		progressbar.OptionSetWidth(25),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
	)}
}

func (p progress) show(done, total int) {
	// A bar that has once been full stays finished, and the total can still grow.
	if p.bar == nil || done == total {
		return
	}
	if total != p.bar.GetMax() {
		p.bar.ChangeMax(total)
	}
	_ = p.bar.Set(done) // the results matter, and the bar does not
}

func (p progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// loadAll reads each argument, and reports every one that is refused.
func loadAll[T any](arguments []string, load func(string) (T, error)) ([]T, error) {
	loaded, errs := make([]T, len(arguments)), make([]error, len(arguments))
	for i, argument := range arguments {
		loaded[i], errs[i] = load(argument)
	}
	return loaded, errors.Join(errs...)
}
