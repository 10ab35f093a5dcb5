// Package battlefield pictures a duel of Rocket Bots: a field at night, seen
// from above, with a base at either end.
package battlefield

import (
	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// Scene pictures one duel.
type Scene struct{ duel }

// duel is all that can be worked out ahead of drawing.
type duel struct {
	replay  *rocket.Replay
	story   match.Story
	courses []course
	passes  []pass
	blasts  []blast
	strikes []strike
	hearths []hearth

	// terrain is kept for the size of canvas that it was made for.
	terrain     *kit.Sprite
	terrainSize kit.Vec
}

// New prepares a duel for drawing.
func New(replay *rocket.Replay) *Scene {
	s := &Scene{duel{replay: replay, story: replay.Story(), hearths: findHearths(replay)}}
	for i := range replay.Flights {
		s.courses = append(s.courses, newCourse(&replay.Flights[i], i))
	}
	s.passes, s.blasts, s.strikes = findPasses(s.courses), findBlasts(s.courses), findStrikes(s.courses)
	return s
}

// frame is the scene at one moment on one canvas.
type frame struct {
	*duel
	*kit.Canvas
	layout
	view kit.View
	time kit.Time
	// now is the time in turns.
	now float64
	// flash is the strength of light that can come with every shot, and glare
	// that of a fire, which cannot come and go so often.
	flash, glare float64
}

// Draw implements kit.Scene.
func (s *Scene) Draw(c *kit.Canvas, view kit.View) {
	f := frame{duel: &s.duel, Canvas: c, layout: newLayout(c.Size), view: view, time: kit.TimeOf(&s.story, view.Moment)}
	f.now = f.time.Turns
	f.flash = view.Flash(2 * s.story.TurnSeconds)
	f.glare = kit.View{Speed: view.Speed}.Flash(6 * s.story.TurnSeconds)

	f.jolt()
	f.drawTerrain()
	f.drawScorches()
	f.drawCoordinates()
	f.drawPads()
	f.drawPaths()
	f.drawTrails()
	f.drawFires()
	f.drawRockets()
	f.drawLaunchers()
	f.drawBlasts()
	f.drawHighlight()
	c.Look(kit.Vec{}, 1, kit.Vec{})
	f.drawStrikes()
	// The score changes as a slot falls, so it is read through the smoke.
	f.drawLettering()
	f.drawCallouts()
	f.drawOpening()
	c.Sign(view, kit.V(f.field.X+f.field.W-0.15*f.tile, f.field.Y+0.15*f.tile))
	c.Banner(&s.story, f.time, view, c.Size.Y/2)
}

// reach is how near to a rocket, in tiles, a pointer picks it.
const reach = 0.75

// PointAt implements kit.Pointable: it is the nearest flight in the air.
func (s *Scene) PointAt(size kit.Vec, view kit.View, at kit.Vec) int {
	l, now := newLayout(size), kit.TimeOf(&s.story, view.Moment).Turns
	nearest, distance := kit.Nothing, reach*l.tile
	for i := range s.courses {
		if c := &s.courses[i]; c.airborne(now) {
			spot, _ := c.pose(now)
			if d := l.at(spot).Minus(at).Length(); d < distance {
				nearest, distance = i, d
			}
		}
	}
	return nearest
}

// position is the engine's frame that the picture has caught up with.
func (f *frame) position() *rocket.Frame {
	if f.time.Phase < contact {
		return &f.replay.Frames[f.time.Turn-1]
	}
	return &f.replay.Frames[f.time.Turn]
}

// secondsSince is the time at normal speed since a point in turns.
func (f *frame) secondsSince(turns float64) float64 { return (f.now - turns) * f.story.TurnSeconds }

// spot draws a round glow, with its radius in tiles.
func (f *frame) spot(at kit.Vec, radius float64, color kit.Color) {
	f.Glow(at, radius*f.tile, radius*f.tile, color)
}
