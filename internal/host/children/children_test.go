package children

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"testing"

	"botarena/internal/refusal"
)

// TestMain lets the test binary be a child that answers with its process's number, or crashes, or hangs.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "as-child" {
		os.Exit(m.Run())
	}
	for asked, in := new(question), json.NewDecoder(os.Stdin); in.Decode(asked) == nil && asked.Method != "crash"; {
		if asked.Method == "hang" {
			_, _ = io.ReadAll(os.Stdin)
		}
		_ = json.NewEncoder(os.Stdout).Encode(answerOf(json.Marshal(os.Getpid())))
	}
}

func spawn() *exec.Cmd { return exec.Command(os.Args[0], "as-child") }

func TestAChildIsKeptUntilItCrashesOrIsNoLongerWanted(t *testing.T) {
	child := New(spawn)
	defer child.Close()
	pids := map[int]bool{}
	unwanted, cancel := context.WithCancel(t.Context())
	cancel()
	for _, trouble := range []func() bool{
		func() bool { return refusal.CodeOf(child.Call(t.Context(), "crash", nil, nil)) == "unavailable" },
		func() bool { return errors.Is(child.Call(unwanted, "hang", nil, nil), context.Canceled) },
		func() bool { return true },
	} {
		for range 2 {
			var pid int
			if err := child.Call(t.Context(), "pid", nil, &pid); err != nil {
				t.Fatal(err)
			}
			pids[pid] = true
		}
		if !trouble() {
			t.Error("the trouble was not reported")
		}
	}
	if len(pids) != 3 {
		t.Errorf("the processes were %v", pids)
	}
}

func TestAFullQueueRefusesAtOnce(t *testing.T) {
	pool := NewPool(spawn, 1)
	defer pool.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	answers := make(chan error, MaxWaiting+2)
	for range cap(answers) {
		go func() { answers <- pool.Call(ctx, "hang", nil, nil) }()
	}
	if err := <-answers; refusal.CodeOf(err) != "busy" {
		t.Errorf("one too many gets %v", err)
	}
	cancel()
	for range MaxWaiting + 1 {
		if err := <-answers; !errors.Is(err, context.Canceled) {
			t.Fatalf("one that waited gets %v", err)
		}
	}
}
