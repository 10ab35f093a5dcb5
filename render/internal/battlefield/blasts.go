package battlefield

import (
	"slices"

	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// blastSeconds is how long the smoke of a rocket's explosion hangs about.
const blastSeconds = 0.8

// blast is the explosion of all the rockets that end on one tile on one turn.
type blast struct {
	turn  int
	spot  kit.Vec
	began float64
	// size is 1 for a collision.
	size  float64
	sides [2]bool
	noise kit.Noise
}

func findBlasts(courses []course) (blasts []blast) {
	for _, c := range courses {
		if c.Fate == rocket.Flying || c.Fate == rocket.LeftField {
			continue
		}
		spot := spotOf(c.At(c.Ended))
		i := slices.IndexFunc(blasts, func(b blast) bool { return b.turn == c.Ended && b.spot == spot })
		if i < 0 {
			i, blasts = len(blasts), append(blasts, blast{turn: c.Ended, spot: spot, began: c.end, size: 0.65, noise: c.noise})
		}
		blasts[i].sides[c.Side] = true
		if c.Fate == rocket.Collided {
			blasts[i].size = 1
		}
	}
	return blasts
}

func (f *frame) drawBlasts() {
	for i := range f.blasts {
		b := &f.blasts[i]
		age := f.secondsSince(b.began) / blastSeconds
		if age < 0 || age >= 1 {
			continue
		}
		at := f.at(b.spot)
		f.Opacity = kit.Lerp(0.3, 1, f.glare)
		f.drawShock(at, 1.25*b.size, age*1.5, blaze.Mix(kit.White, 0.5))
		for side, involved := range b.sides {
			if involved {
				f.drawSparks(b.noise.With(side), at, 9, 1.35*b.size, age, kit.Sides[side].Mix(kit.White, 0.3))
			}
		}
		f.Opacity = 1
		f.drawFlash(at, b.size, age*2.6, b.noise.Between(0, -0.4, 0.4), f.flash)
	}
}

// drawShock is a ring that races out to a radius in tiles as progress runs to 1.
func (f *frame) drawShock(at kit.Vec, radius, progress float64, color kit.Color) {
	if progress <= 0 || progress >= 1 {
		return
	}
	left, reached := 1-progress, radius*f.tile*kit.EaseOut(progress)
	f.Disc(at, reached*0.92, kit.Style{Color: color.Light(0.2 * left * f.flash), Stroke: reached * 0.16, Blur: reached * 0.2})
	f.Disc(at, reached, kit.Style{Color: color.Light(0.85 * left), Stroke: f.tile * (0.012 + 0.05*left*left)})
}

func (f *frame) drawSparks(noise kit.Noise, at kit.Vec, count int, reach, progress float64, color kit.Color) {
	for p := range noise.Burst(f.view.Few(count), progress) {
		tip := p.Flung(reach * f.tile)
		f.Line(at.Plus(tip.Times(0.6+0.38*p.Age)), at.Plus(tip), 0.04*f.tile, kit.Style{
			Gradient: true, End: color.Light(1.6 * (1 - p.Age)), Radius: f.tile,
		})
	}
}

func (f *frame) drawFlash(at kit.Vec, size, progress, angle, strength float64) {
	if left := (1 - progress) * strength; left > 0 {
		f.spot(at, 1.7*size, blaze.Light(0.6*left))
		f.put(star, kit.Pose{At: at, Angle: angle, Scale: kit.Uniform(size * (0.8 + 1.1*kit.EaseOut(progress))), Tint: kit.White.Mix(blaze, progress).Light(1.3 * left)})
	}
}
