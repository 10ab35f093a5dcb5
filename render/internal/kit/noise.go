package kit

import (
	"iter"
	"math"
)

// Noise is a source of cosmetic chance with no state: the same keys always give
// the same numbers.
type Noise uint64

// With is a separate source for each key.
func (n Noise) With(key int) Noise {
	x := (uint64(n) + uint64(key) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return Noise(x ^ x>>29)
}

// Between is the source's number for a key, from low up to high.
func (n Noise) Between(key int, low, high float64) float64 {
	return Lerp(low, high, float64(int64(n.With(key)>>11))/(1<<53))
}

// Wave wanders smoothly between -1 and 1, taking a new course at each whole t.
func (n Noise) Wave(t float64) float64 {
	whole := math.Floor(t)
	return Lerp(n.Between(int(whole), -1, 1), n.Between(int(whole)+1, -1, 1), Smooth(t-whole))
}

// Particle is one speck of an effect.
type Particle struct {
	// Noise is the particle's own, for its size, colour and so on.
	Noise
	// Age runs from 0 to 1 over its life.
	Age float64
}

// Flung is where the particle has got to if thrown in a direction of its own,
// slowing down, at most reach away.
func (p Particle) Flung(reach float64) Vec {
	return Polar(p.Between(-2, 0, 2*math.Pi), reach*p.Between(-3, 0.35, 1)*EaseOut(p.Age))
}

// Burst yields the living ones of count particles that were born together at
// progress 0 and are all gone by progress 1.
func (n Noise) Burst(count int, progress float64) iter.Seq[Particle] {
	return func(yield func(Particle) bool) {
		for i := range count {
			own := n.With(i)
			if age := progress / own.Between(-4, 0.55, 1); age > 0 && age < 1 && !yield(Particle{own, age}) {
				return
			}
		}
	}
}

// Stream yields, oldest first, the particles of a source that has run for so
// many lifetimes and keeps count of them alive.
func (n Noise) Stream(count int, lifetimes float64) iter.Seq[Particle] {
	return func(yield func(Particle) bool) {
		born := lifetimes * float64(count)
		newest := int(math.Floor(born))
		for i := max(0, newest-count+1); i <= newest; i++ {
			if !yield(Particle{n.With(i), (born - float64(i)) / float64(count)}) {
				return
			}
		}
	}
}
