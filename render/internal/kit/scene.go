// Package kit is what every game's scene draws with: shapes, sprites and
// lettering on a Canvas, a palette, easing and stateless particles. It only
// lists quads, which package render paints, so scenes are tested without a screen.
package kit

import (
	"math"

	"botarena/engine/match"
)

// Scene pictures one match. Draw must keep nothing between calls, so that a
// moment looks the same however it was reached.
type Scene interface {
	Draw(c *Canvas, view View)
}

// Pointable is a Scene with things that a spectator can point at.
type Pointable interface {
	// PointAt is the index of what lies under a point of a canvas, or Nothing.
	PointAt(size Vec, view View, at Vec) int
}

// Nothing is the index of no thing.
const Nothing = -1

// View is what the spectator has asked to see.
type View struct {
	// Moment runs from 0 to the number of turns. Turn t plays over (t-1, t].
	Moment float64
	// Speed is how many times faster than normal the match plays.
	Speed float64
	// Calm asks for reduced motion.
	Calm      bool
	ShowPaths bool
	// Highlight is an index from PointAt, or Nothing.
	Highlight int
	// Trace picks out the highlighted thing's whole path, and not only what is left of it.
	Trace bool
	// Sign says that the match is not simply playing, as in "Replay".
	Sign string
}

// maxFlashRate is the most flashes a second that are safe to watch.
const maxFlashRate = 3

// Flash is how bright, from 0 to 1, an effect may be that can recur every so
// many seconds at normal speed. It is 0 for one that would recur too often.
func (v View) Flash(everySeconds float64) float64 {
	if v.Calm {
		return 0
	}
	return 1 - Span(v.Speed/everySeconds, maxFlashRate*0.7, maxFlashRate)
}

// Few is how many of so many particles to draw.
func (v View) Few(count int) int {
	if v.Calm {
		return (count + 3) / 4
	}
	return count
}

// Shake is a jolt of up to size pixels that dies away as progress runs from 0 to 1.
func (v View) Shake(size, progress float64) Vec {
	if v.Calm || progress <= 0 || progress >= 1 {
		return Vec{}
	}
	left := (1 - progress) * (1 - progress) / max(1, v.Speed)
	return V(math.Sin(progress*31), math.Sin(progress*23+1)).Times(size * left)
}

// EndingSeconds is how much longer the last turn lasts than the others.
const EndingSeconds = 2

// Time is a moment, worked out for animation.
type Time struct {
	// Turn is the one being played, and 0 before the first.
	Turn int
	// Phase is how far it has got, in (0, 1]. It stays at 1 through the ending.
	Phase float64
	// Turns is the time since the start in turns of even length, so it runs on
	// past the last turn during the ending. Seconds is the same at normal speed.
	Turns, Seconds float64
	// Ending runs from 0 to 1 over the EndingSeconds after the last turn's action.
	Ending float64
}

// TimeOf places a moment in a match.
func TimeOf(story *match.Story, moment float64) Time {
	last := float64(len(story.Turns) - 1)
	moment = min(max(moment, 0), last)
	t := Time{Turn: int(math.Ceil(moment)), Turns: moment}
	if extra := EndingSeconds / story.TurnSeconds; moment > last-1 {
		t.Turns += (moment - last + 1) * extra
		t.Ending = Span(t.Turns, last, last+extra)
	}
	t.Phase = Clamp(t.Turns - float64(t.Turn-1))
	t.Seconds = t.Turns * story.TurnSeconds
	return t
}
