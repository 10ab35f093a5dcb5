package arena

import (
	"math"

	"botarena/render/internal/kit"
)

type effect func(*frame, act)

// Each deed's effects, under the fighters and over them.
var (
	floorEffects = [deeds]effect{
		hit: (*frame).dash, block: (*frame).dash, brokenGuard: (*frame).dash,
		spell: (*frame).runes, fizzle: (*frame).runes, heal: (*frame).spring, tag: (*frame).leap,
	}
	airEffects = [deeds]effect{
		hit: (*frame).blow, block: (*frame).guard, brokenGuard: (*frame).breakGuard,
		spell: (*frame).bolt, fizzle: (*frame).sputter, heal: (*frame).mend, tag: (*frame).swapSign,
		lonelyTag: thought(lonelyTagArt), forfeit: thought(forfeitArt), loop: thought(loopArt),
	}
)

// chest is the height at which blows land, in a fighter's heights.
const chest = 0.42

func (f *frame) drawEffects(effects [deeds]effect) {
	for _, a := range f.acts {
		// The last move of a looped fight stays, as it is why the fight ended.
		if a.deed == loop {
			a.age = min(a.age, 1)
		}
		f.c.Opacity = f.dazzle * (1 - kit.Span(a.age, 1, unwound))
		if draw := effects[a.deed]; draw != nil && f.c.Opacity > 0 {
			draw(f, a)
		}
	}
	f.c.Opacity = 1
}

// pop is the scale of something that appears over a progress from 0 to 1.
func (f *frame) pop(progress float64) float64 {
	if f.view.Calm {
		return math.Ceil(progress)
	}
	return kit.Overshoot(progress)
}

// drift is an act's age, for particles: under reduced motion they hang still.
func (f *frame) drift(a act) float64 {
	if f.view.Calm {
		return 1
	}
	return a.age
}

// dash streaks the air behind a lunge.
func (f *frame) dash(a act) {
	reached := f.stances[a.team][a.mover].lunge * (f.apart() - reach)
	color := kit.Sides[a.team].Mix(kit.White, 0.5).Alpha(a.held(windUp, impact) * 0.8 * f.motion)
	for i := range 5 {
		own := kit.Noise(a.turn).With(i)
		up, end := 0.12+0.14*float64(i), reached-own.Between(0, 0.1, 0.25)
		f.c.Line(f.spot(a.team, end, up), f.spot(a.team, end-own.Between(1, 0.4, 0.7), up), f.tall*0.016, kit.Style{Color: color, Gradient: true, Radius: f.tall})
	}
}

func (f *frame) blow(a act) { f.strikeHome(a, blowArt, kit.Gold) }

// strikeHome bursts on the target, the larger the more it took.
func (f *frame) strikeHome(a act, art *kit.Sprite, color kit.Color) {
	if a.age < impact || a.amount == 0 {
		return
	}
	at := f.spot(1-a.team, 0.3, chest-0.08)
	size := kit.Lerp(0.55, 1, kit.Span(float64(a.amount), 0, 30_00))
	f.c.Glow(at, f.tall*0.6*size, f.tall*0.6*size, color.Light(0.25*f.flash))
	f.c.Draw(art, kit.Pose{At: at, Width: f.tall * 0.56, Scale: kit.Uniform(size * f.pop(a.landed(0.68))), Angle: float64(a.turn)})
	f.sparks(a, at, color)
}

func (f *frame) sparks(a act, at kit.Vec, color kit.Color) {
	if f.view.Calm {
		return
	}
	if spread := a.landed(1); spread < 1 {
		f.c.Disc(at, f.tall*0.42*kit.EaseOut(spread), kit.Style{Color: color.Alpha(1 - spread), Stroke: f.tall * 0.02})
	}
	for spark := range kit.Noise(a.turn).Burst(14, a.landed(1.6)) {
		flung := spark.Flung(f.tall * 0.55)
		f.c.Line(at.Plus(flung), at.Plus(flung.Times(0.75)), f.tall*0.022*(1-spark.Age), kit.Style{Color: color.Mix(kit.White, 0.4), Radius: f.tall})
	}
}

var steel = kit.RGB(0x8fb8ff)

func (f *frame) shieldPose(a act) kit.Pose {
	raised := f.pop(kit.Span(a.age, 0.12, 0.4))
	return kit.Pose{At: f.spot(1-a.team, 0.44, chest-0.06), Width: f.tall * 0.56, Scale: kit.Uniform(raised), Angle: 0.08 * facing(a.team)}
}

func (f *frame) guard(a act) {
	pose := f.shieldPose(a)
	f.c.Glow(pose.At, f.tall*0.5, f.tall*0.6, steel.Light(0.6*a.held(0.2, impact)))
	pose.Scale = pose.Scale.Times(1 + 0.14*kit.Hump(a.landed(0.8))*f.motion)
	f.c.Draw(shieldArt, pose)
	if a.age >= impact {
		f.sparks(a, pose.At.Plus(kit.V(-0.15*f.tall*facing(a.team), 0)), steel)
	}
}

