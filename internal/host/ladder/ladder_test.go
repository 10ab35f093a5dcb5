package ladder

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"botarena/internal/contest"
)

// class is a contest whose pairings take a minute if either name says so. Time is synctest's, so none of it really passes.
type class struct {
	mutex    sync.Mutex
	versions map[string]string
	results  map[contest.Pairing]bool
	full     bool
}

func (c *class) Waiting() (waiting []contest.Pairing, entries map[string]string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	ids := slices.Sorted(maps.Keys(c.versions))
	for i, a := range ids {
		for _, b := range ids[i+1:] {
			if p := (contest.Pairing{IDs: [2]string{a, b}, Stamp: c.versions[a] + c.versions[b]}); !c.results[p] {
				waiting = append(waiting, p)
			}
		}
	}
	return waiting, maps.Clone(c.versions)
}

func (*class) Job(p contest.Pairing) contest.Job { return contest.Job{Pairings: []contest.Pairing{p}} }

func (c *class) Take(played *contest.Played) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.full {
		return errors.New("the disk is full")
	}
	c.results[played.Results[0].Pairing] = true
	return nil
}

type player struct{}

func (player) Close() {}

func (player) Call(ctx context.Context, _ string, params, result any) error {
	pairing, takes := params.(contest.Job).Pairings[0], 50*time.Millisecond
	if strings.Contains(pairing.Stamp, "slow") {
		takes = time.Minute
	}
	select {
	case <-time.After(takes):
		result.(*contest.Played).Results = []contest.Result{{Pairing: pairing}}
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// withClass runs a ladder for ten ordinary entrants. handIn also lets so much time pass, and counts the pairings left.
func withClass(t *testing.T, test func(c *class, handIn func(id, version string, wait time.Duration) (ordinary, slow int))) {
	synctest.Test(t, func(t *testing.T) {
		c, l := &class{versions: map[string]string{}, results: map[contest.Pairing]bool{}}, New(func(error) {})
		for i := range 10 {
			c.versions[fmt.Sprint("m", i)] = fmt.Sprint("m", i)
		}
		go l.Run(t.Context(), 2, func() Player { return player{} })
		test(c, func(id, version string, wait time.Duration) (ordinary, slow int) {
			c.mutex.Lock()
			c.versions[id] = id + version
			c.mutex.Unlock()
			l.Refresh(c)
			time.Sleep(wait)
			waiting, _ := c.Waiting()
			for _, p := range waiting {
				if strings.Contains(p.Stamp, "slow") {
					slow++
				}
			}
			return len(waiting) - slow, slow
		})
	})
}

func TestSlowEntriesHoldUpNobodyElseAndAreFinishedInTheEnd(t *testing.T) {
	withClass(t, func(_ *class, handIn func(string, string, time.Duration) (int, int)) {
		if ordinary, slow := handIn("a", "slow", 5*time.Second); ordinary != 0 || slow != 10 {
			t.Errorf("%d ordinary and %d slow pairings wait", ordinary, slow)
		}
		handIn("b", "slow", 0)
		handIn("c", "slow", 0)
		if ordinary, _ := handIn("z", "new", 5*time.Second); ordinary != 0 {
			t.Errorf("%d of a newcomer's pairings wait", ordinary)
		}
		if ordinary, slow := handIn("z", "new", 40*time.Minute); ordinary+slow != 0 {
			t.Errorf("%d ordinary and %d slow pairings were never played", ordinary, slow)
		}
	})
}

func TestAMendedEntryIsQuickAgainAtOnce(t *testing.T) {
	withClass(t, func(_ *class, handIn func(string, string, time.Duration) (int, int)) {
		handIn("b", "slow", 0)
		handIn("a", "slow", 20*time.Second)
		if ordinary, slow := handIn("a", "mended", 3*time.Second); ordinary != 0 || slow != 11 {
			t.Errorf("%d ordinary and %d slow pairings wait", ordinary, slow)
		}
	})
}

func TestPairingsWaitOutAFullDisk(t *testing.T) {
	withClass(t, func(c *class, handIn func(string, string, time.Duration) (int, int)) {
		c.full = true
		if ordinary, _ := handIn("a", "1", time.Minute); ordinary != 55 {
			t.Errorf("%d pairings wait", ordinary)
		}
		c.mutex.Lock()
		c.full = false
		c.mutex.Unlock()
		if ordinary, _ := handIn("a", "1", time.Minute); ordinary != 0 {
			t.Errorf("%d pairings still wait", ordinary)
		}
	})
}
