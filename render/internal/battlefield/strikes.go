package battlefield

import (
	"cmp"
	"math"
	"slices"

	"botarena/render/internal/kit"
)

// strikeSeconds is how long a slot's destruction plays. It fits in a match's ending.
const strikeSeconds = 1.9

// strike is a hit that destroys a slot, or that lands on one launcher and counts against another.
type strike struct {
	*course
	landed, victim kit.Vec
}

func (s *strike) mirrored() bool { return s.landed != s.victim }

// findStrikes lists them in order of time.
func findStrikes(courses []course) (strikes []strike) {
	for i := range courses {
		if c := &courses[i]; c.Hit != nil {
			if s := (strike{c, spotOf(c.At(c.Ended)), slotSpot(*c.Hit)}); s.Destroyed || s.mirrored() {
				strikes = append(strikes, s)
			}
		}
	}
	slices.SortStableFunc(strikes, func(a, b strike) int { return cmp.Compare(a.end, b.end) })
	return strikes
}

// progress runs from 0 to 1 while a strike plays.
func (f *frame) progress(s *strike) float64 { return f.secondsSince(s.end) / strikeSeconds }

// latestLoss is the newest destruction of one of a side's slots that is still playing, or nil.
func (f *frame) latestLoss(side int) (latest *strike) {
	for i := range f.strikes {
		if s := &f.strikes[i]; s.Destroyed && s.Hit.Side == side && f.progress(s) >= 0 && f.progress(s) < 1 {
			latest = s
		}
	}
	return latest
}

// jolt shakes the field when a slot falls.
func (f *frame) jolt() {
	var shake kit.Vec
	for side := range kit.Sides {
		if s := f.latestLoss(side); s != nil {
			shake = shake.Plus(f.view.Shake(0.14*f.tile, f.progress(s)*3))
		}
	}
	f.Look(kit.Vec{}, 1, shake)
}

func (f *frame) drawStrikes() {
	// Slots that fall together share one flash.
	previous, latest := math.Inf(-1), math.Inf(-1)
	for i := range f.strikes {
		s := &f.strikes[i]
		age := f.progress(s)
		playing := age >= 0 && age < 1
		if s.Destroyed {
			if s.end > latest {
				previous, latest = latest, s.end
			}
			if playing {
				f.drawDestruction(s, age, f.view.Flash((s.end-previous)*f.story.TurnSeconds))
			}
		}
		if playing && s.mirrored() {
			f.drawMirroring(s, age)
		}
	}
}

// drawCallouts leaves out, in one rocket's replay, the hits before its own: they would cover its path.
func (f *frame) drawCallouts() {
	traced := f.highlighted()
	for side := range kit.Sides {
		if s := f.latestLoss(side); s != nil && (!f.view.Trace || traced == nil || s.Ended >= traced.Ended) {
			f.drawCallout(s, f.progress(s))
		}
	}
}

func (f *frame) drawDestruction(s *strike, age, flash float64) {
	at, noise, color := f.at(s.victim), s.noise.With(-1), kit.Sides[s.Hit.Side]
	inward := kit.V(0, -outward(s.Hit.Side)*f.tile)
	fading := 1 - kit.Span(age, 0, 0.35)
	f.spot(at, 7.5, blaze.Mix(ember, 0.4).Light(0.36*fading*fading*flash))
	f.drawShock(at, 5.5, age*2, kit.White.Mix(color, 0.4))
	f.drawShock(at, 3.2, age*1.6-0.03, blaze)
	for p := range noise.With(0).Burst(f.view.Few(12), age) {
		f.billow(p, at.Plus(p.Flung(1.7*f.tile)).Plus(inward.Times(0.9*p.Age)), 0.7+1.1*kit.EaseOut(p.Age), smoke.Mix(soot, 0.55).Alpha(0.8*(1-p.Age)))
	}
	for p := range noise.With(1).Burst(f.view.Few(20), 0.09+age*1.4) {
		heat := kit.Gold.Mix(ember, p.Age*1.4+p.Between(0, -0.3, 0.5)).Mix(smoke.Mix(soot, 0.6), 2.2*p.Age-0.8)
		f.billow(p, at.Plus(p.Flung(1.45*f.tile)).Plus(inward.Times(0.6*p.Age)), (0.55+0.8*kit.EaseOut(p.Age))*p.Between(1, 0.7, 1.1), heat.Alpha((1-kit.EaseIn(p.Age))*kit.Lerp(0.5, 1, f.glare)))
	}
	f.spot(at, 1.1, kit.Gold.Light(0.6*fading*flash))
	f.drawSparks(noise.With(2), at, 36, 4.6, age*1.5, kit.Gold)
	for p := range noise.With(3).Burst(f.view.Few(14), age*1.1) {
		f.put(shard, kit.Pose{At: at.Plus(p.Flung(3.4 * f.tile)), Angle: p.Between(0, -14, 14) * kit.EaseOut(p.Age),
			Scale: kit.Uniform(p.Between(1, 0.14, 0.32)), Tint: color.Mix(smoke, p.Between(2, -0.5, 1)), Fade: kit.EaseIn(p.Age)})
	}
	f.drawFlash(at, 1.9, age*6, 0.2, 0.45*flash)
}

