package host

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"botarena/internal/contest"
	"botarena/internal/host/store"
	"botarena/internal/refusal"
)

// room is one contest on the host. Its mutex guards all of it but the Code and the Request.
type room struct {
	host *Host
	*store.Saved

	mutex   sync.Mutex
	contest *contest.Contest
	deleted bool
	onAir   *onAir
	// revision grows with every change, also across restarts. changed is closed and replaced at each.
	revision int64
	changed  chan struct{}
	// told is the public state as it was last sent, or nil after a change.
	told *told
	// handingIn has a turn for each entrant, so that its versions keep their order.
	handingIn map[string]chan struct{}
}

func newRoom(h *Host, saved *store.Saved, opened *contest.Contest) *room {
	saved.Lines = opened.Lines()
	return &room{
		host: h, Saved: saved, contest: opened,
		revision: h.Service.Now().UnixMicro(), changed: make(chan struct{}), handingIn: map[string]chan struct{}{},
	}
}

var errDeleted = refusal.New(contest.NotFound, "this contest has been deleted")

// locked does some work on the contest as it stands.
func locked[Answer any](r *room, work func(*contest.Contest) (Answer, error)) (nothing Answer, _ error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.deleted {
		return nothing, errDeleted
	}
	return work(r.contest)
}

// changing is locked for work that takes steps, and has the ladder look again afterwards.
func changing[Answer any](r *room, work func(*contest.Contest) (Answer, error)) (Answer, error) {
	defer r.host.ladder.Refresh(r)
	return locked(r, work)
}

// do takes a step and stores it. The caller holds the lock.
func (r *room) do(at time.Time, action contest.Action) error {
	if _, err := r.contest.Do(at, action); err != nil {
		return err
	}
	return r.save()
}

// save stores the steps that have been taken, with whatever belongs to them. If it cannot, they are taken back.
func (r *room) save(also ...store.Change) error {
	changes := append(store.Steps(r.Code, r.contest.Lines(), len(r.Lines)), also...)
	if len(changes) == 0 {
		return nil
	}
	err := r.host.write(changes...)
	if err == nil {
		r.Lines = r.contest.Lines()
		r.announce()
		return nil
	}
	if len(r.contest.Lines()) > len(r.Lines) {
		restored, failed := contest.Resume(r.host.Service.Games, r.Lines)
		if r.deleted, err = failed != nil, errors.Join(err, failed); failed == nil {
			r.contest = restored
		}
	}
	return err
}

func (r *room) announce() {
	close(r.changed)
	r.revision, r.changed, r.told = r.revision+1, make(chan struct{}), nil
}

// Waiting, Job and Take are for the ladder.

func (r *room) Waiting() (waiting []contest.Pairing, entries map[string]string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.deleted || r.contest.Event() != nil {
		return nil, nil
	}
	standings, _ := r.contest.Standings(contest.Organiser, contest.Live) // which the organiser is never refused
	entries = map[string]string{}
	for _, row := range standings.Table {
		entries[row.ID] = fmt.Sprint(row.ID, "/", row.Version)
	}
	return r.contest.Waiting(), entries
}

func (r *room) Job(pairing contest.Pairing) contest.Job {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.contest.Job([]contest.Pairing{pairing})
}

func (r *room) Take(played *contest.Played) error {
	_, err := locked(r, func(*contest.Contest) (none, error) { return none{}, r.do(r.host.Service.Now(), played) })
	return err
}
