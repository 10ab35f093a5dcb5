package battlefield

import (
	"math"

	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// trailSteps is how many straight pieces draw one move of a curved trail.
const trailSteps = 4

// drawTrails shortens them as the sky fills, or they would run into one tangle.
func (f *frame) drawTrails() {
	before, after := f.replay.Frames[max(0, f.time.Turn-1)].Tiles, f.replay.Frames[f.time.Turn].Tiles
	crowd := kit.Lerp(float64(len(before)), float64(len(after)), f.time.Phase)
	turns := kit.Lerp(4, 1.2, kit.Span(crowd, 15, 60))
	for i := range f.courses {
		if c := &f.courses[i]; f.now > c.start && f.now < min(c.end, float64(c.Ended))+turns {
			f.drawTrail(c, turns)
		}
	}
}

// drawTrail is a streak of light that cools into smoke over so many turns.
func (f *frame) drawTrail(c *course, turns float64) {
	head := min(f.now, c.end, c.start+float64(len(c.moves)))
	fresh := func(at float64) float64 { return 1 - kit.Span(f.now-at, 0, turns) }
	at := max(c.start, f.now-turns)
	from, _ := c.pose(at)
	for at < head {
		next := min(head, c.nextBend(at))
		to, _ := c.pose(next)
		old, young := fresh(at), fresh(next)
		f.Line(f.at(from), f.at(to), f.tile*0.1, kit.Style{
			Color: kit.Sides[c.Side].Light(old * old * 1.2), Gradient: true, End: kit.Sides[c.Side].Light(young * young * 1.2), Blur: f.tile * 0.07,
		})
		at, from = next, to
	}
	puffs := float64(f.view.Few(3))
	for n := math.Ceil(max(c.start, f.now-turns) * puffs); n/puffs < head-0.5; n++ {
		spot, _ := c.pose(n / puffs)
		p := kit.Particle{Noise: c.noise.With(int(n)), Age: 1 - fresh(n/puffs)}
		drift := kit.V(p.Between(0, -0.16, 0.16), p.Between(1, -0.16, 0.16)).Times(p.Age)
		f.billow(p, f.at(spot.Plus(drift)), 0.16+0.5*p.Age, smoke.Mix(kit.Sides[c.Side], 0.45*(1-p.Age)).Alpha(0.3*(1-p.Age)))
	}
}

// nextBend is the next time after at when the trail needs a corner.
func (c *course) nextBend(at float64) float64 {
	if c.curves(int(at - c.start)) {
		return (math.Floor(at*trailSteps) + 1) / trailSteps
	}
	return math.Floor(at) + 1
}

func (f *frame) drawRockets() {
	for i := range f.courses {
		if c := &f.courses[i]; c.airborne(f.now) {
			f.drawRocket(c)
		}
	}
	for _, p := range f.passes {
		if age := kit.Span(f.now, float64(p.turn)-0.6, float64(p.turn)+2); age > 0 && age < 1 {
			f.Text("NEAR MISS", f.at(p.spot.Plus(kit.V(0.7, -0.15*age))), kit.Type{
				Face: kit.Label, Size: max(10, 0.28*f.tile), Outline: true, Fade: max(1-8*age, kit.EaseIn(age)),
			})
		}
	}
}

func (f *frame) drawRocket(c *course) {
	spot, heading := c.pose(f.now)
	if c.Fate == rocket.LeftField {
		f.Opacity = 1 - kit.Span(f.now, float64(c.Ended)-0.6, c.end)
	}
	at, angle := f.at(spot), heading+math.Pi/2
	size := kit.Lerp(0.6, 1, kit.Span(f.now-c.start, 0, 0.7))
	tail := at.Minus(kit.Polar(heading, 0.37*size*f.tile))
	thrust := size * (1 + 0.22*f.flash*c.noise.Wave(f.now*2.5))
	f.put(rockets[c.Side], kit.Pose{At: at.Plus(kit.V(0.1, 0.17).Times(size * f.tile)), Angle: angle, Scale: kit.Uniform(size * 0.9), Tint: soot.Alpha(0.45)})
	f.spot(tail, 0.75, kit.Sides[c.Side].Light(0.14+0.18*f.glare))
	f.put(plumes[c.Side], kit.Pose{At: tail, Angle: angle, Scale: kit.V(size, thrust), Tint: kit.White.Light(0.55 + 0.45*f.glare)})
	f.put(rockets[c.Side], kit.Pose{At: at, Angle: angle, Scale: kit.Uniform(size)})
	f.Opacity = 1
}
