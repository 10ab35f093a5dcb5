package debug

import (
	"iter"
	"math"
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
	"botarena/engine/rng"
)

// Moment is a place in a match: one of the game's calls of the bot, and one of the stops in that call.
// After a call's last stop comes one more moment, its end.
type Moment struct {
	Call int   `json:"call"`
	Stop int64 `json:"stop"`
}

// The stops before a call has begun, and at or past its end.
const (
	callStart = -1
	callEnd   = math.MaxInt64 / 8
)

// Replay plays the match from its start, and hands over the bot's machine as soon as that is made.
type Replay func(attach func(*vm.Machine, *match.Seat)) error

type call struct {
	turn    int
	method  *ir.Method
	stops   int64 // callEnd until it has been run to its end
	profile *profile
}

// timeline brings the machine to any moment. Within a call it goes back by restoring a checkpoint
// and running on from there. Only the game can lead from one call to the next, so for an earlier
// call that has no checkpoint it plays the match again.
type timeline struct {
	replay Replay
	calls  []call
	whole  bool // calls has all of the match's

	nextCall func() (*ir.Method, bool)
	abandon  func()
	waiting  int // the call in which the game waits for the bot
	machine  *vm.Machine
	seat     *match.Seat
	current  int // the call that the machine is in, or -1 if its state is of no use

	checkpoints []*checkpoint
	heapSize    int // of the latest checkpoint
	aim         int // the turn that is wanted

	pace func(Progress) bool
	work int64
}

type checkpoint struct {
	Moment
	*vm.Snapshot
	random rng.Stream
}

// All but the newest two checkpoints stay within these.
const (
	checkpointBytes = 96 << 20
	mostCheckpoints = 1000
)

// Work is counted in stops that are run past, and progress is reported after so much of it.
const (
	workPerReport   = 1 << 21
	workPerSeenStop = 16
	bytesPerWork    = 8
)

// What unwinds the game, and a request.
type (
	abandoned struct{}
	stopped   struct{ err error }
)

func (t *timeline) now() Moment { return Moment{t.current, t.machine.Clock()} }

func (t *timeline) close() {
	if t.abandon != nil {
		t.abandon()
	}
	t.nextCall, t.abandon, t.checkpoints, t.current = nil, nil, nil, -1
}

func (t *timeline) restart() {
	t.close()
	t.waiting = -1
	t.nextCall, t.abandon = iter.Pull(func(yield func(*ir.Method) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(cause)
			}
		}()
		err := t.replay(func(m *vm.Machine, seat *match.Seat) {
			t.machine, t.seat = m, seat
			m.Attach(func(called *ir.Method) {
				if !yield(called) {
					panic(abandoned{})
				}
			})
		})
		if err != nil {
			panic(stopped{err})
		}
	})
}

// exists reports whether the match has a call, playing on as far as it must to know.
func (t *timeline) exists(index int) bool {
	return index >= 0 && (index < len(t.calls) || !t.whole && t.approach(Moment{index, callStart}))
}

// seek goes to a moment of a call that exists, or to the call's end if that comes first.
func (t *timeline) seek(to Moment) {
	t.aim = t.calls[to.Call].turn
	t.approach(to)
	for !t.machine.Ended() && t.machine.Clock() < to.Stop {
		// Checkpoints at half, a quarter and so on of the way back make further steps back cheap.
		gap := min(to.Stop, t.calls[to.Call].stops) - t.machine.Clock()
		if gap < max(8192, int64(t.heapSize/4)) || gap > callEnd/2 {
			t.run(gap, nil)
			return
		}
		t.run(gap/2, nil)
		t.keep()
	}
}

// approach puts the machine in a moment's call, as near before the moment as it cheaply can.
func (t *timeline) approach(to Moment) (exists bool) {
	if t.restoreFor(to) {
		return true
	}
	if t.nextCall == nil || to.Call <= t.waiting || t.waiting >= 0 && !t.restoreFor(Moment{t.waiting, callEnd}) {
		t.restart()
	}
	for t.waiting < to.Call {
		if t.waiting >= 0 {
			t.run(callEnd, nil)
		}
		if !t.letGamePlayOn() {
			return false
		}
		// With a large heap, only the calls just before the wanted one get a checkpoint.
		if (t.aim-t.seat.Turn-2)*t.heapSize < checkpointBytes/2 {
			t.keep()
		}
	}
	return true
}

