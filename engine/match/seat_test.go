package match

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestNotesKeepTheirTurnAndOrder(t *testing.T) {
	seat := NewSeat(1, 0, true)
	seat.Turn = 1
	seat.Print("a")
	seat.Print("b\n")
	seat.Fault(Fault{Kind: FaultException, Message: "boom"})
	seat.Turn = 3
	seat.Print("c")
	want := []Note{{Turn: 1, Printed: "ab\n"}, {Turn: 1, Fault: &Fault{Kind: FaultException, Message: "boom"}}, {Turn: 3, Printed: "c"}}
	if diff := cmp.Diff(want, seat.Notes()); diff != "" {
		t.Error(diff)
	}
}

func TestPrintingIsCutJustOverTheLimit(t *testing.T) {
	seat := NewSeat(1, 0, true)
	seat.Print(strings.Repeat("x", PrintLimit))
	seat.Turn++
	seat.Print("y")
	seat.Print("z")
	notes := seat.Notes()
	if len(notes) != 2 || len(notes[0].Printed) != PrintLimit || notes[1].Printed != "\n[cut: a side may print 64 KB in a match]\n" {
		t.Errorf("%d notes, the last %q", len(notes), notes[len(notes)-1].Printed)
	}
}

func TestAFaultOfAnySizeStaysSmall(t *testing.T) {
	seat := NewSeat(1, 0, true)
	seat.Fault(Fault{Message: strings.Repeat("é", 1<<20), Stack: make([]string, 1000)})
	fault := seat.Notes()[0].Fault
	if utf8.RuneCountInString(fault.Message) != maxMessage || len(fault.Stack) != maxStackLines+1 {
		t.Errorf("kept %d bytes and %d frames", len(fault.Message), len(fault.Stack))
	}
}

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{"": "Unnamed", " 3  Shot\n": "3 Shot", "a\x1b[2Jb": "a [2Jb", "Peña <b>": "Peña <b>", "a\u202eb": "a b"} {
		if got := CleanName(name); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", name, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		if err := CheckName(CleanName(string(rapid.SliceOfN(rapid.Byte(), 0, 400).Draw(t, "name")))); err != nil {
			t.Fatal(err)
		}
	})
}
