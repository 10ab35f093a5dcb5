package arena

import "botarena/render/internal/kit"

// drawCards shows each digimon's name, HP and MP. A card changes places as its digimon does.
func (f *frame) drawCards() {
	for _, inFront := range [2]bool{false, true} {
		for team := range f.stances {
			for digimon, st := range f.stances[team] {
				if st.fronted >= 0.5 == inFront {
					f.drawCard(team, digimon)
				}
			}
		}
	}
}

func (f *frame) drawCard(team, digimon int) {
	c, u := f.c, f.unit
	fighter, st := &f.fighters[team][digimon], &f.stances[team][digimon]
	card := kit.Around(f.mirror(team, f.benchCard.Centre().Toward(f.frontCard.Centre(), st.fronted)), f.frontCard.W, f.frontCard.H)
	lit := st.fronted * (1 - st.fallen)
	c.Box(card, kit.Style{Color: kit.Panel.Mix(kit.Sides[team], 0.04+0.14*lit), Gradient: true, End: kit.Ink.Mix(kit.Panel, 0.6), Radius: 0.45 * u})
	c.Box(card, kit.Style{Color: kit.Line.Mix(kit.Sides[team], 0.12+0.88*lit), Stroke: max(1, u*kit.Lerp(0.05, 0.09, lit)), Radius: 0.45 * u})

	left, right := card.X+0.5*u, card.X+card.W-0.5*u
	title, bars, foot := card.Y+card.H*0.205, card.Y+card.H*0.375, card.Y+card.H*0.805
	hp, mp := fighter.hp.at(&f.instant), fighter.mp.at(&f.instant)
	share := hp.shown / hp.full
	text := kit.Paper.Mix(kit.Muted, st.fallen)
	c.Badge(team, kit.V(left+0.32*u, title), 0.72*u)
	c.Text(fighter.name, kit.V(left+0.95*u, title), kit.Type{Size: 0.98 * u, Color: text, MaxWidth: right - left - 0.95*u})

	track := kit.Rect{X: left, Y: bars, W: right - left, H: 0.64 * u}
	f.drawBar(track, hp, kit.Gold.Mix(kit.Green, kit.Span(share, 0.36, 0.46)), kit.RGB(0xff4060))
	f.drawNotches(track, hp)
	if hp.exact == 0 && hp.lost == 0 {
		state := "KNOCKED OUT"
		if fighter.absent() {
			state = "NOT FIGHTING"
		}
		c.Text(state, track.Centre(), kit.Type{Face: kit.Label, Size: 0.62 * u, Color: kit.Red, Align: kit.Centre})
	}

	magic := kit.Violet.Mix(kit.Muted, st.fallen)
	f.drawBar(kit.Rect{X: left, Y: track.Y + track.H + 0.14*u, W: track.W, H: 0.24 * u}, mp, magic, kit.White.Alpha(0.5))

	health := kit.Red.Mix(text, kit.Lerp(0.25, 1, kit.Span(share, 0.15, 0.2)))
	f.drawAmount(hp.exact, "HP", kit.V(left, foot), kit.Type{Size: 1.1 * u, Color: health})
	f.drawAmount(mp.exact, "MP", kit.V(right, foot), kit.Type{Size: 0.85 * u, Color: magic.Mix(kit.White, 0.3), Align: kit.Right})
}

// roomyCard is the width, in pixels, below which ".00" would push HP and MP together.
const roomyCard = 110

// drawAmount sets an exact amount, with its hundredths and its unit smaller. Amounts
// of any size share one baseline, which is that of ordinary lettering at the same point.
func (f *frame) drawAmount(amount cents, unit string, at kit.Vec, large kit.Type) {
	const capitals = 0.7
	whole, fraction := amount.parts()
	if amount%100 == 0 && f.frontCard.W < roomyCard {
		fraction = ""
	}
	small := kit.Type{Size: 0.7 * f.unit, Color: large.Color.Alpha(0.85)}
	rest := fraction + " " + unit
	if large.Align == kit.Right {
		at.X -= f.c.MeasureFigures(whole, large) + f.c.MeasureFigures(rest, small)
		large.Align = kit.Left
	}
	set := func(text string, t kit.Type) {
		at.X += f.c.Figures(text, at.Plus(kit.V(0, (f.unit-t.Size)*capitals/2)), t)
	}
	set(whole, large)
	set(rest, small)
}

func (f *frame) drawBar(track kit.Rect, r reading, color, lost kit.Color) {
	radius := track.H * 0.3
	upTo := func(amount float64) kit.Rect {
		part := track
		if part.W *= amount / r.full; amount > 0 {
			part.W = max(part.W, 2)
		}
		return part
	}
	f.c.Box(track.Inset(-1), kit.Style{Color: kit.RGB(0x05070f), Radius: radius + 1})
	f.c.Box(track, kit.Style{Color: kit.Line.Alpha(0.55), Radius: radius})
	if r.lost > 0 {
		f.c.Box(upTo(r.shown+r.lost), kit.Style{Color: lost, Radius: radius})
	}
	if r.gained > 0 {
		f.c.Box(upTo(r.shown), kit.Style{Color: color.Mix(kit.White, 0.8), Radius: radius})
	}
	f.c.Box(upTo(r.shown-r.gained), kit.Style{Color: color.Mix(kit.White, 0.2), Gradient: true, End: color.Mix(kit.Ink, 0.22), Radius: radius})
}

// drawNotches marks off the HP bar, so that a full bar of 300 looks like more than one of 60.
func (f *frame) drawNotches(track kit.Rect, r reading) {
	const most = 16
	every := 25_00.0
	for r.full/every > most {
		every *= 2
	}
	for at := every; at < r.shown; at += every {
		x := track.X + track.W*at/r.full
		f.c.Line(kit.V(x, track.Y), kit.V(x, track.Y+track.H), max(1, f.unit*0.06), kit.Style{Color: kit.Ink.Alpha(0.5)})
	}
}
