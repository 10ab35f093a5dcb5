package seer

import (
	"math/bits"

	"botarena/engine/rocket"
)

// horizon is how many turns ahead a seer looks. Turn 1 is the one on which it fires.
const horizon = 22

// futures is a set of the 64 guessed futures, one to a bit, so that all are played at once.
type futures uint64

const (
	allFutures  = ^futures(0)
	futureCount = 64
)

func (f futures) count() int32 { return int32(bits.OnesCount64(uint64(f))) }

// flight is one way in which a rocket may fly, and the futures in which it does.
type flight struct {
	in futures
	// path is filled in from turn start to turn end, and at start-1 for a rocket already in the air.
	path       [horizon + 3]tile
	start, end int
	spent, own bool
}

func (f *flight) add(t tile) { f.end++; f.path[f.end] = t }
func (f *flight) last() tile { return f.path[f.end] }

type timeline[T any] [horizon + burnTurns + 2][256]T

// forecast is what will happen if the seer never fires again.
type forecast struct {
	flights        []flight
	flying         []*flight
	taken, burning timeline[futures]
	// threat is what stopping the enemy's rockets on a tile would save, less the cost of stopping its own.
	threat timeline[int32]
	// doomed is where a rocket already fired destroys each enemy slot.
	doomed [rocket.Slots]futures
	worth  timeline[int32]
}

func (f *forecast) make(s *seer) {
	f.flights, f.doomed = f.flights[:0], [rocket.Slots]futures{}
	f.taken, f.burning, f.threat = timeline[futures]{}, timeline[futures]{}, timeline[int32]{}
	f.addFires(s)
	f.addOwnRockets(&s.board)
	g := newGuesser(s)
	f.addEnemyRockets(g)
	f.play()
	f.weighHits(s, g.hunches())
}

func (f *forecast) addFires(s *seer) {
	b := &s.board
	for _, t := range field {
		if b.marks[t] != rocket.Explosion {
			continue
		}
		in := allFutures
		for turn := b.turn + 1; turn <= b.fires[t].atMost; turn++ {
			if turn == max(b.fires[t].atLeast, b.turn)+1 {
				in = futures(s.random.Uint64())
			}
			f.burning[turn-b.turn][t] = in
		}
	}
}

func (f *forecast) addOwnRockets(b *tracker) {
	for _, r := range b.own {
		ahead := r.path[b.turn-r.fired:]
		own := flight{in: allFutures, start: 1, end: len(ahead) - 1, spent: onField[ahead[len(ahead)-1]], own: true}
		copy(own.path[:], ahead)
		f.flights = append(f.flights, own)
	}
}

func (f *forecast) addEnemyRockets(g guesser) {
	s := g.seer
	// Each rocket gets so many guesses, which share the futures out between them.
	guess := func(guesses, start int, from tile, fill func(*flight) bool) {
		in := bits.RotateLeft64(1<<(futureCount/guesses)-1, s.random.IntN(futureCount))
		for range guesses {
			f.flights = append(f.flights, flight{in: futures(in), start: start, end: start - 1})
			guessed := &f.flights[len(f.flights)-1]
			if guessed.path[start-1] = from; !fill(guessed) {
				f.flights = f.flights[:len(f.flights)-1]
			}
			in = bits.RotateLeft64(in, futureCount/guesses)
		}
	}
	// The work of a shot stays bounded, however many rockets the enemy keeps in the air.
	crowding := bits.Len(uint(len(s.board.enemy) / 8))
	for _, r := range s.board.enemy {
		guesses := 16
		if r.now.y() <= 4 {
			guesses = futureCount
		}
		guess(guesses>>crowding, 1, r.now, func(guessed *flight) bool { g.carryOn(guessed, r); return true })
	}
	for shot := range horizon / 2 {
		guess(16>>(shot/4), 2*shot+1, nowhere, func(guessed *flight) bool { return g.launch(guessed, shot) })
	}
}

// play leaves in each flight the futures in which nothing stopped it.
func (f *forecast) play() {
	f.flying = f.flying[:0]
	unfired := f.flights // in order of their start
	for turn := 1; turn <= horizon; turn++ {
		for ; len(unfired) > 0 && unfired[0].start == turn; unfired = unfired[1:] {
			f.flying = append(f.flying, &unfired[0])
		}
		var clashes [256]futures
		taken, still := &f.taken[turn], f.flying[:0]
		for _, r := range f.flying {
			if turn > r.end {
				if r.spent {
					f.ignite(r.last(), turn, r.in)
				}
			} else if here := r.path[turn]; onField[here] && r.in != 0 {
				clashes[here] |= taken[here] & r.in
				taken[here] |= r.in
				still = append(still, r)
			}
		}
		f.flying = still
		for _, r := range f.flying {
			here := r.path[turn]
			if lost := r.in & (clashes[here] | f.burning[turn][here]); lost != 0 {
				f.ignite(here, turn, lost)
				r.in &^= lost
			}
			if r.own {
				f.threat[turn][here] -= r.in.count() * friendlyFire
			}
		}
	}
}

func (f *forecast) ignite(t tile, turn int, in futures) {
	for i := range burnTurns {
		f.burning[turn+i][t] |= in
	}
}
