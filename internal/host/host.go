// Package host holds contests for a class or a hall, over HTTP. It is a door to the same
// contests that a browser keeps, and adds keys, storage, limits and the live stream.
package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"botarena/internal/contest"
	"botarena/internal/host/children"
	"botarena/internal/host/ladder"
	"botarena/internal/host/store"
	"botarena/internal/refusal"
	"botarena/internal/service"
)

// Config is what a host is handed.
type Config struct {
	Folder string
	// Service has the games, the clock and chance.
	Service *service.Service
	Spawn   children.Spawn
	// Site serves the page. It may be nil.
	Site http.Handler
	// Addresses are the URLs that others can use. They may change while it runs.
	Addresses func() []string
	// Warn is told what goes wrong when nobody is asking.
	Warn func(error)
}

// Host is an http.Handler.
type Host struct {
	http.Handler
	Config
	// OrganiserKey has every right.
	OrganiserKey string

	store  *store.Store
	ladder *ladder.Ladder
	// Each kind of work has children of its own, so that no spectator holds up a hand-in, nor a hand-in a fight.
	checkers, recorders, referees *children.Pool
	records                       *lru.Cache[[32]byte, string]
	limits                        *limits
	bodies                        *semaphore.Weighted
	listeners, reached            atomic.Int64

	// closing ends when Close is called, and work counts what it waits for.
	closing context.Context
	stop    context.CancelFunc
	work    sync.WaitGroup

	mutex sync.Mutex
	rooms []*room
}

// Open takes up the folder's contests where they were left.
func Open(config Config) (*Host, error) {
	stored, err := store.Open(config.Folder)
	if err != nil {
		return nil, err
	}
	key, keyErr := organiserKey(config.Folder)
	saved, err := stored.Load()
	if err = cmp.Or(keyErr, err); err != nil {
		return nil, errors.Join(err, stored.Close())
	}
	const recordsKept = 128
	records, _ := lru.New[[32]byte, string](recordsKept) // fails only for a size under 1
	h := &Host{
		Config: config, OrganiserKey: key, store: stored, ladder: ladder.New(config.Warn),
		checkers: children.NewPool(config.Spawn, 2), recorders: children.NewPool(config.Spawn, 2), referees: children.NewPool(config.Spawn, 1),
		records: records, limits: newLimits(), bodies: semaphore.NewWeighted(maxBodyBytesAtOnce),
	}
	h.closing, h.stop = context.WithCancel(context.Background())
	h.Handler = h.handler()
	for _, one := range saved {
		resumed, err := contest.Resume(h.Service.Games, one.Lines)
		if err != nil {
			h.Warn(fmt.Errorf("contest %s is left as it is, and not served: %w", one.Code, err))
			continue
		}
		h.rooms = append(h.rooms, newRoom(h, one, resumed))
		h.ladder.Refresh(h.rooms[len(h.rooms)-1])
	}
	const mostCores = 8
	h.work.Go(func() {
		h.ladder.Run(h.closing, min(runtime.GOMAXPROCS(0), mostCores), func() ladder.Player { return children.New(h.Spawn) })
	})
	return h, nil
}

// Close ends the streams and the children. Whatever was acknowledged is on disk already.
func (h *Host) Close() error {
	h.stop()
	h.work.Wait()
	for _, pool := range []*children.Pool{h.checkers, h.recorders, h.referees} {
		pool.Close()
	}
	return h.store.Close()
}

func (h *Host) allRooms() []*room {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.rooms)
}

func (h *Host) room(code string) (*room, error) {
	for _, r := range h.allRooms() {
		if strings.EqualFold(r.Code, code) {
			return r, nil
		}
	}
	return nil, refusal.New(contest.NotFound, "this host has no contest with the code %.20q", code)
}

// add stores a new contest, unless the same request has made one already.
func (h *Host) add(made *contest.Contest, request string) (*room, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if at := slices.IndexFunc(h.rooms, func(r *room) bool { return r.Request == request }); request != "" && at >= 0 {
		return h.rooms[at], nil
	}
	code := newCode()
	for slices.ContainsFunc(h.rooms, func(r *room) bool { return r.Code == code }) {
		code = newCode()
	}
	if err := h.write(append([]store.Change{store.Contest(code, request)}, store.Steps(code, made.Lines(), 0)...)...); err != nil {
		return nil, err
	}
	h.rooms = append(h.rooms, newRoom(h, store.Blank(code, request), made))
	return h.rooms[len(h.rooms)-1], nil
}

func (h *Host) remove(gone *room) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.rooms = slices.DeleteFunc(h.rooms, func(r *room) bool { return r == gone })
}

func (h *Host) write(changes ...store.Change) error {
	if err := h.store.Write(changes...); err != nil {
		return refusal.New("storage", "the host could not save this, so it has not been done: %w", err)
	}
	return nil
}

// codeLetters leave out look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and with the vowels, words.
const codeLetters = "3479CDFHJKMNPRTWXY"

func newCode() string {
	var code []rune
	for len(code) < 6 {
		var random [1]byte
		if _, _ = rand.Read(random[:]); int(random[0]) < len(codeLetters) { // documented never to fail
			code = append(code, rune(codeLetters[random[0]]))
		}
	}
	return string(code)
}
