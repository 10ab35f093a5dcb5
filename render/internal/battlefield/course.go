package battlefield

import (
	"math"

	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

const (
	// contact is how far into its last move a rocket's nose meets what ends it.
	// That leaves the blast in full bloom on the whole moment.
	contact = 0.58
	// exitTurns is how long after its last move a rocket that leaves the field takes to fade.
	exitTurns = 0.7
	// dodge is how far, in tiles, rockets veer to pass each other.
	dodge = 0.28
)

// course is a flight as a smooth path through time, counted in turns.
type course struct {
	*rocket.Flight
	noise      kit.Noise
	start, end float64
	// moves has one entry for each move that it gets to make.
	moves []move
}

type move struct {
	from, step kit.Vec
	// heading is the step's angle, wound on from the last so that it turns the short way.
	heading float64
	dodges  bool
}

func newCourse(flight *rocket.Flight, index int) course {
	c := course{Flight: flight, noise: kit.Noise(1).With(index), start: float64(flight.Fired - 1)}
	heading := forward(flight.Side)
	for turn := flight.Fired; turn <= flight.Ended && flight.At(turn) != flight.At(turn-1); turn++ {
		from := spotOf(flight.At(turn - 1))
		step := spotOf(flight.At(turn)).Minus(from)
		heading += math.Remainder(step.Angle()-heading, 2*math.Pi)
		c.moves = append(c.moves, move{from: from, step: step, heading: heading})
	}
	switch last := float64(flight.Ended); flight.Fate {
	case rocket.Flying:
		c.end = math.Inf(1)
	case rocket.LeftField:
		c.end = last + exitTurns
	case rocket.Spent:
		c.end = last - 1 + contact/2
	default:
		c.end = last - 1 + contact
	}
	return c
}

// forward is the angle from a side's base toward the other's.
func forward(side int) float64 { return -outward(side) * math.Pi / 2 }

func (c *course) airborne(now float64) bool { return now > c.start && now < c.end }

// pose is the rocket's spot and heading. It swings wide just after a corner, as if
// it had weight. At a whole turn it is on a tile's centre, unless it is dodging.
func (c *course) pose(now float64) (spot kit.Vec, heading float64) {
	if len(c.moves) == 0 {
		return spotOf(c.Route[0]), forward(c.Side)
	}
	flown := max(0, now-c.start)
	i := min(int(flown), len(c.moves)-1)
	m, before, along := &c.moves[i], &c.moves[max(0, i-1)], flown-float64(i)
	if along >= 1 {
		if c.Fate != rocket.LeftField {
			along = 1
		}
		return m.from.Plus(m.step.Times(along)), m.heading
	}
	swing := before.step.Minus(m.step).Times(along * (1 - along) * (1 - along) * 0.8)
	spot = m.from.Plus(m.step.Times(along)).Plus(swing)
	heading = kit.Lerp(before.heading, m.heading, kit.Smooth(kit.Span(along, 0, 0.55)))
	for j := max(0, i-1); j <= min(i+1, len(c.moves)-1); j++ {
		if passing := &c.moves[j]; passing.dodges {
			wave := math.Pi * (2*kit.Span(flown-float64(j), -1, 2) - 1)
			spot = spot.Plus(kit.Polar(passing.heading+math.Pi/2, dodge*(1+math.Cos(wave))/2*kit.Clamp(2*flown)))
			heading -= 0.25 * math.Sin(wave)
		}
	}
	return spot, heading
}

// curves is whether the rocket strays from a straight line on a move.
func (c *course) curves(i int) bool {
	m, before, after := &c.moves[i], &c.moves[max(0, i-1)], &c.moves[min(i+1, len(c.moves)-1)]
	return m.step != before.step || before.dodges || m.dodges || after.dodges
}

// pass is two rockets going through each other's way unharmed.
type pass struct {
	turn int
	spot kit.Vec
}

// findPasses makes rockets dodge whose moves have the same midpoint: they swap
// tiles, or cross on diagonals.
func findPasses(courses []course) (passes []pass) {
	first := map[pass]*move{}
	for _, c := range courses {
		for i := range c.moves {
			m := &c.moves[i]
			here := pass{c.Fired + i, m.from.Plus(m.step.Times(0.5))}
			if other, met := first[here]; !met {
				first[here] = m
			} else if other.step != m.step {
				m.dodges, other.dodges = true, true
				passes = append(passes, here)
			}
		}
	}
	return passes
}
