package debug

import (
	"fmt"
	"math"
	"slices"

	"botarena/bots/java/internal/vm"
)

// write is when a cell was written, or what it holds was changed: after a stop, by a frame of some depth.
type write struct {
	Moment
	depth int32
	// made is set if nothing has written the cell since its object was made.
	made bool
	// until is later than Stop+1 if the change is known only to lie between the two.
	until int64
}

// watched is a cell, named so that it can be found in any run that has come to a given moment.
type watched struct {
	vm.Cell
	owner int   // its place in the vm.Heap; -1 for a register
	depth int32 // of a register's frame
}

// watchedWords is how much of what a cell holds is watched for changes.
const watchedWords = 1 << 18

func (s *Session) lastChange(at Moment, request Request) (Moment, string) {
	s.seek(at)
	s.keep()
	shown := s.variables(request.Frame, request.Open)
	i := slices.IndexFunc(shown.rows, func(r row) bool { return r.Path == request.Path && r.cell != nil })
	if s.current = -1; i < 0 {
		return at, "That value cannot be followed back."
	}
	variable := shown.rows[i]
	w := watched{Cell: *variable.cell, owner: -1, depth: shown.frame.Depth}
	if w.Owner != nil {
		if w.owner = slices.Index(s.machine.Heap().Objects, w.Owner); w.owner < 0 {
			return at, "That value cannot be followed back. Ask about what holds it."
		}
	}
	last, found := s.lastWrite(at, w)
	if found {
		last.Moment, found = s.lastBefore(Moment{last.Call, last.Stop + 1}, func(p passed) bool { return p.depth <= last.depth })
	}
	if !found {
		return at, fmt.Sprintf("None of the bot's lines has changed %s: it is as the game made it.", variable.expression)
	}
	s.seek(last.Moment)
	return last.Moment, last.inWords(s.machine.Event().Line, variable)
}

// longestQuoted keeps out of a note the preview of something large, which seldom shows the part that changed.
const longestQuoted = 60

func (w write) inWords(line int32, variable row) string {
	long := len(variable.Value) > longestQuoted
	switch {
	case w.made && long:
		return fmt.Sprintf("Line %d makes the place for %s. No later line writes it.", line, variable.expression)
	case w.made:
		return fmt.Sprintf("Line %d makes the place for %s, with the value %s. No later line writes it.", line, variable.expression, variable.Value)
	case long:
		return fmt.Sprintf("Line %d is about to change %s.", line, variable.expression)
	}
	return fmt.Sprintf("Line %d is about to make %s = %s", line, variable.expression, variable.Value)
}

// lastWrite searches ever longer stretches back from a moment. Each run makes objects of its own, so
// a stretch is run once to learn whether the owner is older than it, and again to watch that very object.
func (s *Session) lastWrite(end Moment, w watched) (last write, found bool) {
	span, growing := int64(2048), true
	for {
		start := Moment{end.Call, max(callStart, end.Stop-span)}
		s.seek(start)
		before, owner := s.snapshot(), w.owner
		if owner >= 0 {
			s.run(end.Stop-start.Stop, nil)
			w.Owner = s.machine.Heap().Objects[w.owner]
			if owner = slices.Index(before.Objects, w.Owner); owner < 0 {
				if span, growing = (end.Stop-start.Stop)/2, false; span == 0 {
					return write{Moment: start, depth: math.MaxInt32, made: true}, true
				}
				continue
			}
		}
		if last, found = s.lastWriteBetween(before, end.Stop, w); found {
			return last, true
		}
		if end, w.owner = start, owner; growing {
			span = min(4*span, callEnd)
		}
		if end.Stop == callStart {
			if end.Call == 0 || owner < 0 || owner >= before.Lasting {
				return last, false
			}
			previous := end.Call - 1
			if !s.isKept(previous) {
				previous, w.owner = s.skipQuietCalls(previous, w)
			}
			end = s.endOf(previous)
		}
	}
}

