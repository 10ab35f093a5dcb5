// Package debug goes forwards and backwards through one bot's thinking in a match that has been
// played. Play is deterministic, so the past is reached by running it again.
package debug

import (
	"errors"
	"fmt"
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
)

// Program is a student's program whose code has marks.
type Program struct {
	Linker  *vm.Linker
	Classes []*ir.Class
	// Home is the class that plays. Other classes' static fields are named with their class.
	Home *ir.Class
	// Lines are those that have a stop, in order.
	Lines     []int
	Constants []ir.Constant
	// Describe puts a fault into words.
	Describe func(*vm.Machine, *vm.Fault) string
}

// Session answers requests about one bot in one match. What it keeps only makes answers quicker:
// each request says where it starts from.
type Session struct {
	timeline
	program Program
}

// New prepares a session, which must be closed.
func New(program Program, replay Replay) *Session {
	return &Session{timeline: timeline{replay: replay, current: -1}, program: program}
}

// Close ends the replay.
func (s *Session) Close() { s.close() }

// Lines lists the lines on which a breakpoint can stand.
func (s *Session) Lines() []int { return s.program.Lines }

// Action is a way to move.
type Action string

// The actions.
const (
	ToMove   Action = "move"  // the first line of the latest move up to Turn
	ToFault  Action = "fault" // the line at which Turn went wrong
	Stay     Action = "stay"
	Into     Action = "into"
	Over     Action = "over"
	Out      Action = "out"
	Back     Action = "back"
	Run      Action = "run"     // to the next breakpoint, or with none to the end of the move
	RunBack  Action = "runBack" // to the previous one, or with none to its start
	ToChange Action = "change"  // the line that last wrote the variable at Path
)

// Request is an action, and what to show after it.
type Request struct {
	Action      Action `json:"action"`
	At          Moment `json:"at,omitzero"`
	Turn        int    `json:"turn,omitempty"`
	Path        string `json:"path,omitempty"`
	Breakpoints []int  `json:"breakpoints,omitempty"`

	// Frame counts from the innermost. Any move goes back to that one.
	Frame int `json:"frame,omitempty"`
	// Open has the paths of the variables whose parts are wanted.
	Open []string `json:"open,omitempty"`
	// Since is the stop of At's call that Stay marks changes against. The default is the one before.
	Since *int64 `json:"since,omitempty"`
	// Point is an expression to look up: a name, with any ".field" and "[index]" after it.
	Point string `json:"point,omitempty"`
}

// Progress is how far a long request has come.
type Progress struct {
	Turn int   `json:"turn"`
	Stop int64 `json:"stop"`
}

// ErrCancelled is what Do returns when pace has said no.
var ErrCancelled = errors.New("cancelled")

// Do answers a request. During long work it asks pace, several times a second, whether to go on.
func (s *Session) Do(request Request, pace func(Progress) bool) (view *View, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			stop, expected := cause.(stopped)
			if !expected {
				panic(cause)
			}
			err = stop.err
		}
	}()
	s.pace, s.work = pace, 0
	from := request.At
	if request.Action != ToMove && request.Action != ToFault {
		if !s.exists(from.Call) || from.Stop < 0 {
			return nil, errors.New("the match has no such moment")
		}
		from.Stop = min(from.Stop, s.profileOf(from.Call).stops)
	}
	to, note := s.move(from, request)
	since := to.Stop - 1
	switch action := request.Action; {
	case action == Stay && request.Since != nil:
		since = *request.Since
	case to.Call == from.Call && slices.Contains([]Action{Into, Over, Out, Back, Run, RunBack}, action):
		since = from.Stop
	}
	if request.Action != Stay && to != from {
		request.Frame = 0
	}
	view = s.view(to, since, request)
	view.Note = note
	return view, nil
}

func (s *Session) move(from Moment, request Request) (to Moment, note string) {
	breakpoints := lineSet(request.Breakpoints, s.program.Lines)
	switch request.Action {
	case ToMove:
		return Moment{s.moveAt(request.Turn), 0}, ""
	case ToFault:
		return s.faultAt(request.Turn)
	case Stay:
		return from, ""
	case Into, Over, Out:
		return s.step(from, request.Action, breakpoints)
	case Back:
		return s.stepBack(from)
	case Run:
		return s.runOn(from, breakpoints)
	case RunBack:
		return s.runBack(from, breakpoints)
	case ToChange:
		return s.lastChange(from, request)
	}
	panic(stopped{fmt.Errorf("the debugger has no action %.40q", request.Action)})
}

// lines says of each line whether it has a breakpoint. It is nil if none has.
type lines []bool

func lineSet(wanted, possible []int) (set lines) {
	for _, line := range wanted {
		if _, found := slices.BinarySearch(possible, line); found {
			set = append(set, make(lines, max(0, line+1-len(set)))...)
			set[line] = true
		}
	}
	return set
}

func (l lines) has(line int32) bool { return int(line) < len(l) && l[line] }
