package battlefield

import (
	"math"
	"slices"
	"strconv"

	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// fullFire is the turns left of a fire that is drawn at full size.
const fullFire = 5

// hearth is a tile that burns at some time in the duel.
type hearth struct {
	at    rocket.Point
	noise kit.Noise
	// left is the turns that its fire has left, and burnt those it has burned for so far, by turn.
	left, burnt []uint8
}

// findHearths lists them from the top of the screen down, so that flames overlap those behind.
func findHearths(replay *rocket.Replay) (hearths []hearth) {
	index := map[rocket.Point]int{}
	for turn, frame := range replay.Frames {
		for _, tile := range frame.Tiles {
			if tile.Mark != rocket.Explosion {
				continue
			}
			if _, known := index[tile.Point]; !known {
				index[tile.Point] = len(hearths)
				turns := len(replay.Frames)
				hearths = append(hearths, hearth{tile.Point, kit.Noise(7).With(tile.X).With(tile.Y), make([]uint8, turns), make([]uint8, turns)})
			}
			hearths[index[tile.Point]].left[turn] = uint8(tile.TurnsLeft)
		}
	}
	for _, h := range hearths {
		for turn := 1; turn < len(h.left); turn++ {
			h.burnt[turn] = h.burnt[turn-1] + min(1, h.left[turn])
		}
	}
	slices.SortStableFunc(hearths, func(a, b hearth) int { return b.at.Y - a.at.Y })
	return hearths
}

// strength is the fire's turns left as a smooth quantity, and its whole number for the dial.
func (h *hearth) strength(t kit.Time) (smooth float64, left int) {
	before, after := h.left[max(0, t.Turn-1)], h.left[t.Turn]
	change := kit.Span(t.Phase, 0, 0.9)
	if after > before {
		change = kit.Span(t.Phase, contact, 1)
	}
	if left = int(after); t.Phase < contact {
		left = int(before)
	}
	return kit.Lerp(float64(before), float64(after), change), left
}

// drawScorches leaves a mark wherever fire has been, so the field shows where the duel was fought.
func (f *frame) drawScorches() {
	for i := range f.hearths {
		h := &f.hearths[i]
		if burnt := kit.Lerp(float64(h.burnt[max(0, f.time.Turn-1)]), float64(h.burnt[f.time.Turn]), f.time.Phase); burnt > 0 {
			f.put(scorch, kit.Pose{At: f.at(spotOf(h.at)), Angle: h.noise.Between(0, 0, 6), Fade: 1 - 0.8*burnt/(burnt+5)})
		}
	}
}

func (f *frame) drawFires() {
	for i := range f.hearths {
		if h := &f.hearths[i]; h.at.Y >= 0 && h.at.Y < rocket.Rows {
			f.drawFire(h)
		}
	}
}

func (f *frame) drawFire(h *hearth) {
	strength, left := h.strength(f.time)
	if strength == 0 {
		return
	}
	at, heat, lit := f.at(spotOf(h.at)), min(1, strength/fullFire), min(1, strength)
	// Played fast, fires come and go too often to be bright: they only smoulder.
	f.Opacity = lit * kit.Lerp(0.3, 1, f.glare)
	f.spot(at, 0.8+0.7*heat, ember.Light((0.14+0.22*heat)*f.glare))
	f.Box(kit.Around(at, 0.92*f.tile, 0.92*f.tile), kit.Style{Color: ember.Alpha(0.06 + 0.1*heat), Radius: 0.1 * f.tile})
	f.Box(kit.Around(at, 0.92*f.tile, 0.92*f.tile), kit.Style{Color: ember.Alpha(0.2 + 0.25*heat), Radius: 0.1 * f.tile, Stroke: 0.02 * f.tile})
	size := lit * kit.Lerp(0.34, 1.1, heat)
	foot := at.Plus(kit.V(0, (0.26-0.2*size)*f.tile))
	f.Glow(at.Plus(kit.V(0, 0.22*f.tile)), 0.5*f.tile, 0.24*f.tile, blaze.Light(0.3+0.5*heat))
	f.drawSmoke(h.noise, foot.Plus(kit.V(0, -0.3*size*f.tile)), 3, 0.7, 0.3)
	for i, way := range [2]float64{-1, 1} {
		flank := 0.62 * kit.Span(strength, 1-0.5*way, fullFire)
		f.drawFlames(h.noise.With(i+10), at.Plus(kit.V(0.24*way, 0.14-0.15*flank).Times(f.tile)), flank)
	}
	f.drawFlames(h.noise, foot, size)
	for p := range h.noise.Stream(f.view.Few(4), 1+f.time.Seconds*1.3) {
		rise := kit.V(p.Between(0, -0.3, 0.3)+0.1*p.Wave(p.Age*3), -p.Age*p.Between(1, 0.5, 1.1)*size)
		f.spot(foot.Plus(rise.Times(f.tile)), 0.05, blaze.Light(2*(1-p.Age)*heat))
	}
	if left > 0 {
		f.drawCount(at.Plus(kit.V(0.3, 0.3).Times(f.tile)), left)
	}
	f.Opacity = 1
}

func (f *frame) drawFlames(noise kit.Noise, foot kit.Vec, size float64) {
	if size == 0 {
		return
	}
	lively := f.view.Flash(4 * f.story.TurnSeconds)
	for i, flame := range flames {
		own := noise.With(i)
		sway, leap := lively*own.Wave(f.time.Seconds*5), lively*own.Wave(40+f.time.Seconds*7)
		mirror := math.Copysign(1, own.Between(-1, -1, 1))
		f.put(flame, kit.Pose{At: foot, Angle: 0.13 * sway, Scale: kit.V(mirror*size*(1-0.07*leap), size*(1+0.14*leap))})
	}
}

// drawSmoke is a column that the wind leans to the right, with its height in tiles.
func (f *frame) drawSmoke(noise kit.Noise, from kit.Vec, puffs int, height, opacity float64) {
	for p := range noise.With(-1).Stream(f.view.Few(puffs), 1+f.time.Seconds*0.55/height) {
		drift := kit.V(p.Age*p.Between(0, 0.15, 0.6), -p.Age).Times(height * f.tile)
		f.billow(p, from.Plus(drift), 0.25+0.55*height*p.Age, smoke.Alpha(opacity*min(1, 5*p.Age)*(1-p.Age)))
	}
}

// drawCount is a fire's turns left, in a dial that runs down with them.
func (f *frame) drawCount(at kit.Vec, left int) {
	radius := 0.62 * f.legible(0.27)
	f.Draw(dials[min(left, fullFire)], kit.Pose{At: at, Width: 2.4 * radius})
	f.Text(strconv.Itoa(left), at, kit.Type{Size: 1.45 * radius, Color: kit.White, Align: kit.Centre})
}

var dials = func() (dials [fullFire + 1]*kit.Sprite) {
	for left := range dials {
		dials[left] = piece(`<circle r="58" fill="#0a0e1c"/><circle r="49" fill="none" stroke="#4a2a2c" stroke-width="9"/>
			<circle r="49" fill="none" stroke="#ffd35c" stroke-width="9" stroke-linecap="butt" transform="rotate(-90)" pathLength="` +
			strconv.Itoa(fullFire) + `" stroke-dasharray="` + strconv.Itoa(left) + ` 9"/>`)
	}
	return dials
}()
