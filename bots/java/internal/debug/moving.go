package debug

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"botarena/bots/java/internal/vm"
)

// moveAt is the last call with stops up to a turn. Before the first move, that is the bot's making.
func (s *Session) moveAt(turn int) int {
	s.aim = turn
	after := 0
	for s.exists(after) && s.calls[after].turn <= turn {
		after++
	}
	found, ok := s.neighbour(after, -1)
	if !ok {
		found, ok = s.neighbour(after-1, 1)
	}
	if !ok {
		panic(stopped{errors.New("none of this bot's own lines runs in this match")})
	}
	return found
}

// faultAt is the line that threw on a turn. For any other fault it is the last line that ran.
func (s *Session) faultAt(turn int) (Moment, string) {
	last := s.moveAt(turn)
	for index := last; index >= 0 && s.calls[index].turn == s.calls[last].turn; index-- {
		end := s.endOf(index)
		s.seek(end)
		_, fault := s.machine.Outcome()
		if fault == nil || end.Stop == 0 {
			continue
		}
		words := s.program.Describe(s.machine, fault)
		if line := throwingLine(fault); line > 0 {
			if at, found := s.lastBefore(end, func(p passed) bool { return p.line == line }); found {
				return at, fmt.Sprintf("Line %d is about to fail: %s", line, words)
			}
		}
		return Moment{index, end.Stop - 1}, "The move breaks off at this line: " + words
	}
	return Moment{last, s.endOf(last).Stop - 1}, "This is the move's last line."
}

func throwingLine(fault *vm.Fault) int32 {
	if fault.Kind != vm.Uncaught {
		return 0
	}
	trace := fault.Trace
	if _, cause, _ := fault.Exception.Exception(); cause != nil {
		if _, _, earlier := cause.Exception(); len(earlier) > 0 {
			trace = earlier
		}
	}
	for _, frame := range trace {
		if statement := frame.Statement(); statement != nil {
			return int32(statement.Line)
		}
	}
	return 0
}

func (s *Session) step(from Moment, action Action, breakpoints lines) (Moment, string) {
	if from == s.endOf(from.Call) {
		if next, ok := s.neighbour(from.Call, 1); ok {
			return Moment{next, 0}, ""
		}
		return from, "The bot is not asked again in this match."
	}
	if action == Into {
		return Moment{from.Call, from.Stop + 1}, ""
	}
	s.seek(from)
	depth := s.machine.Event().Depth
	if action == Out {
		depth--
	}
	s.run(callEnd, func(e vm.Event) bool {
		depth = min(depth, e.Depth)
		return e.Depth == depth || breakpoints.has(e.Line)
	})
	return s.now(), ""
}

func (s *Session) stepBack(from Moment) (Moment, string) {
	if from.Stop == 0 {
		if previous, ok := s.neighbour(from.Call, -1); ok {
			return s.endOf(previous), ""
		}
		return from, "This is the first line that the bot ever runs."
	}
	depth := int32(math.MaxInt32)
	if s.seek(from); !s.machine.Ended() {
		depth = s.machine.Event().Depth
	}
	to, _ := s.lastBefore(from, func(p passed) bool {
		depth = min(depth, p.lowestAfter)
		return p.depth <= depth
	})
	return to, ""
}

func (s *Session) runOn(from Moment, breakpoints lines) (Moment, string) {
	if breakpoints == nil {
		return s.endOf(from.Call), "There is no breakpoint, so this is the end of the move."
	}
	for at := from; s.exists(at.Call); at = (Moment{at.Call + 1, callStart}) {
		if s.seek(at); s.run(callEnd, func(e vm.Event) bool { return breakpoints.has(e.Line) }) {
			return s.now(), ""
		}
	}
	return from, "No breakpoint is reached later in the match."
}

func (s *Session) runBack(from Moment, breakpoints lines) (Moment, string) {
	if breakpoints == nil {
		return Moment{from.Call, 0}, "There is no breakpoint, so this is the start of the move."
	}
	for end := from; ; end = s.endOf(s.skipCallsWithout(breakpoints, end.Call-1)) {
		if at, found := s.lastBefore(end, func(p passed) bool { return breakpoints.has(p.line) }); found {
			return at, ""
		}
		if end.Call == 0 {
			return from, "No breakpoint was reached earlier in the match."
		}
	}
}

// skipCallsWithout goes back to the last call that reaches a breakpoint, where a call at a time would play
// the match again for each.
func (s *Session) skipCallsWithout(breakpoints lines, last int) int {
	for reach := 4; last > 0 && !s.isKept(last); reach *= 4 {
		first := max(0, last-reach)
		reached := first
		for s.playThrough(first); s.waiting < last && s.letGamePlayOn(); s.run(callEnd, nil) {
			if s.run(callEnd, func(e vm.Event) bool { return breakpoints.has(e.Line) }) {
				reached = s.current
			}
		}
		if last = reached; reached > first {
			break
		}
	}
	return last
}

// passed is a stop, and the least depth between it and the next.
type passed struct{ line, depth, lowestAfter int32 }

const mostPassedAtOnce = 1 << 19

// lastBefore offers a call's stops from a moment backwards, until one is accepted. It runs ever
// longer stretches, so the cost follows the distance. If none is, it gives the call's first stop.
func (s *Session) lastBefore(end Moment, accept func(passed) bool) (at Moment, found bool) {
	var stops []passed
	see := func(e vm.Event) bool {
		if last := len(stops) - 1; last >= 0 {
			stops[last].lowestAfter = min(stops[last].lowestAfter, e.Depth)
		}
		if e.Kind == vm.Stopped {
			stops = append(stops, passed{e.Line, e.Depth, math.MaxInt32})
		}
		return false
	}
	for span := int64(1024); end.Stop > 0; span = min(4*span, mostPassedAtOnce) {
		first := max(0, end.Stop-span)
		s.seek(Moment{end.Call, first - 1})
		stops = stops[:0]
		s.run(end.Stop-first+1, see)
		for i, p := range slices.Backward(stops[:end.Stop-first]) {
			if accept(p) {
				return Moment{end.Call, first + int64(i)}, true
			}
		}
		end.Stop = first
	}
	return end, false
}

// profile is where a call's steps went. A line has those of the library's methods that it calls, but not those of the student's.
type profile struct {
	stops        int64
	first, steps int64 // the machine's count at the start, and what the call adds
	lines        []LineSteps
}

// LineSteps is a line's part of a move.
type LineSteps struct {
	Line  int   `json:"line"`
	Steps int64 `json:"steps"`
}

func (s *Session) profileOf(index int) *profile {
	if known := s.calls[index].profile; known != nil {
		return known
	}
	s.seek(Moment{index, callStart})
	s.keep()
	m := s.machine
	p, byLine := &profile{first: m.Steps(), lines: []LineSteps{}}, []int64{0}
	line, counted := int32(0), p.first
	see := func(e vm.Event) bool {
		steps := m.Steps()
		byLine[line] += steps - counted
		if line, counted = e.Line, steps; int(line) >= len(byLine) {
			byLine = append(byLine, make([]int64, int(line)+1-len(byLine))...)
		}
		return false
	}
	s.run(callEnd, see)
	see(vm.Event{})
	p.stops, p.steps = m.Clock(), counted-p.first
	for line, steps := range byLine {
		if line > 0 && steps > 0 {
			p.lines = append(p.lines, LineSteps{line, steps})
		}
	}
	s.calls[index].profile = p
	return p
}
