package event

import (
	"fmt"
	"iter"
	"reflect"
)

// Checked is a fight that has been played again from the schools' files.
type Checked struct {
	Fight   string `json:"fight"`
	Verdict string `json:"verdict"`
	// Standing is "stands", "undone" or "not shown yet".
	Standing string `json:"standing"`
	// Problem is empty if every move came out as stored.
	Problem string `json:"problem"`
}

// Fights counts what Check goes through.
func (e *Event) Fights() int { return len(e.fought) }

// Check plays every fight again, even those undone, one at a time.
func (e *Event) Check(load Loader) iter.Seq[Checked] {
	return func(yield func(Checked) bool) {
		for _, f := range e.fought {
			checked := Checked{Fight: describe(f.bout), Verdict: verdict(f.bout, f.result), Standing: "stands", Problem: f.disagreement(load)}
			if f.undone {
				checked.Standing = "undone"
			} else if f == e.pending {
				checked.Standing, checked.Verdict = "not shown yet", "sealed"
			}
			if !yield(checked) {
				return
			}
		}
	}
}

func (f *fight) disagreement(load Loader) string {
	again, err := f.matchup().Play(load)
	if err != nil {
		return err.Error()
	}
	stored := f.result.Moves
	if again.Moves == stored && reflect.DeepEqual(again.Outcome, f.result.Outcome) {
		return ""
	}
	same := 0
	for same < min(len(stored), len(again.Moves)) && stored[same] == again.Moves[same] {
		same++
	}
	return fmt.Sprintf("the digimons play it differently from turn %d", same+1)
}
