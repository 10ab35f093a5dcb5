package battlefield

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// legible raises a size of type, given in tiles, toward what a phone can show.
func (l *layout) legible(size float64) float64 { return max(size*l.tile, min(9, 0.35*l.tile)) }

// drawLettering is everything that says who is playing, who leads, and why.
func (f *frame) drawLettering() {
	for side := range kit.Sides {
		f.drawPlate(side)
		f.drawTally(side)
	}
	f.drawClock()
	f.caption(strings.ToUpper(string(f.replay.Record.Rules)), f.rules.Centre().Plus(kit.V(0, -0.17*f.tile)), f.rules.W, kit.Muted)
	f.caption("RULES", f.rules.Centre().Plus(kit.V(0, 0.19*f.tile)), f.rules.W, kit.Muted)
	if f.hasWings() {
		f.drawScoreboard()
		f.drawLegend()
	}
}

// drawCoordinates numbers the columns and rows as a chessboard does, for the log names tiles by them.
func (f *frame) drawCoordinates() {
	style := kit.Type{Face: kit.Label, Size: f.legible(0.2), Color: kit.Muted.Alpha(0.5), Align: kit.Centre}
	for x := range rocket.Columns {
		f.Text(strconv.Itoa(x), f.at(spotOf(rocket.Point{X: x}).Plus(kit.V(0, 0.3))), style)
	}
	for y := 1; y < rocket.Rows; y++ {
		f.Text(strconv.Itoa(y), f.at(spotOf(rocket.Point{Y: y}).Plus(kit.V(-0.3, 0))), style)
	}
}

func (f *frame) caption(text string, at kit.Vec, room float64, color kit.Color) {
	f.Text(text, at, kit.Type{Face: kit.Label, Size: f.legible(0.23), Color: color, Align: kit.Centre, MaxWidth: room})
}

func (f *frame) panel(r kit.Rect, edge kit.Color) {
	radius := 0.14 * f.tile
	f.Box(r, kit.Style{Color: kit.Panel.Alpha(0.86), Gradient: true, End: kit.Ink.Alpha(0.86), Radius: radius})
	f.Box(r, kit.Style{Color: edge, Radius: radius, Stroke: max(1, 0.016*f.tile)})
}

func (f *frame) leads(side int) bool { return f.position().Score[side] > rocket.Slots }

func (f *frame) drawPlate(side int) {
	r, color := f.plates[side], kit.Sides[side]
	edge := color.Alpha(0.35)
	if f.leads(side) {
		edge = color
	}
	f.panel(r, edge)
	middle, left, right := r.Centre().Y, r.X+0.95*r.H, r.X+r.W-0.2*r.H
	f.Glow(kit.V(r.X+0.5*r.H, middle), 0.6*r.H, 0.5*r.H, color.Light(0.3))
	f.Badge(side, kit.V(r.X+0.5*r.H, middle), 0.52*r.H)
	if !f.hasWings() {
		f.drawScore(side, 0.82*r.H)
		right -= 0.8 * r.H
	}
	tag, tint := "", kit.Gold
	if f.faulted(side) {
		tag, tint = "FAULT", kit.Red
	} else if f.leads(side) && f.time.Ending == 0 {
		tag = "LEADS"
	}
	// The name always leaves room for a tag where it can, so that it never changes size.
	tagAt := kit.V(right-0.6*r.H, middle)
	if r.W > 7*r.H {
		right -= 1.35 * r.H
	} else {
		tagAt.Y -= outward(side) * 0.55 * r.H
	}
	f.Text(f.story.Sides[side], kit.V(left, middle), kit.Type{Size: 0.52 * r.H, Color: kit.White, MaxWidth: right - left})
	if tag != "" {
		style := kit.Type{Size: f.legible(0.26 * r.H / f.tile), Color: kit.Ink, Align: kit.Centre}
		f.Box(kit.Around(tagAt, 4.3*style.Size, 1.55*style.Size), kit.Style{Color: tint, Radius: 0.35 * style.Size})
		f.Text(tag, tagAt, style)
	}
}

