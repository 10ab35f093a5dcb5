// Package arena is the scene of a Digiwar fight.
//
// A move winds up, lands halfway through its turn and is held to the turn's end,
// so that a paused fight shows it. It unwinds while the next move winds up.
package arena

import (
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/render/internal/kit"
)

// Scene pictures one fight.
type Scene struct {
	replay   *digiwar.Replay
	story    match.Story
	beats    []beat
	fighters [2][2]fighter
	// The backdrop is drawn to fit, so it is kept until the canvas changes size.
	backdrop     *kit.Sprite
	backdropSize kit.Vec
}

type fighter struct {
	name   string
	puppet puppet
	hp, mp gauge
}

// absent is true of one that starts with no HP, as the partner in a fight of one against one does.
func (f *fighter) absent() bool { return f.hp[0].after == 0 }

// New prepares a fight for drawing.
func New(replay *digiwar.Replay) *Scene {
	s := &Scene{replay: replay, story: replay.Story(), beats: beatsOf(replay)}
	for team := range s.fighters {
		labels := replay.Record.Teams[team].Labels()
		for i, picked := range replay.Record.Teams[team].Digimons {
			s.fighters[team][i] = fighter{
				name: labels[i], puppet: newPuppet(picked.Name),
				hp: newGauge(replay, 1, func(p *digiwar.Position) cents { return centsOf(p.HP[team][i]) }),
				mp: newGauge(replay, shortestMP, func(p *digiwar.Position) cents { return centsOf(p.MP[team][i]) }),
			}
		}
	}
	return s
}

// frame is one moment of the scene, while it is being drawn.
type frame struct {
	*Scene
	instant
	layout
	c       *kit.Canvas
	stances [2][2]stance
}

// Draw implements kit.Scene.
func (s *Scene) Draw(c *kit.Canvas, view kit.View) {
	f := frame{Scene: s, instant: s.instantOf(view), layout: layoutFor(c.Size), c: c}
	for team := range f.stances {
		for i := range f.stances[team] {
			f.stances[team][i] = s.stanceOf(team, i, &f.instant)
		}
	}
	f.drawStadium()
	f.drawScoreboard()
	// The banner dims what is behind it, which the winners should not be.
	c.Banner(&s.story, f.Time, f.view, f.bannerY)
	c.Look(kit.Vec{}, 1, f.jolt())
	f.drawEffects(floorEffects)
	f.drawFighters()
	f.drawEffects(airEffects)
	f.drawCallouts()
	c.Look(kit.Vec{}, 1, kit.Vec{})
	f.drawConfetti()
	f.drawCards()
	c.Sign(view, kit.V(c.Size.X-0.5*f.unit, f.top+0.5*f.unit))
}

// jolt shakes the fighters when one is knocked out.
func (f *frame) jolt() (shift kit.Vec) {
	for _, act := range f.acts {
		if act.knockout {
			shift = shift.Plus(f.view.Shake(f.tall*0.05, kit.Span(act.age, impact, 1)))
		}
	}
	return shift
}
