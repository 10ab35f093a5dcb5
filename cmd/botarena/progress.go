package main

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"botarena/engine/match"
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
type progressBar struct {
	bar   *progressbar.ProgressBar
	noun  string
	begun time.Time
}

func newBar(s *session, noun string) progressBar {
	if file, isFile := s.err.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return progressBar{}
	}
	return progressBar{progressbar.NewOptions(1,
		progressbar.OptionSetWriter(s.err),
		progressbar.OptionSetDescription(noun),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionSetWidth(25),
		progressbar.OptionShowCount(),
		// Its own guess goes by the last few seconds, which says nothing when one bot is slow.
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
	), noun, time.Now()}
}

func (p progressBar) show(done, total int64) {
	// A bar that has once been full stays finished, and the total can still grow.
	if p.bar == nil || done == total {
		return
	}
	if total != p.bar.GetMax64() {
		p.bar.ChangeMax64(total)
	}
	p.bar.Describe(p.noun + timeLeft(time.Since(p.begun), done, total))
	_ = p.bar.Set64(done) // the results matter, and the bar does not
}

// timeLeft goes by the pace so far, once there has been time to tell.
func timeLeft(spent time.Duration, done, total int64) string {
	if done == 0 || spent < 3*time.Second {
		return ""
	}
	left, unit := spent.Seconds()*float64(total-done)/float64(done), "second"
	for _, larger := range []string{"minute", "hour"} {
		if left >= 90 {
			left, unit = left/60, larger
		}
	}
	return ", about " + match.Count(max(1, int(left+0.5)), unit) + " left"
}

func (p progressBar) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
