// Package match holds what every game has in common: the seat from which a
// side plays, the notes it leaves, and the story told to spectators.
package match

import (
	"fmt"
	"strings"

	"botarena/engine/rng"
)

// Streams 0 and 1 of a match's seed belong to the two sides.
const (
	DiceStream = 2
	TossStream = 3
)

// PrintLimit is how many bytes of printed text one side keeps in a match.
const PrintLimit = 64 << 10

// Seat is all that a side can reach beyond the game's own view.
type Seat struct {
	// Random is this side's stream of the match's seed.
	Random rng.Stream
	// Shared is for whatever the bots of one side have in common, such as Java's
	// static fields. It starts each match as nil and the engine never reads it.
	Shared any
	// Turn is kept by the engine, and is 0 before the first.
	Turn int

	recording bool
	troubled  bool
	notes     []Note
	line      []byte // text printed on lineTurn that is not yet in notes
	lineTurn  int
	printed   int
}

// NewSeat seats side 0 or 1. Unless recording, notes are thrown away.
func NewSeat(seed rng.Seed, side int, recording bool) Seat {
	return Seat{Random: seed.Stream(uint64(side)), recording: recording}
}

// Recording tells a bot whether describing a fault is worth the work.
func (s *Seat) Recording() bool {
	s.troubled = true
	return s.recording
}

// Troubled is whether a record of the match may have a fault of this side's: it had one, or asked about describing one.
func (s *Seat) Troubled() bool { return s.troubled }

// Print keeps text under the current turn, up to PrintLimit.
func (s *Seat) Print(text string) {
	if !s.recording || s.printed > PrintLimit {
		return
	}
	if s.lineTurn != s.Turn {
		s.flush()
	}
	s.lineTurn = s.Turn
	room := PrintLimit - s.printed
	s.printed += len(text)
	s.line = append(s.line, text[:min(room, len(text))]...)
	if len(text) > room {
		s.line = fmt.Appendf(s.line, "\n[cut: a side may print %d KB in a match]\n", PrintLimit>>10)
	}
}

// Fault keeps a fault under the current turn.
func (s *Seat) Fault(fault Fault) {
	if s.Recording() {
		s.flush()
		fault = fault.bounded()
		s.notes = append(s.notes, Note{Turn: s.Turn, Fault: &fault})
	}
}

// Notes returns what was printed and what went wrong, in order.
func (s *Seat) Notes() []Note {
	s.flush()
	return append([]Note{}, s.notes...)
}

func (s *Seat) flush() {
	if len(s.line) > 0 {
		s.notes = append(s.notes, Note{Turn: s.lineTurn, Printed: strings.ToValidUTF8(string(s.line), "?")})
		s.line = s.line[:0]
	}
}