// faulted is whether a side's code has gone wrong lately. At any speed, the tag stays for a second.
func (f *frame) faulted(side int) bool {
	recent := int(math.Ceil(max(1, f.view.Speed) / f.story.TurnSeconds))
	return slices.ContainsFunc(f.replay.Record.Sides[side].Notes, func(note match.Note) bool {
		return note.Fault != nil && note.Turn <= f.time.Turn && note.Turn > f.time.Turn-recent
	})
}

func (f *frame) drawScore(side int, size float64) {
	style := kit.Type{Size: size, Color: kit.Sides[side], Align: kit.Centre}
	if s := f.latestLoss(1 - side); s != nil {
		fresh := 1 - kit.EaseOut(kit.Span(f.progress(s), 0, 0.6))
		style.Color = style.Color.Mix(kit.White, fresh)
		if !f.view.Calm {
			style.Scale = 1 + 0.3*fresh
		}
	}
	if f.leads(side) {
		f.Glow(f.scoreAt(side), 0.8*size, 0.8*size, kit.Sides[side].Light(0.3))
	}
	f.Text(strconv.Itoa(f.position().Score[side]), f.scoreAt(side), style)
}

func standing(slots [rocket.Slots]bool) (count int) {
	for _, alive := range slots {
		if alive {
			count++
		}
	}
	return count
}

// drawTally spells a score out as the slots kept plus the slots destroyed.
func (f *frame) drawTally(side int) {
	r, alive := f.tallies[side], f.position().Alive
	f.panel(r, kit.Line)
	counts := [2]int{standing(alive[side]), rocket.Slots - standing(alive[1-side])}
	roomy := r.W > 5*f.tile && f.tile > 36
	columns, plus := [2]float64{0.18, 0.69}, 0.39
	if roomy {
		columns, plus = [2]float64{0.28, 0.81}, 0.425
		kept := kit.V(r.X+0.58*f.tile, r.Centre().Y)
		f.drawSlotIcon(side, kept, 0.62)
		f.put(wreck, kit.Pose{At: kept.Plus(kit.V(2.45*f.tile, 0)), Scale: kit.Uniform(0.62)})
	}
	for i, label := range [2]string{"KEPT", "DESTROYED"} {
		at := kit.V(r.X+r.W*columns[i], r.Centre().Y)
		f.Text(strconv.Itoa(counts[i]), at.Plus(kit.V(0, -0.15*f.tile)), kit.Type{Size: 0.48 * f.tile, Align: kit.Centre})
		f.caption(label, at.Plus(kit.V(0, 0.27*f.tile)), 0.58*r.W, kit.Muted)
	}
	f.Text("+", kit.V(r.X+r.W*plus, r.Centre().Y-0.05*f.tile), kit.Type{Size: 0.45 * f.tile, Color: kit.Muted, Align: kit.Centre})
}

func (f *frame) drawSlotIcon(side int, at kit.Vec, size float64) {
	f.put(pads[side], kit.Pose{At: at, Scale: kit.Uniform(size)})
	f.put(turrets[side], kit.Pose{At: at, Angle: math.Pi * float64(side), Scale: kit.Uniform(size)})
}

// drawClock counts toward the rules' limit, as the duel's own length would give its end away.
func (f *frame) drawClock() {
	r, limit := f.clock, f.replay.Record.Rules.Turns()
	f.panel(r, kit.Line)
	centre := r.Centre()
	f.caption("TURN", centre.Plus(kit.V(0, -0.27*f.tile)), r.W, kit.Muted)
	// A narrow wing has less room for three figures either side of the stroke.
	fit := min(1, r.W/(1.9*f.tile))
	f.Figures(strconv.Itoa(f.time.Turn), centre.Plus(kit.V(0.02*f.tile, 0.1*f.tile)), kit.Type{Size: 0.44 * f.tile * fit, Align: kit.Right})
	f.Text("/"+strconv.Itoa(limit), centre.Plus(kit.V(0.06*f.tile, 0.14*f.tile)), kit.Type{Size: f.legible(0.3) * fit, Color: kit.Muted})
	track := kit.Rect{X: r.X + 0.14*f.tile, Y: r.Y + r.H - 0.12*f.tile, W: r.W - 0.28*f.tile, H: 0.05 * f.tile}
	f.Box(track, kit.Style{Color: kit.Line, Radius: track.H})
	track.W *= kit.Clamp((float64(f.time.Turn-1) + f.time.Phase) / float64(limit))
	f.Box(track, kit.Style{Color: kit.Gold, Radius: track.H})
}

