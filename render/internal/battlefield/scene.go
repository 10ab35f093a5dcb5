// Package battlefield pictures a duel of Rocket Bots.
package battlefield

import (
	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// Scene is one duel.
type Scene struct {
	story match.Story
}

// New prepares a duel for drawing.
func New(replay *rocket.Replay) *Scene { return &Scene{story: replay.Story()} }

// Draw implements kit.Scene.
func (s *Scene) Draw(c *kit.Canvas, view kit.View) {
	c.Banner(&s.story, kit.TimeOf(&s.story, view.Moment), view, c.Size.Y/2)
}
