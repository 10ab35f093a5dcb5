package match

import (
	"fmt"
	"strings"
)

// Story is a match in words, the same for the page and the terminal.
type Story struct {
	// Sides always differ, even when a bot meets itself.
	Sides [2]string `json:"sides"`
	// Turns starts with turn 0, the position before the first.
	Turns []Chapter `json:"turns"`
	// TurnSeconds is how long a turn lasts on screen at normal speed.
	TurnSeconds float64 `json:"turnSeconds"`
	// Winner is nil for a tie.
	Winner   *int   `json:"winner"`
	Headline string `json:"headline"`
	Reason   string `json:"reason"`
}

// Chapter is one turn of a Story.
type Chapter struct {
	Lines []Line `json:"lines"`
	// Commentary is one sentence on the latest thing worth saying.
	Commentary string `json:"commentary"`
	// Key is set on a turn that a spectator would want to jump to.
	Key *Line `json:"key,omitempty"`
	// Board is the position as monospaced text.
	Board string `json:"board"`
}

// Line is one event in words.
type Line struct {
	// Side is 0, 1 or Nobody.
	Side int `json:"side"`
	// Kind is a game's own word for the event, or "print" or "fault".
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Detail is the arithmetic behind the event, or a fault's stack.
	Detail string `json:"detail,omitempty"`
	Fault  *Fault `json:"fault,omitempty"`
}

// Nobody is the side of an event that belongs to neither.
const Nobody = -1

// NewStory starts the story of a match of so many turns. Seats tell sides of
// the same name apart.
func NewStory(names, seats [2]string, turns int) Story {
	story := Story{Sides: names, Turns: make([]Chapter, turns+1)}
	if names[0] == names[1] {
		for side := range names {
			story.Sides[side] = fmt.Sprintf("%s (%s)", names[side], seats[side])
		}
	}
	for turn := range story.Turns {
		story.Turns[turn].Lines = []Line{}
	}
	return story
}

// Add appends a line to the chapter.
func (c *Chapter) Add(side int, kind, format string, args ...any) *Line {
	c.Lines = append(c.Lines, Line{Side: side, Kind: kind, Text: fmt.Sprintf(format, args...)})
	return &c.Lines[len(c.Lines)-1]
}

// MarkKey makes a line the turn's key moment, or a part of it.
func (c *Chapter) MarkKey(line *Line) {
	if c.Key == nil {
		c.Key = &Line{Side: line.Side, Kind: line.Kind, Text: line.Text}
		return
	}
	c.Key.Text += " " + line.Text
	if c.Key.Side != line.Side {
		c.Key.Side = Nobody
	}
}

// AddNotes puts a side's printed text and faults under their turns.
func (s *Story) AddNotes(side int, notes []Note) {
	for _, note := range notes {
		chapter := &s.Turns[note.Turn]
		if note.Printed != "" {
			chapter.Add(side, "print", "%s", strings.TrimRight(note.Printed, "\r\n"))
		}
		if note.Fault != nil {
			line := chapter.Add(side, "fault", "%s: %s", Isolate(s.Sides[side]), note.Fault.Message)
			line.Detail, line.Fault = strings.Join(note.Fault.Stack, "\n"), note.Fault
		}
	}
}

// Count writes "1 slot" or "2 slots".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
