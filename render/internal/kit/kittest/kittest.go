// Package kittest draws scenes without a browser, for tests.
package kittest

import (
	"unicode/utf8"

	"botarena/render/internal/kit"
)

// Frame is what a scene drew.
type Frame struct {
	Quads []kit.Quad
	// Texts are the lines that it set or measured, in order.
	Texts []string
	// Sprites are the pictures that it asked for, in order.
	Sprites []Picture
}

// Picture is a sprite at a size.
type Picture struct {
	ID            uint64
	Width, Height int
}

// Draw lists one frame of a scene.
func Draw(scene kit.Scene, size kit.Vec, view kit.View) Frame {
	var frame Frame
	canvas := kit.Canvas{Atlas: &frame}
	canvas.Begin(size, 1)
	scene.Draw(&canvas, view)
	frame.Quads = canvas.Quads
	return frame
}

// Picture implements kit.Atlas.
func (f *Frame) Picture(sprite *kit.Sprite, width, height int) kit.Patch {
	f.Sprites = append(f.Sprites, Picture{sprite.ID, width, height})
	return kit.Patch{W: width, H: height}
}

// Lettering implements kit.Atlas, with letters half as wide as their size.
func (f *Frame) Lettering(letters kit.Letters) kit.Patch {
	f.Texts = append(f.Texts, letters.Text)
	width := utf8.RuneCountInString(letters.Text) * letters.Size / 2
	if letters.MaxWidth > 0 {
		width = min(width, letters.MaxWidth)
	}
	return kit.Patch{W: width + 2*letters.Margin, H: letters.Size * 3 / 2}
}
