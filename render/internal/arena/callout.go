package arena

import "botarena/render/internal/kit"

// callout is the number or word over a fighter that says what a move came to.
type callout struct {
	team         int
	number, word string
	color        kit.Color
}

func (b *beat) callout() callout {
	enemy := 1 - b.team
	damage := "−" + b.amount.String()
	if b.amount == 0 {
		damage = "0"
	}
	out := [deeds]callout{
		hit:         {enemy, damage, "", kit.White},
		block:       {enemy, "", "BLOCKED", steel},
		brokenGuard: {enemy, damage, "GUARD BROKEN", kit.White},
		spell:       {enemy, damage, "", kit.Violet.Mix(kit.White, 0.4)},
		fizzle:      {b.team, "", "FIZZLED", kit.Muted.Mix(kit.White, 0.4)},
		heal:        {b.team, "+" + b.amount.String(), "", kit.Green},
		tag:         {b.team, "", "TAG", kit.Sides[b.team]},
		lonelyTag:   {b.team, "", "NO PARTNER", kit.Red},
		forfeit:     {b.team, "", "FORFEIT", kit.Red},
		loop:        {b.team, "", "STUCK", kit.Red},
	}[b.deed]
	if b.knockout {
		out.word = ""
	}
	return out
}

func (f *frame) drawCallouts() {
	if len(f.beats) > 0 {
		f.drawHeadline("VS", 0.72, 1-kit.Span(f.Turns, 0, windUp), 1)
	}
	if f.stride > 0 {
		f.drawLatestCallouts()
		return
	}
	for i, a := range f.acts {
		out := a.callout()
		gone := 1.95
		if i+1 < len(f.acts) {
			// It makes way for the next callout over the same fighter.
			if next := f.acts[i+1]; next.steppedIn {
				gone = 1 + stepIn
			} else if next.callout().team == out.team {
				gone = 1 + impact
			}
		}
		if a.age >= impact {
			f.c.Opacity = 1 - kit.Span(a.age, gone-0.3, gone)
			risen := 0.08 * kit.Span(f.drift(a), impact, 2)
			if a.knockout {
				risen -= 0.34 // down to the fallen, and out from under the headline
			}
			f.drawCallout(out, f.pop(a.landed(0.72)), risen)
			f.c.Opacity = 1
		}
		if a.steppedIn && a.age < 1+impact && out.team != a.team {
			f.c.Opacity = 1 - kit.Span(a.age, 1.2, 1+impact)
			f.drawCallout(callout{team: a.team, word: "STEPS IN", color: kit.Sides[a.team]}, f.pop(kit.Span(a.sinceTurn, stepIn, impact)), 0)
			f.c.Opacity = 1
		}
		if a.knockout {
			f.drawHeadline("K.O.", 1.02, 1-kit.Span(a.age, 1.3, 1.6), f.pop(a.landed(0.85)))
		}
	}
}

// drawLatestCallouts is for speeds at which callouts would blink: each side's last one stands until its next.
func (f *frame) drawLatestCallouts() {
	const memory = 8
	f.c.Opacity = 1 - kit.Span(f.Ending, 0, 0.3)
	var drawn [2]bool
	for turn := f.Turn; turn > max(0, f.Turn-memory); turn-- {
		if out := f.beats[turn-1].callout(); out.number != "" && !drawn[out.team] {
			drawn[out.team], out.word = true, ""
			f.drawCallout(out, 1, 0)
		}
	}
	f.c.Opacity = 1
}

func (f *frame) drawCallout(out callout, scale, risen float64) {
	if scale <= 0 {
		return
	}
	at := f.spot(out.team, -0.05, 1+risen)
	style := kit.Type{Size: f.tall * 0.15, Color: out.color, Align: kit.Centre, Outline: true, Scale: scale}
	if out.number == "" {
		f.c.Text(out.word, at, style)
		return
	}
	style.Size = f.tall * 0.2
	f.c.Figures(out.number, at, style)
	// Again, since each figure's outline overlaps the one before.
	bare := style
	bare.Outline = false
	f.c.Figures(out.number, at, bare)
	if out.word != "" {
		style.Size, style.Color = max(11, f.tall*0.085), steel.Mix(kit.White, 0.5)
		f.c.Text(out.word, at.Plus(kit.V(0, 0.15*f.tall)), style)
	}
}

// drawHeadline sets a word in the middle of the ring.
func (f *frame) drawHeadline(word string, up, opacity, scale float64) {
	if opacity <= 0 || scale <= 0 {
		return
	}
	at := f.spot(0, f.apart()/2, up)
	f.c.Glow(at, f.tall*0.5*scale, f.tall*0.35*scale, kit.Gold.Light(0.3*opacity))
	f.c.Text(word, at, kit.Type{Size: f.tall * 0.28, Color: kit.Gold, Align: kit.Centre, Outline: true, Scale: scale, Fade: 1 - opacity})
}