func (f *frame) breakGuard(a act) {
	f.blow(a)
	split := kit.EaseOut(kit.Span(f.drift(a), impact, 1.2)) * math.Ceil(a.landed(1))
	for half, way := range [2]float64{-1, 1} {
		// The half nearer the attacker drops, and the other is thrown up, which leaves both faces clear.
		thrown := way * facing(a.team)
		pose := f.shieldPose(a)
		pose.At = pose.At.Plus(kit.V(0.07*facing(a.team), -0.06-0.34*thrown).Times(split * f.tall))
		pose.Angle -= facing(a.team) * (0.25 - 0.6*min(0, thrown)) * split
		pose.Scale = pose.Scale.Times(1 - 0.3*split)
		f.c.Draw(shieldHalves[half], pose)
	}
}

// runes circle a caster's feet, and go out if the spell fails.
func (f *frame) runes(a act) {
	color, at := kit.Violet.Mix(kit.White, 0.2), f.spot(a.team, 0, 0)
	if a.deed == fizzle {
		color = color.Mix(kit.Muted.Alpha(0.4), a.landed(0.7))
	}
	opened := f.pop(kit.Span(a.age, 0, windUp))
	f.c.Glow(at.Plus(kit.V(0, -0.3*f.tall)), 0.75*f.tall, 0.8*f.tall, color.Light(0.5*opened))
	f.c.Draw(runeArt, kit.Pose{At: at, Width: f.tall * 0.6, Scale: kit.V(1.9, 0.5).Times(opened + 1e-9), Tint: color})
}

func (f *frame) orb(at kit.Vec, radius float64) {
	f.c.Glow(at, radius*3.2, radius*3.2, kit.Violet.Light(0.9))
	f.c.Disc(at, radius, kit.Style{Color: kit.Violet})
	f.c.Disc(at, radius*0.68, kit.Style{Color: kit.White, Blur: radius * 0.4})
}

var dusk = kit.RGB(0x40368c)

// bolt gathers an orb and throws it, leaving a twisting trail from caster to target.
func (f *frame) bolt(a act) {
	const steps = 18
	from, to := f.spot(a.team, 0.36, chest+0.14), f.spot(1-a.team, 0.3, chest-0.08)
	flown := kit.Span(a.age, windUp, impact)
	if f.view.Calm {
		flown = math.Floor(flown)
	}
	path := func(share, twist float64) kit.Vec {
		sway := twist*0.07*math.Sin(share*9-f.drift(a)*9) - 0.08
		return from.Toward(to, share).Plus(kit.V(0, sway*kit.Hump(share)*f.tall))
	}
	// Both teams' bolts cross the middle, so where that could flash they are faint.
	bright := kit.Lerp(0.4, 1, f.flash)
	for i := 0.0; i < steps; i++ {
		tail, head := flown*i/steps, flown*(i+1.3)/steps
		f.c.Glow(path(tail, 0), f.tall*0.15, f.tall*0.15, kit.Violet.Light(0.3*flown*f.flash))
		for _, twist := range [3]float64{-1, 1, 0} {
			color, width := kit.Violet, 0.016
			if twist == 0 {
				color, width = kit.Violet.Mix(kit.White, 0.8), 0.018+0.03*tail
			}
			f.c.Line(path(tail, twist), path(head, twist), f.tall*width, kit.Style{Color: dusk.Mix(color, bright), Radius: f.tall * 0.01})
		}
	}
	f.orb(from, f.tall*0.055*kit.Span(a.age, 0, windUp))
	if flown > 0 && flown < 1 {
		f.orb(path(flown, 0), f.tall*0.09*bright)
	}
	f.strikeHome(a, spellArt, kit.Violet)
}

// sputter gathers an orb that comes to nothing but smoke.
func (f *frame) sputter(a act) {
	at := f.spot(a.team, 0.48, chest+0.12)
	if a.age < impact {
		f.orb(at, f.tall*0.06*kit.Hump(a.age/impact*0.85))
		return
	}
	risen := kit.Span(f.drift(a), impact, unwound)
	for i, size := range [3]float64{1, 0.5, 0.3} {
		n := float64(i)
		f.c.Draw(smokeArt, kit.Pose{
			At: at.Plus(kit.V(0.12*n*facing(a.team), -0.08-0.22*n).Times(risen * f.tall)), Width: f.tall * 0.34,
			Scale: kit.Uniform(size * f.pop(a.landed(0.7))), Angle: n * 2,
		})
	}
	for ember := range kit.Noise(a.turn).Burst(6, risen*0.7) {
		fall := kit.V(ember.Between(0, -0.16, 0.16), 0.1+0.4*ember.Age).Times(f.tall)
		f.c.Draw(sparkleArt, kit.Pose{At: at.Plus(fall), Width: f.tall * 0.1, Scale: kit.Uniform(1 - ember.Age), Tint: kit.Violet})
	}
}

