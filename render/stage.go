// Package render draws matches with ebiten. A picture is a pure function of a
// record and a moment in it; whoever hosts the Stage owns the clock.
//
//	stage, err := render.NewStage(rasteriser)
//	err = stage.Load(recordFile)
//	stage.Show(render.View{Moment: 12.5, Speed: 1}, devicePixelRatio)
//	err = ebiten.RunGame(stage)
package render

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"botarena/engine/record"
	"botarena/render/internal/kit"
)

// View is what the spectator has asked to see.
type View = kit.View

// Stage is an ebiten game that shows one match at a time. Its screen is in device pixels.
type Stage struct {
	scene   kit.Scene
	view    View
	density float64
	// loaded is set until a new match is first drawn.
	loaded bool

	canvas  kit.Canvas
	atlas   *atlas
	painter *painter
}

// NewStage makes an empty stage.
func NewStage(rasteriser Rasteriser) (*Stage, error) {
	painter, err := newPainter()
	if err != nil {
		return nil, err
	}
	atlas := newAtlas(rasteriser)
	return &Stage{density: 1, canvas: kit.Canvas{Atlas: atlas}, atlas: atlas, painter: painter}, nil
}

// Load puts a record's match on stage.
func (s *Stage) Load(file []byte) error {
	match, err := record.Decode(file)
	if err != nil {
		return err
	}
	newScene, known := scenes[match.Game]
	if !known {
		return fmt.Errorf("there is no scene for the game %q", match.Game)
	}
	s.scene, s.loaded = newScene(match), true
	return nil
}

// Show sets what the next frame shows, and how many device pixels make a CSS pixel.
func (s *Stage) Show(view View, density float64) { s.view, s.density = view, density }

// PointAt is the index of what lies under a point, in CSS pixels, or -1.
func (s *Stage) PointAt(x, y float64) int {
	if scene, pointable := s.scene.(kit.Pointable); pointable {
		return scene.PointAt(s.canvas.Size, s.view, kit.V(x, y))
	}
	return kit.Nothing
}

// Update implements ebiten.Game.
func (s *Stage) Update() error { return nil }

// Layout implements ebiten.Game.
func (s *Stage) Layout(width, height int) (int, int) { return width, height }

// Draw implements ebiten.Game. It waits for any art that is not yet rasterised.
func (s *Stage) Draw(screen *ebiten.Image) {
	pixels := screen.Bounds().Size()
	size := kit.V(float64(pixels.X), float64(pixels.Y)).Times(1 / s.density)
	s.atlas.tidy(pixels, s.loaded)
	s.loaded = false
	s.canvas.Begin(size, s.density)
	if s.scene != nil {
		s.scene.Draw(&s.canvas, s.view)
	}
	s.painter.paint(screen, s.canvas.Quads, s.atlas.pages)
}
