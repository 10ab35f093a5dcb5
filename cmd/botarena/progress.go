package main

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

var errInterrupted = errors.New("interrupted before the end, so there is no table")

// withProgress runs work under a progress bar. On Ctrl-C it does not wait for the
// matches in hand, since one with a slow bot can take minutes.
func withProgress(s *session, noun string, work func(ctx context.Context, show func(done, total int)) error) error {
	ctx, stop := s.interruptible()
	defer stop()
	var done, total atomic.Int64
	finished := make(chan error, 1)
	go func() {
		finished <- work(ctx, func(d, t int) {
			total.Store(int64(t))
			done.Store(int64(d))
		})
	}()
	bar := newBar(s, noun)
	defer bar.clear()
	for redraw := time.Tick(100 * time.Millisecond); ctx.Err() == nil; {
		select {
		case <-redraw:
			bar.show(done.Load(), total.Load())
		case err := <-finished:
			if ctx.Err() == nil {
				return err
			}
		case <-ctx.Done():
		}
	}
	return errInterrupted
}

// progressBar is a bar on a terminal, and nothing anywhere else.
type progressBar struct{ bar *progressbar.ProgressBar }

func newBar(s *session, noun string) progressBar {
	if file, isFile := s.err.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return progressBar{}
	}
	return progressBar{progressbar.NewOptions(1,
		progressbar.OptionSetWriter(s.err),
		progressbar.OptionSetDescription(noun),
		progressbar.OptionSetWidth(25),
		progressbar.OptionShowCount(),
	)}
}

func (p progressBar) show(done, total int64) {
	// A bar that has once been full stays finished, and the total can still grow.
	if p.bar == nil || done == total {
		return
	}
	if total != p.bar.GetMax64() {
		p.bar.ChangeMax64(total)
	}
	_ = p.bar.Set64(done) // the results matter, and the bar does not
}

func (p progressBar) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