// drawScoreboard shows the six points as a tug of war between the two scores.
func (f *frame) drawScoreboard() {
	r := f.scoreboard
	f.panel(r, kit.Line)
	for side := range kit.Sides {
		f.drawScore(side, min(2.1*f.tile, r.W))
	}
	for point := range rocket.TotalScore {
		side := rocket.Top
		if point < f.position().Score[rocket.Bottom] {
			side = rocket.Bottom
		}
		at := r.Centre().Plus(kit.V(0, (2.5-float64(point))*0.66*f.tile))
		box, color := kit.Around(at, r.W*0.56, 0.52*f.tile), kit.Sides[side]
		f.Box(box, kit.Style{Color: color.Alpha(0.3), Gradient: true, End: color.Alpha(0.14), Radius: 0.1 * f.tile})
		f.Box(box, kit.Style{Color: color.Alpha(0.7), Radius: 0.1 * f.tile, Stroke: max(1, 0.016*f.tile)})
		f.Badge(side, at, 0.32*f.tile)
	}
	for _, way := range [2]float64{-1, 1} {
		f.Line(r.Centre().Plus(kit.V(way*r.W*0.32, 0)), r.Centre().Plus(kit.V(way*r.W*0.42, 0)), max(1, 0.03*f.tile), kit.Style{Color: kit.Muted})
	}
}

// drawLegend gives a newcomer the game in three pictures.
func (f *frame) drawLegend() {
	r, t := f.legend, f.tile
	f.panel(r, kit.Line)
	entry := func(row int, lines ...string) (picture kit.Vec) {
		picture = kit.V(r.Centre().X, r.Y+(1.05+2.9*float64(row))*t)
		for i, line := range lines {
			style := kit.Type{Face: kit.Body, Size: min(max(11, 0.25*t), r.W/7), Color: kit.Muted, Align: kit.Centre, MaxWidth: r.W - 0.15*t}
			f.Text(line, picture.Plus(kit.V(0, 0.85*t+1.35*style.Size*float64(i))), style)
		}
		return picture
	}
	at := entry(0, "Hit a slot,", "take a point")
	f.drawSlotIcon(rocket.Top, at, 0.8)
	f.put(crosshair, kit.Pose{At: at.Plus(kit.V(0.3*t, 0.26*t)), Scale: kit.Uniform(0.55), Tint: kit.White})
	at = entry(1, "Rockets that", "meet explode")
	for side, sprite := range rockets {
		f.put(sprite, kit.Pose{At: at.Plus(kit.V(-0.36, 0.2).Times(outward(side) * t)), Angle: 1.06 + math.Pi*float64(side), Scale: kit.Uniform(0.72)})
	}
	f.put(star, kit.Pose{At: at, Scale: kit.Uniform(0.55), Tint: kit.Gold})
	at = entry(2, "Fire stops", "any rocket")
	for _, flame := range flames {
		f.put(flame, kit.Pose{At: at.Plus(kit.V(0, 0.18*t)), Scale: kit.Uniform(0.9)})
	}
}

// drawOpening states the goal over the empty field, and clears before the rockets get there.
func (f *frame) drawOpening() {
	if f.Opacity = 1 - kit.Span(f.now, 1.5, 3); f.Opacity > 0 {
		unit, centre := max(f.tile, 36), f.field.Centre()
		f.Glow(centre, 6*unit, 1.8*unit, kit.Ink.Alpha(0.8))
		f.Text("ROCKET BOTS", centre.Plus(kit.V(0, -0.25*unit)), kit.Type{Size: 0.95 * unit, Color: kit.White, Align: kit.Centre})
		f.Text("Three slots each. Guard yours, destroy theirs.", centre.Plus(kit.V(0, 0.6*unit)),
			kit.Type{Face: kit.Body, Size: 0.35 * unit, Color: kit.Gold, Align: kit.Centre, MaxWidth: f.field.W})
	}
	f.Opacity = 1
}
