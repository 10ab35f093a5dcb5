// Package rng is the only source of chance in a match: SplitMix64 (Steele, Lea
// and Flood, 2014), cut into independent streams. Its output is part of the
// record format, so it never changes.
package rng

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Seed decides everything that is left to chance.
type Seed uint64

// MaxSeed is the largest whole number that every JSON reader keeps exactly.
const MaxSeed Seed = 1<<53 - 1

// ParseSeed reads a seed as a person types it.
func ParseSeed(text string) (Seed, error) {
	n, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), "_", ""), 10, 64)
	if err != nil || Seed(n) > MaxSeed {
		return 0, fmt.Errorf("the seed must be a whole number from 0 to %d, not %.40q", MaxSeed, text)
	}
	return Seed(n), nil
}

// Check refuses a seed above MaxSeed.
func (s Seed) Check() error {
	_, err := ParseSeed(strconv.FormatUint(uint64(s), 10))
	return err
}

// Derive gives the seed of one part of a larger whole, such as a league's
// pairing and duel. It does not depend on the order in which parts are played.
func (s Seed) Derive(parts ...uint64) Seed {
	state := mix(uint64(s))
	for _, part := range parts {
		state = mix(state + (part+1)*increment)
	}
	return Seed(state) & MaxSeed
}

// Stream opens the seed's numbered stream at its beginning.
func (s Seed) Stream(number uint64) Stream {
	return Stream{state: mix(mix(uint64(s)) ^ (number+1)*increment)}
}

// Stream is one sequence of random numbers.
type Stream struct {
	state uint64
	drawn bool
}

const increment = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 draws 64 bits.
func (s *Stream) Uint64() uint64 {
	s.drawn = true
	s.state += increment
	return mix(s.state)
}

// IntN draws from 0..n-1, with a bias below n / 2^64.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Float64 draws from [0, 1).
func (s *Stream) Float64() float64 {
	return float64(s.Uint64()>>11) / (1 << 53)
}

// Drawn reports whether any number has been taken.
func (s *Stream) Drawn() bool { return s.drawn }
