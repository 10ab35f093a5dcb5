package main

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) {
	return 0, &os.PathError{Op: "write", Path: "/dev/stdout", Err: syscall.ENOSPC}
}

func TestOutputThatIsLostFailsTheCommand(t *testing.T) {
	for _, line := range []string{"rocket bots", "rocket league Simple Sniper", "digiwar tournament --demo-schools 2 --legs 1", "--version"} {
		var said bytes.Buffer
		if status := run(newSession(t.Context(), fullDisk{}, &said), strings.Fields(line)); status != refused || !strings.Contains(said.String(), "cannot write the output") {
			t.Errorf("%s: status %d, %q", line, status, &said)
		}
	}
}

func TestPatternsAreExpandedForShellsThatDoNot(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"NORTH.rar", "SOUTH.rar", "notes.txt"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got := expandPatterns([]string{"check", "*.rar", "*.zip", "[*"}); !slices.Equal(got, []string{"check", "NORTH.rar", "SOUTH.rar", "*.zip", "[*"}) {
		t.Errorf("got %q", got)
	}
}

func TestLongWorkSaysHowLongIsLeft(t *testing.T) {
	for total, want := range map[int64]string{11: ", about 1 second left", 130: ", about 2 minutes left", 18_000: ", about 5 hours left"} {
		if got := timeLeft(10*time.Second, 10, total); got != want {
			t.Errorf("10 of %d in 10 s gives %q", total, got)
		}
	}
}

func TestASeedIsTakenAsATableWritesIt(t *testing.T) {
	const duel = "rocket duel Wall-E Simple --trace --seed "
	plainly, grouped := botarena(strings.Fields(duel+"9007199254740991")...), botarena(strings.Fields(duel+"90071992_54740991")...)
	if plainly != grouped || grouped.status != succeeded {
		t.Errorf("got %+v", grouped)
	}
}
