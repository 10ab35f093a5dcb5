package kit

import (
	"cmp"
	"math"
)

// Face is one of the page's typefaces.
type Face int

// The faces.
const (
	Display Face = iota // Chakra Petch, bold
	Label               // Chakra Petch, semibold and widely spaced, for small capitals
	Body                // Inter, medium
)

// Align is which part of a line of text stands at its point.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Type is how a line of text is set.
type Type struct {
	Face Face
	// Size is rasterised anew for each value, so animate with Scale.
	Size float64
	// Color's zero value means Paper.
	Color Color
	Align Align
	// MaxWidth makes longer text shrink, and then end in an ellipsis.
	MaxWidth float64
	// Outline gives it a dark edge, for a busy background.
	Outline bool
	// Scale's zero value means 1. Fade makes it see-through, from 0 to 1.
	Scale, Fade float64
}

// Letters is a line of white text to rasterise, in device pixels. Its patch has
// the middle of the capitals halfway up, and Margin clear on either side.
type Letters struct {
	Text                   string
	Face                   Face
	Size, MaxWidth, Margin int
	Outline                bool
}

func (c *Canvas) letter(text string, t *Type) (patch Patch, margin, width float64) {
	size := max(1, int(math.Round(t.Size*c.Density)))
	letters := Letters{text, t.Face, size, int(t.MaxWidth * c.Density), size/5 + 1, t.Outline}
	patch = c.Atlas.Lettering(letters)
	return patch, float64(letters.Margin) / c.Density, float64(patch.W-2*letters.Margin) / c.Density
}

// Text sets one line, centred vertically on a point, and returns its width.
func (c *Canvas) Text(text string, at Vec, t Type) float64 {
	patch, margin, width := c.letter(text, &t)
	w, h := float64(patch.W)/c.Density, float64(patch.H)/c.Density
	scale := cmp.Or(t.Scale, 1)
	pose := Pose{At: at, Scale: V(scale, scale), Tint: cmp.Or(t.Color, Paper), Fade: t.Fade}
	before := len(c.Quads)
	c.stamp(patch, Rect{-margin - width*float64(t.Align)/2, -h / 2, w, h}, &pose)
	if len(c.Quads) > before && scale*c.Zoom == 1 {
		corner := &c.Quads[before].Corner // on whole pixels, letters stay sharp
		*corner = V(math.Round(corner.X), math.Round(corner.Y))
	}
	return width
}

// Figures is Text for a number that keeps changing. It is set a character at a
// time with digits of one width, so it neither jitters nor fills the atlas.
func (c *Canvas) Figures(text string, at Vec, t Type) float64 {
	align, scale := t.Align, cmp.Or(t.Scale, 1)
	t.Align, t.MaxWidth = Centre, 0
	width := c.MeasureFigures(text, t)
	at.X -= width * scale * float64(align) / 2
	for _, r := range text {
		step := c.advance(r, t) * scale
		c.Text(string(r), V(at.X+step/2, at.Y), t)
		at.X += step
	}
	return width
}

// MeasureFigures is the width that Figures would return.
func (c *Canvas) MeasureFigures(text string, t Type) (width float64) {
	for _, r := range text {
		width += c.advance(r, t)
	}
	return width
}

func (c *Canvas) advance(r rune, t Type) float64 {
	if r >= '0' && r <= '9' {
		r = '0'
	}
	_, _, width := c.letter(string(r), &t)
	return width
}
