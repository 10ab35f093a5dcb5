package kit

import (
	"fmt"
	"strings"

	"botarena/engine/match"
)

var badges = [2]*Sprite{
	badge(Sides[0], "M0-40 42 34H-42Z", "M0-40V12L-42 34Z"),
	badge(Sides[1], "M0-44 38 0 0 44-38 0Z", "M0-44V44L-38 0Z"),
}

func badge(color Color, outline, facet string) *Sprite {
	return NewSprite(Rect{-50, -50, 100, 100}, fmt.Sprintf(
		`<path d="%s" fill="%s" stroke="%[2]s" stroke-width="9" stroke-linejoin="round"/><path d="%s" fill="#fff" opacity=".38"/>`,
		outline, color, facet))
}

// Badge draws a side's mark: a triangle for side 0 and a diamond for side 1.
func (c *Canvas) Badge(side int, at Vec, size float64) {
	c.Draw(badges[side], Pose{At: at, Width: size})
}

// Sign hangs the view's sign, if it has one, from its top right corner. It is small and
// dark, so that its coming and going is no flash.
func (c *Canvas) Sign(view View, corner Vec) {
	if view.Sign == "" {
		return
	}
	text := strings.ToUpper(view.Sign)
	style := Type{Face: Label, Size: max(12, min(c.Size.X/46, c.Size.Y/30)), Color: Gold, Align: Centre}
	_, _, width := c.letter(text, &style)
	box := Rect{Y: corner.Y, W: width + 1.6*style.Size, H: 1.9 * style.Size}
	box.X = corner.X - box.W
	c.Box(box, Style{Color: Ink.Alpha(0.88), Radius: box.H / 2})
	c.Box(box, Style{Color: Gold, Radius: box.H / 2, Stroke: max(1, 0.08*style.Size)})
	c.Text(text, box.Centre(), style)
}

// Banner announces the result on a band across the canvas, centred at height y.
// It shows nothing until the match's ending.
func (c *Canvas) Banner(story *match.Story, t Time, view View, y float64) {
	shown := Span(t.Ending, 0.45, 0.75)
	if shown == 0 {
		return
	}
	accent, kicker := Gold, "FULL TIME"
	if story.Winner != nil {
		accent, kicker = Sides[*story.Winner], "VICTORY"
	}
	unit := min(max(min(c.Size.X/40, c.Size.Y/24), 11.5), 44)
	centre, opened := V(c.Size.X/2, y), EaseOut(shown)
	if view.Calm {
		opened = 1
	}
	defer func(opacity float64) { c.Opacity = opacity }(c.Opacity)
	c.Opacity = shown
	c.Box(c.Bounds().Inset(-2), Style{Color: Ink.Alpha(0.3)})
	c.band(Around(centre, c.Size.X+4, 6.6*unit*opened), unit, accent)

	c.Opacity = Span(t.Ending, 0.58, 0.85)
	room := c.Size.X - 2*unit
	above := centre.Plus(V(0, -2.1*unit))
	width := c.Text(kicker, above, Type{Face: Label, Size: 0.85 * unit, Color: accent, Align: Centre})
	for side, way := range [2]float64{-1, 1} {
		if story.Winner != nil {
			side = *story.Winner
		}
		c.Badge(side, above.Plus(V(way*(width/2+unit), 0)), 0.85*unit)
	}
	c.Text(story.Headline, centre.Plus(V(0, -0.1*unit)), Type{Size: 2.3 * unit, Color: White, Align: Centre, MaxWidth: room})
	c.Text(story.Reason, centre.Plus(V(0, 2*unit)), Type{Face: Body, Size: max(13, 0.9*unit), Color: Paper.Mix(Muted, 0.4), Align: Centre, MaxWidth: room})
}

// band is a dark strip, lit from within and along its edges.
func (c *Canvas) band(r Rect, unit float64, accent Color) {
	centre := r.Centre()
	c.Box(r, Style{Color: Ink.Alpha(0.92)})
	c.Glow(centre, r.W*0.5, r.H*0.62, accent.Light(0.2))
	for _, y := range [2]float64{r.Y, r.Y + r.H} {
		for _, x := range [2]float64{r.X, r.X + r.W} {
			c.Line(V(centre.X, y), V(x, y), unit*0.1, Style{Color: accent, Gradient: true, End: accent.Alpha(0.1)})
		}
		c.Glow(V(centre.X, y), r.W*0.4, unit*0.6, accent.Light(0.45))
	}
}