// skipQuietCalls goes back from the end of a call to the end of the last that writes the cell or makes its owner.
// A large heap leaves room for few checkpoints, and going a call at a time would play the match again for each.
func (s *Session) skipQuietCalls(last int, w watched) (call, owner int) {
	for reach, growing := 4, true; reach > 0 && last > 0; {
		first := max(0, last-reach)
		s.playThrough(first)
		older := s.machine.Heap().Objects
		for s.waiting < last && s.letGamePlayOn() {
			s.run(callEnd, nil)
		}
		if owner = slices.Index(older, s.machine.Heap().Objects[w.owner]); owner < 0 {
			reach, growing = (last-first)/2, false
			continue
		}
		s.playThrough(first)
		w.Owner, w.owner, call = s.machine.Heap().Objects[owner], owner, first
		for s.waiting < last && s.letGamePlayOn() {
			if _, found := s.watch(callEnd, w, callEnd); found {
				call, owner = s.current, slices.Index(s.machine.Heap().Objects, w.Owner)
			}
		}
		if call > first {
			return call, owner
		}
		if last = first; growing {
			reach *= 4
		}
	}
	return last, w.owner
}

func (s *Session) lastWriteBetween(start *checkpoint, end int64, w watched) (last write, found bool) {
	last.Stop, last.until = start.Stop, end
	for widest := int64(callEnd); ; widest = (last.until - last.Stop) / 8 {
		s.restore(start)
		s.run(last.Stop-start.Stop, nil)
		if last, found = s.watch(last.until, w, widest); !found || last.until <= last.Stop+1 {
			return last, found
		}
	}
}

// watch runs up to a stop. The student's assignments are events. What the library does shows only as a
// changed digest. That is taken less often of something large, and while nothing seems to touch the
// heap, but at most so many stops apart.
func (s *Session) watch(end int64, w watched, widest int64) (last write, found bool) {
	m := s.machine
	digest, words := m.Digest(m.Read(w.Cell), w.Kind, watchedWords)
	stop, polled, depth := m.Clock(), m.Clock(), int32(math.MaxInt32)
	touched := false
	note := func(after, until int64, depth int32) {
		last, found = write{Moment: Moment{s.current, after}, depth: depth, until: until}, true
	}
	poll := func(depth int32) {
		before := digest
		if digest, words = m.Digest(m.Read(w.Cell), w.Kind, watchedWords); digest != before {
			note(polled, stop+1, depth)
		}
		polled, touched = m.Clock(), false
		s.work += int64(words)
	}
	s.run(end-stop, func(e vm.Event) bool {
		stride := min(int64(words/32), widest)
		var wrote vm.Cell
		if e.Kind == vm.Stored {
			wrote = m.Wrote()
		}
		// A digest leaves out the bot itself.
		touched = touched || e.Kind == vm.Entered || e.Kind == vm.Returned || wrote.Owner != nil && wrote.Owner != m.Receiver()
		switch {
		case !touched && widest > 1 && m.Clock() < polled+widest:
		case stride > 1 && (e.Kind != vm.Stopped || m.Clock() < polled+stride):
		case e.Kind == vm.Stored || e.Kind == vm.Returned:
			poll(e.Depth)
		default:
			poll(min(depth, e.Depth))
		}
		switch {
		case e.Kind == vm.Stored && wrote == w.Cell:
			note(stop, stop+1, e.Depth)
			digest, words = m.Digest(m.Read(w.Cell), w.Kind, watchedWords)
			polled = stop
		case e.Kind == vm.Entered && w.owner < 0 && e.Depth == w.depth:
			note(stop, stop+1, e.Depth-1) // a parameter, unless it is written later
			digest, words = m.Digest(m.Read(w.Cell), w.Kind, watchedWords)
			polled = stop
		}
		stop, depth = m.Clock(), e.Depth
		return false
	})
	if !m.Ended() {
		stop--
	}
	poll(depth)
	return last, found
}
