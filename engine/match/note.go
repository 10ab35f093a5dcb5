package match

import (
	"fmt"
	"strings"
	"unicode"
)

// Note is something a side printed, or a fault of its own, on one turn.
type Note struct {
	Turn    int    `json:"turn"`
	Printed string `json:"printed,omitempty"`
	Fault   *Fault `json:"fault,omitempty"`
}

// FirstFault is the earliest of a side's notes that has a fault, or nil.
func FirstFault(notes []Note) *Note {
	for i := range notes {
		if notes[i].Fault != nil {
			return &notes[i]
		}
	}
	return nil
}

// FaultKind is why a side lost a shot or a move.
type FaultKind string

// The kinds of fault.
const (
	FaultException FaultKind = "exception" // its code threw
	FaultSteps     FaultKind = "steps"     // it thought for too long
	FaultMemory    FaultKind = "memory"    // it held too much
	FaultAnswer    FaultKind = "answer"    // its answer is not one that the rules allow
)

// Fault describes what went wrong, and where in the bot's source if it has one.
type Fault struct {
	Kind    FaultKind `json:"kind"`
	Message string    `json:"message"`
	File    string    `json:"file,omitempty"`
	Line    int       `json:"line,omitempty"`
	// Stack is innermost first, each entry like "Sniper.aim(Sniper.java:12)".
	Stack []string `json:"stack,omitempty"`
	// Hint is the likely cause or cure, where there is one.
	Hint string `json:"hint,omitempty"`
}

// A bot chooses the words of its faults, so they are cut to keep a record small.
const (
	maxMessage    = 300
	maxStackLines = 8
	maxStackLine  = 120
)

func (f Fault) bounded() Fault {
	f.Message = clip(f.Message, maxMessage)
	f.File = clip(f.File, maxStackLine)
	var stack []string
	for i, line := range f.Stack {
		if i == maxStackLines {
			stack = append(stack, fmt.Sprintf("… %d more", len(f.Stack)-i))
			break
		}
		stack = append(stack, clip(line, maxStackLine))
	}
	f.Stack = stack
	return f
}

// CheckNotes refuses notes that a match of so many turns cannot have left.
func CheckNotes(notes []Note, turns int) error {
	printed := 0
	for _, note := range notes {
		if note.Turn < 0 || note.Turn > turns {
			return fmt.Errorf("it has a note for turn %d of %d", note.Turn, turns)
		}
		printed += len(note.Printed)
	}
	if printed > 2*PrintLimit || len(notes) > 8*(turns+1) {
		return fmt.Errorf("it has more notes than %d turns can leave", turns)
	}
	return nil
}

// MaxName is the longest name of a bot, digimon or team, in characters.
const MaxName = 80

// CleanName makes any text fit to stand as a name on one line.
func CleanName(name string) string {
	words := strings.FieldsFunc(clip(name, MaxName), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
	if len(words) == 0 {
		return "Unnamed"
	}
	return strings.Join(words, " ")
}

// CheckName refuses a name that CleanName would change.
func CheckName(name string) error {
	if CleanName(name) != name {
		return fmt.Errorf("%.40q is not a usable name", name)
	}
	return nil
}

func clip(text string, limit int) string {
	runes := []rune(text[:min(len(text), 4*(limit+1))])
	if len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return string(runes)
}
