//go:build !starter

package service

import (
	"iter"
	"time"

	"botarena/bots/java"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

func (s *Service) inspectMethods() Methods {
	return Methods{
		"match.inspect": method(s.inspect),
		"match.survey":  method(s.survey),
		"debug.open":    method(s.openDebugger),
		"debug.do":      method(s.debug),
		"debug.wait":    method(s.waitForDebugger),
	}
}

type inspectParams struct {
	Subject game.Subject `json:"subject"`
	Turn    int          `json:"turn"`
}

func (s *Service) inspect(params inspectParams) (game.Inspection, error) {
	_, again, err := s.Games.Reenact(params.Subject)
	if err != nil {
		return game.Inspection{}, err
	}
	return again.Inspect(params.Turn)
}

func (s *Service) survey(subject game.Subject) (java.Survey, error) {
	program, again, err := s.Games.Reenact(subject)
	if err != nil {
		return java.Survey{}, err
	}
	return program.Survey(again.Play)
}

// openDebugger does a request a slice at a time, so that a door with one thread can show progress and drop it.
type openDebugger struct {
	*java.Debugger
	resume func() (debugAnswer, bool)
	drop   func()
}

const debugSlice = 120 * time.Millisecond

// debugAnswer has a view, or else progress: then ask debug.wait for more, or drop the request by making another.
type debugAnswer struct {
	View     *java.DebugView     `json:"view,omitempty"`
	Progress *java.DebugProgress `json:"progress,omitempty"`
	err      error
}

// openDebugger gives the lines on which a breakpoint can stand.
func (s *Service) openDebugger(subject game.Subject) ([]int, error) {
	program, again, err := s.Games.Reenact(subject)
	if err != nil {
		return nil, err
	}
	debugger, err := program.Debug(again.Play)
	if err != nil {
		return nil, err
	}
	if s.debugger.Debugger != nil {
		s.debugger.drop()
		s.debugger.Close()
	}
	s.debugger = openDebugger{Debugger: debugger, drop: func() {}}
	return append([]int{}, debugger.Lines()...), nil
}

func (s *Service) debug(request java.DebugRequest) (debugAnswer, error) {
	d := &s.debugger
	if d.Debugger == nil {
		return debugAnswer{}, refusal.New("not-open", "no match is open in the debugger")
	}
	d.drop()
	d.resume, d.drop = iter.Pull(func(yield func(debugAnswer) bool) {
		began := s.Now()
		view, err := d.Do(request, func(progress java.DebugProgress) bool {
			if s.Now().Sub(began) < debugSlice {
				return true
			}
			defer func() { began = s.Now() }()
			return yield(debugAnswer{Progress: &progress})
		})
		yield(debugAnswer{View: view, err: err})
	})
	return s.waitForDebugger(struct{}{})
}

func (s *Service) waitForDebugger(struct{}) (debugAnswer, error) {
	if s.debugger.resume != nil {
		if answer, more := s.debugger.resume(); more {
			return answer, answer.err
		}
	}
	return debugAnswer{}, refusal.New("not-open", "the debugger is not at work")
}
