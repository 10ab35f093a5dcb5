// Package ladder plays every contest's waiting pairings, in two lanes. A pairing that
// overruns the quick lane is stopped and starts again in the slow one, so a slow bot holds
// up only other slow bots. The lane decides when a result comes, and never what it is.
package ladder

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"botarena/internal/contest"
)

// Contest is one whose pairings are to be played. It is safe for concurrent use.
type Contest interface {
	// Waiting also gives each entrant a name that changes with its entry.
	Waiting() (pairings []contest.Pairing, entries map[string]string)
	Job(contest.Pairing) contest.Job
	Take(*contest.Played) error
}

// Player plays one job at a time.
type Player interface {
	Call(ctx context.Context, method string, params, result any) error
	Close()
}

// Ladder is safe for concurrent use.
type Ladder struct {
	// Slice is how long a pairing of the usual length may take in the quick lane.
	Slice time.Duration
	// Pause follows a failure, such as a full disk.
	Pause  time.Duration
	Failed func(error)

	mutex   sync.Mutex
	changed *sync.Cond
	queues  []*queue
}

// New plays nothing until Run.
func New(failed func(error)) *Ladder {
	l := &Ladder{Slice: 2 * time.Second, Pause: 5 * time.Second, Failed: failed}
	l.changed = sync.NewCond(&l.mutex)
	return l
}

// Refresh is to follow any step that may change which pairings wait.
func (l *Ladder) Refresh(c Contest) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	at := slices.IndexFunc(l.queues, func(q *queue) bool { return q.Contest == c })
	if at < 0 {
		at, l.queues = len(l.queues), append(l.queues, newQueue(c))
	}
	if l.queues[at].refresh(); l.queues[at].entries == nil {
		l.queues = slices.Delete(l.queues, at, at+1)
	}
	l.changed.Broadcast()
}

// Run has a player in the quick lane for each core, and one fewer in the slow lane, until ctx ends.
func (l *Ladder) Run(ctx context.Context, cores int, newPlayer func() Player) {
	context.AfterFunc(ctx, func() {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.changed.Broadcast()
	})
	cores = max(cores, 2)
	var players sync.WaitGroup
	for i := range 2*cores - 1 {
		players.Go(func() {
			player := newPlayer()
			defer player.Close()
			for ctx.Err() == nil {
				l.playNext(ctx, player, i >= cores)
			}
		})
	}
	players.Wait()
}

// next waits for a task, and takes the contests in turn.
func (l *Ladder) next(ctx context.Context, slow bool, stop context.CancelFunc) (task, bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for ; ctx.Err() == nil; l.changed.Wait() {
		for i, q := range l.queues {
			if taken, found := q.take(slow); found {
				q.running[taken.pairing] = stop
				l.queues = append(slices.Delete(l.queues, i, i+1), q)
				return taken, true
			}
		}
	}
	return task{}, false
}

func (l *Ladder) playNext(ctx context.Context, player Player, slow bool) {
	wanted, stop := context.WithCancel(ctx)
	defer stop()
	taken, found := l.next(ctx, slow, stop)
	if !found {
		return
	}
	job := taken.queue.Job(taken.pairing)
	slice, cancel := context.WithTimeout(wanted, l.Slice*time.Duration(max(1, job.Setup.Duels/contest.DefaultDuels)))
	defer cancel()
	allowed := slice
	if slow {
		allowed = wanted
	}
	var played contest.Played
	err := player.Call(allowed, "play", job, &played)
	overran := errors.Is(slice.Err(), context.DeadlineExceeded)
	if err == nil {
		err = taken.queue.Take(&played)
	}
	if err != nil && allowed.Err() == nil {
		l.Failed(err)
		// What failed goes to the slow lane, and waits there before each try.
		if overran = true; slow {
			select {
			case <-time.After(l.Pause):
			case <-wanted.Done():
			}
		}
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	taken.end(err == nil, overran)
	l.changed.Broadcast()
}
