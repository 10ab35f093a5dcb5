package kit

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
)

// Sprite is a drawing in SVG, which the browser rasterises once for each width
// at which it is used.
type Sprite struct {
	SVG string
	// ID is the same for sprites of the same SVG.
	ID  uint64
	box Rect
}

// NewSprite wraps SVG elements. Box is their viewBox; the point 0,0 is the
// sprite's anchor, by which it is placed, turned and scaled.
func NewSprite(box Rect, elements string) *Sprite {
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="%g %g %g %g" preserveAspectRatio="none">%s</svg>`,
		box.W, box.H, box.X, box.Y, box.W, box.H, elements)
	hash := fnv.New64a()
	hash.Write([]byte(svg))
	return &Sprite{SVG: svg, ID: hash.Sum64(), box: box}
}

// Pose places a sprite.
type Pose struct {
	At Vec
	// Width is that of the sprite's whole box at rest. Each new Width is
	// rasterised anew, so take it from the layout and animate with Scale.
	Width float64
	// Scale stretches it, and mirrors it if negative. The zero value means 1, 1.
	Scale Vec
	// Angle turns it clockwise, in radians.
	Angle float64
	// Tint multiplies its colours; the zero value means White. Use a Light to add it as light.
	Tint Color
	// Fade makes it see-through and Whiten blanks it to its tint, each from 0 to 1.
	Fade, Whiten float64
}

// Uniform is a Scale of k both ways. Unlike the zero Scale, Uniform(0) hides a sprite.
func Uniform(k float64) Vec { return V(k+1e-9, k+1e-9) }

// Draw places a sprite.
func (c *Canvas) Draw(sprite *Sprite, pose Pose) {
	if pose.Fade >= 1 {
		return
	}
	box, unit := sprite.box, pose.Width/sprite.box.W
	c.stamp(c.Prepare(sprite, pose.Width), Rect{box.X * unit, box.Y * unit, box.W * unit, box.H * unit}, &pose)
}

// Prepare rasterises a sprite ahead of its first use, which would otherwise hold up a frame.
func (c *Canvas) Prepare(sprite *Sprite, width float64) Patch {
	pixels := width * c.Density
	return c.Atlas.Picture(sprite, max(1, int(math.Round(pixels))), max(1, int(math.Round(pixels*sprite.box.H/sprite.box.W))))
}

// stamp lists a patch that fills a box around the pose's anchor.
func (c *Canvas) stamp(patch Patch, box Rect, pose *Pose) {
	scale := cmp.Or(pose.Scale, V(1, 1)).Times(c.Zoom * c.Density)
	right := V(1, 0)
	if pose.Angle != 0 {
		right = Polar(pose.Angle, 1)
	}
	across, down := right.Times(scale.X), V(-right.Y, right.X).Times(scale.Y)
	tint := cmp.Or(pose.Tint, White).Alpha(1 - pose.Fade)
	c.add(&Quad{
		Corner: c.device(pose.At).Plus(across.Times(box.X)).Plus(down.Times(box.Y)),
		Across: across.Times(box.W), Down: down.Times(box.H),
		To: V(float64(patch.W), float64(patch.H)), Top: tint, Bottom: tint, Page: patch.Page,
		Fill: [4]float32{float32(patch.X), float32(patch.Y), float32(pose.Whiten), fillPicture},
	})
}