// spring is the light that wells up around one that heals: violet MP turning to green HP.
func (f *frame) spring(a act) {
	at, welled := f.spot(a.team, 0, 0), a.held(0, impact)
	color := kit.Violet.Mix(kit.Green, kit.Span(a.age, windUp, impact))
	f.c.Box(kit.Rect{X: at.X - 0.47*f.tall, Y: at.Y - 1.1*f.tall, W: 0.94 * f.tall, H: 1.1 * f.tall}, kit.Style{Gradient: true, End: color.Light(0.5 * welled), Blur: f.tall * 0.08})
	f.c.Oval(at, 0.5*f.tall, 0.13*f.tall, kit.Style{Color: color.Alpha(welled), Stroke: f.tall * 0.05})
}

func (f *frame) mend(a act) {
	count := 4 + int(7*kit.Span(float64(a.amount), 0, 40_00))
	for i := range count {
		own := kit.Noise(a.turn).With(i)
		// Crosses rise on either side, clear of the face.
		ahead := facing(i%2) * own.Between(0, 0.28, 0.5)
		up := 0.6*float64(i)/float64(count) + 0.3*f.drift(a)
		size := own.Between(1, 0.6, 1) * f.pop(kit.Span(a.age, windUp, 0.7))
		f.c.Draw(crossArt, kit.Pose{At: f.spot(a.team, ahead, up-0.1), Width: f.tall * 0.15, Scale: kit.Uniform(size)})
	}
}

// leap marks the arc of a partner coming in, and the spot where it lands.
func (f *frame) leap(a act) {
	const steps = 12
	color := kit.Sides[a.team]
	for i := 1.0; i < steps*kit.Span(a.age, 0.1, 0.9); i++ {
		share := i / steps
		at := f.mirror(a.team, f.bench.Toward(f.front, share)).Plus(kit.V(0, -f.tall*(0.5+0.35*kit.Hump(share))))
		f.c.Draw(sparkleArt, kit.Pose{At: at, Width: f.tall * 0.1, Scale: kit.Uniform(0.4 + 0.7*share), Tint: color})
	}
	landing := a.held(0.6, 0.95)
	f.c.Glow(f.spot(a.team, 0, 0.3), 0.7*f.tall, 0.8*f.tall, color.Light(0.45*landing))
	f.c.Oval(f.spot(a.team, 0, 0), 0.52*f.tall, 0.135*f.tall, kit.Style{Color: color.Alpha(landing), Stroke: f.tall * 0.05})
}

func (f *frame) swapSign(a act) {
	at := f.mirror(a.team, f.bench.Toward(f.front, 0.3)).Plus(kit.V(0, 0.14*f.tall))
	f.c.Draw(swapArt, kit.Pose{
		At: at, Width: f.tall * 0.32, Scale: kit.Uniform(f.pop(kit.Span(a.age, 0, windUp))),
		Angle: math.Pi * kit.EaseOut(kit.Clamp(f.drift(a))), Tint: kit.Sides[a.team].Mix(kit.White, 0.25),
	})
}

// thought shows why nothing happened.
func thought(art *kit.Sprite) effect {
	return func(f *frame, a act) {
		size := f.pop(kit.Span(a.age, 0.15, impact)) + 1e-9
		// Only its place is mirrored, or a question mark would read backwards.
		f.c.Draw(art, kit.Pose{At: f.spot(a.team, 0.52, 0.66), Width: f.tall * 0.36, Scale: kit.V(size, size)})
	}
}

func (f *frame) drawConfetti() {
	if f.story.Winner == nil || f.view.Calm || f.celebration() == 0 {
		return
	}
	team := *f.story.Winner
	colors := [3]kit.Color{kit.Sides[team], kit.Gold, kit.White}
	for i := range 70 {
		own := kit.Noise(i).With(team)
		fallen := kit.EaseOut(f.celebration())*0.6 + f.celebration()*0.4
		at := f.mirror(team, kit.V(own.Between(0, 0.01, 0.52)*f.size.X, kit.Lerp(2*f.bannerY, f.front.Y, own.Between(1, 0.03, 1)*fallen)))
		half := kit.Polar(own.Between(2, 0, 7)+fallen*own.Between(3, -9, 9), f.tall*0.018)
		f.c.Line(at.Minus(half), at.Plus(half), f.tall*own.Between(4, 0.008, 0.02), kit.Style{Color: colors[i%3].Alpha(f.celebration() * 6)})
	}
}
