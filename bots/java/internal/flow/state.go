package flow

import "slices"

// bits is an immutable set of small numbers.
type bits []uint64

func (b bits) word(i int) uint64 {
	if i < len(b) {
		return b[i]
	}
	return 0
}

func (b bits) has(n int) bool { return b.word(n/64)>>(n%64)&1 != 0 }

func (b bits) with(n int, present bool) bits {
	if b.has(n) == present {
		return b
	}
	changed := make(bits, max(len(b), n/64+1))
	copy(changed, b)
	changed[n/64] ^= 1 << (n % 64)
	return changed
}

func combine(a, b bits, op func(x, y uint64) uint64) bits {
	if slices.Equal(a, b) {
		return a
	}
	result := make(bits, max(len(a), len(b)))
	for i := range result {
		result[i] = op(a.word(i), b.word(i))
	}
	return result
}

func (b bits) or(other bits) bits {
	return combine(b, other, func(x, y uint64) uint64 { return x | y })
}
func (b bits) and(other bits) bits {
	return combine(b, other, func(x, y uint64) uint64 { return x & y })
}

// state holds the variables that may be without a value at some point in the code, and those that may have one.
// Where the code cannot be reached, both are empty.
type state struct{ unset, set bits }

// join is the state where two ways meet.
func (s state) join(other state) state { return state{s.unset.or(other.unset), s.set.or(other.set)} }

// followedBy is the state once a finally clause has run too.
func (s state) followedBy(finally state) state {
	return state{s.unset.and(finally.unset), s.set.or(finally.set)}
}

func (s state) with(n int, set bool) state { return state{s.unset.with(n, !set), s.set.with(n, set)} }