// drawMirroring is a bolt from the launcher that was hit to the one that classic rules wreck.
func (f *frame) drawMirroring(s *strike, age float64) {
	const links = 12
	strength := (1 - kit.Span(age, 0.35, 0.7)) * kit.Lerp(0.4, 1, f.glare)
	if !s.Destroyed {
		strength *= 0.45 * (1 - kit.Span(age, 0.1, 0.25))
	}
	from := f.at(s.landed)
	f.Disc(from, 0.5*f.tile, kit.Style{Color: kit.Violet.Alpha(strength), Stroke: 0.06 * f.tile})
	for i := 1; i <= links; i++ {
		along := float64(i) / links
		crackle := 0.16 * s.noise.With(i).Wave(f.time.Seconds*8*f.flash)
		to := f.at(s.landed.Toward(s.victim, along).Plus(kit.V(0, (0.95+crackle)*kit.Hump(along))))
		f.Line(from, to, 0.2*f.tile, kit.Style{Color: kit.Violet.Alpha(0.8 * strength), Blur: 0.2 * f.tile})
		f.Line(from, to, 0.05*f.tile, kit.Style{Color: kit.White.Alpha(strength)})
		from = to
	}
}

// drawCallout names the big moment. It stands beside the base that suffered it, clear of the middle lanes.
func (f *frame) drawCallout(s *strike, age float64) {
	scorer := 1 - s.Hit.Side
	title, detail := "SLOT DESTROYED", "Point to "+f.story.Names()[scorer]
	if s.Side == s.Hit.Side {
		title = "OWN GOAL"
	}
	if s.mirrored() {
		detail = "Classic: the mirrored slot falls"
	}
	unit, color := max(f.tile, 33), kit.Sides[scorer]
	box := kit.Around(f.at(kit.V(0, outward(s.Hit.Side)*3.1)), 5.3*unit, 1.2*unit)
	box.X = f.field.X + 0.15*f.tile
	if !f.view.Calm {
		box.X -= 0.8 * unit * (1 - kit.Overshoot(kit.Span(age, 0, 0.09)))
	}
	f.Opacity = kit.Span(age, 0, 0.04) * (1 - kit.Span(age, 0.8, 0.95)) * (1 - kit.Span(f.time.Ending, 0.4, 0.55))
	f.Glow(box.Centre(), 0.75*box.W, 1.3*box.H, color.Light(0.22))
	f.Box(box, kit.Style{Color: kit.Ink.Alpha(0.9), Radius: 0.12 * unit})
	f.Box(box, kit.Style{Color: color, Radius: 0.12 * unit, Stroke: 0.03 * unit})
	chip := kit.Rect{X: box.X, Y: box.Y, W: 0.95 * unit, H: box.H}
	f.Box(chip, kit.Style{Color: color.Mix(kit.White, 0.25), Gradient: true, End: color, Radius: 0.12 * unit})
	f.Text("+1", chip.Centre(), kit.Type{Size: 0.62 * unit, Color: kit.Ink, Align: kit.Centre})
	left, room := box.X+1.12*unit, box.W-1.24*unit
	f.Text(title, kit.V(left, box.Y+0.4*unit), kit.Type{Size: 0.46 * unit, Color: kit.White, MaxWidth: room})
	f.Text(detail, kit.V(left, box.Y+0.88*unit), kit.Type{Face: kit.Body, Size: max(11, 0.27*unit), Color: color.Mix(kit.White, 0.4), MaxWidth: room})
	f.Opacity = 1
}