func (t *timeline) letGamePlayOn() bool {
	t.current = -1
	method, more := t.nextCall()
	if !more {
		t.whole = true
		return false
	}
	t.waiting++
	if t.current = t.waiting; t.current == len(t.calls) {
		t.calls = append(t.calls, call{turn: t.seat.Turn, method: method, stops: callEnd})
	}
	return true
}

// isKept reports whether a call can be run again without the match being played again.
func (t *timeline) isKept(index int) bool {
	return slices.ContainsFunc(t.checkpoints, func(c *checkpoint) bool { return c.Moment == Moment{index, callStart} })
}

// playThrough plays the match again to the end of a call. From there letGamePlayOn leads on with the same objects.
func (t *timeline) playThrough(index int) {
	t.restart()
	for t.waiting < index && t.letGamePlayOn() {
		t.run(callEnd, nil)
	}
}

func (t *timeline) restoreFor(to Moment) bool {
	var best *checkpoint
	for _, c := range t.checkpoints {
		if c.Call == to.Call && c.Stop <= to.Stop && (best == nil || c.Stop > best.Stop) {
			best = c
		}
	}
	if t.current == to.Call && t.machine.Clock() <= to.Stop && (best == nil || best.Stop <= t.machine.Clock()) {
		return true
	}
	if best != nil {
		t.restore(best)
	}
	return best != nil
}

func (t *timeline) snapshot() *checkpoint {
	c := &checkpoint{t.now(), t.machine.Snapshot(), t.seat.Random}
	t.heapSize = c.Size()
	t.work += int64(t.heapSize / bytesPerWork)
	return c
}

func (t *timeline) restore(c *checkpoint) {
	t.machine.Restore(c.Snapshot)
	t.seat.Random, t.current = c.random, c.Call
	t.work += int64(c.Size() / bytesPerWork)
}

// keep makes sure of a checkpoint at the present moment, dropping the furthest if there are too many.
func (t *timeline) keep() {
	now := t.now()
	if slices.ContainsFunc(t.checkpoints, func(c *checkpoint) bool { return c.Moment == now }) {
		return
	}
	t.checkpoints = append(t.checkpoints, t.snapshot())
	distance := func(c *checkpoint) int64 {
		if c.Moment == (Moment{now.Call, callStart}) {
			return 0 // without it, going back means playing the match again
		}
		return int64(max(c.Call-now.Call, now.Call-c.Call))<<40 + max(c.Stop-now.Stop, now.Stop-c.Stop)
	}
	for len(t.checkpoints) > 2 {
		bytes, furthest := 0, 0
		for i, c := range t.checkpoints {
			if bytes += c.Size(); distance(c) > distance(t.checkpoints[furthest]) {
				furthest = i
			}
		}
		if bytes <= checkpointBytes && len(t.checkpoints) <= mostCheckpoints {
			return
		}
		t.checkpoints = slices.Delete(t.checkpoints, furthest, furthest+1)
	}
}

// run is vm.Machine.Run, with progress. It reports whether see paused the machine.
func (t *timeline) run(stops int64, see func(vm.Event) bool) (paused bool) {
	m, cost, watch := t.machine, int64(1), see
	if see != nil {
		cost, watch = workPerSeenStop, func(e vm.Event) bool {
			paused = see(e) && e.Kind == vm.Stopped
			return paused
		}
	}
	for until := m.Clock() + stops; !paused && !m.Ended() && m.Clock() < until; {
		if t.work >= workPerReport {
			if t.work = 0; !t.pace(Progress{Turn: t.calls[t.current].turn, Stop: m.Clock() + 1}) {
				panic(stopped{ErrCancelled})
			}
		}
		clock, steps := m.Clock(), m.Steps()
		m.Run(min(until-clock, workPerReport/cost/2), watch)
		t.work += (m.Clock()-clock)*cost + m.Steps() - steps
	}
	if m.Ended() {
		t.calls[t.current].stops = m.Clock()
	}
	return paused
}

// endOf is the last moment of a call.
func (t *timeline) endOf(index int) Moment {
	if t.calls[index].stops == callEnd {
		t.seek(Moment{index, callEnd})
	}
	return Moment{index, t.calls[index].stops}
}

// hasStops reports whether a call runs any of the student's lines.
func (t *timeline) hasStops(index int) bool {
	if t.calls[index].stops == callEnd {
		t.seek(Moment{index, 0})
	}
	return t.calls[index].stops > 0
}

// neighbour is the nearest call with stops, after a call (1) or before it (-1).
func (t *timeline) neighbour(index, direction int) (found int, ok bool) {
	for index += direction; t.exists(index); index += direction {
		if t.hasStops(index) {
			return index, true
		}
	}
	return 0, false
}
