package kit

// Canvas lists one frame's quads, back to front. Lengths are in CSS pixels.
type Canvas struct {
	Size Vec
	// Density is how many device pixels make a CSS pixel.
	Density float64
	// Shift, Zoom (about the origin, before Shift) and Opacity apply to all that
	// is drawn while they are set.
	Shift         Vec
	Zoom, Opacity float64

	Atlas Atlas
	Quads []Quad
}

// Atlas turns sprites and lettering into pixels, and keeps them.
type Atlas interface {
	Picture(sprite *Sprite, width, height int) Patch
	Lettering(letters Letters) Patch
}

// Patch is a picture's place in an Atlas. A clear pixel surrounds it.
type Patch struct{ Page, X, Y, W, H int }

// Quad is a parallelogram in device pixels, and what to fill it with.
type Quad struct {
	// Corner is its top left; Across and Down are its edges.
	Corner, Across, Down Vec
	// Its Source coordinates run from From to To, and its colour from Top to Bottom.
	From, To    Vec
	Top, Bottom Color
	// Page is the atlas page of a picture, or NoPage for a shape.
	Page int
	// Fill is for the shader: see paint.kage.
	Fill [4]float32
}

// NoPage is the page of a quad that needs no picture.
const NoPage = -1

// The last number of a quad's Fill, unless it is a stroke's width.
const (
	fillSolid   = 0
	fillGlow    = -1
	fillPicture = -2
)

// Begin empties the canvas for a new frame.
func (c *Canvas) Begin(size Vec, density float64) {
	*c = Canvas{Size: size, Density: density, Zoom: 1, Opacity: 1, Atlas: c.Atlas, Quads: c.Quads[:0]}
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.Size.X, c.Size.Y} }

// Look magnifies what follows about a point, and shifts it. Look(Vec{}, 1, Vec{}) undoes that.
func (c *Canvas) Look(focus Vec, zoom float64, shift Vec) {
	c.Zoom, c.Shift = zoom, focus.Times(1-zoom).Plus(shift)
}

func (c *Canvas) device(at Vec) Vec { return at.Times(c.Zoom).Plus(c.Shift).Times(c.Density) }

func (c *Canvas) add(quad *Quad) {
	if c.Opacity != 1 {
		quad.Top, quad.Bottom = quad.Top.Alpha(c.Opacity), quad.Bottom.Alpha(c.Opacity)
	}
	if quad.Top != (Color{}) || quad.Bottom != (Color{}) {
		c.Quads = append(c.Quads, *quad)
	}
}

// Style is how a shape is painted.
type Style struct {
	Color Color
	// With Gradient, the colour runs to End: down a box, or along a line.
	Gradient bool
	End      Color
	// Radius rounds a box's corners.
	Radius float64
	// Stroke draws only an outline, of this width.
	Stroke float64
	// Blur is the width of a soft edge.
	Blur float64
}

// Box draws a rectangle.
func (c *Canvas) Box(r Rect, style Style) { c.shape(r.Centre(), V(r.W/2, r.H/2), V(0, 1), &style) }

// Oval draws an ellipse. A stroke thins with the shorter axis, like a ring lying on the ground.
func (c *Canvas) Oval(centre Vec, radiusX, radiusY float64, style Style) {
	if radiusX <= 0 || radiusY <= 0 {
		return
	}
	style.Radius = radiusX
	before := len(c.Quads)
	c.shape(centre, V(radiusX, radiusX), V(0, 1), &style)
	if len(c.Quads) > before {
		quad, squash := &c.Quads[before], radiusY/radiusX
		quad.Corner.Y += quad.Down.Y * (1 - squash) / 2
		quad.Down.Y *= squash
	}
}

// Disc draws a circle.
func (c *Canvas) Disc(centre Vec, radius float64, style Style) { c.Oval(centre, radius, radius, style) }

// Line draws a stroke. A style's Radius rounds its ends, within its length.
func (c *Canvas) Line(from, to Vec, width float64, style Style) {
	step := to.Minus(from)
	if length := step.Length(); length > 0 {
		c.shape(from.Toward(to, 0.5), V(width/2, length/2), step.Times(1/length), &style)
	}
}

// Glow draws a spot that fades from its centre: light, smoke or a shadow.
func (c *Canvas) Glow(centre Vec, radiusX, radiusY float64, color Color) {
	k := c.Zoom * c.Density
	c.add(&Quad{
		Corner: c.device(centre.Minus(V(radiusX, radiusY))), Across: V(2*radiusX*k, 0), Down: V(0, 2*radiusY*k),
		From: V(-1, -1), To: V(1, 1), Top: color, Bottom: color, Page: NoPage, Fill: [4]float32{3: fillGlow},
	})
}

// shape lists a rounded box whose own y axis points along down. The shader
// measures it in widths of its soft edge.
func (c *Canvas) shape(centre, half, down Vec, style *Style) {
	if half.X <= 0 || half.Y <= 0 {
		return
	}
	k := c.Zoom * c.Density
	edge := max(style.Blur, 1.4/k)
	margin := (edge + style.Stroke) / 2
	outer := V(half.X+margin, half.Y+margin)
	across, along := V(down.Y, -down.X).Times(outer.X*k), down.Times(outer.Y*k)
	radius := min(style.Radius, half.X, half.Y)
	quad := Quad{
		Corner: c.device(centre).Minus(across).Minus(along), Across: across.Times(2), Down: along.Times(2),
		From: outer.Times(-1 / edge), To: outer.Times(1 / edge), Top: style.Color, Bottom: style.Color, Page: NoPage,
		Fill: [4]float32{float32((half.X - radius) / edge), float32((half.Y - radius) / edge), float32(radius / edge), fillSolid},
	}
	if style.Stroke > 0 {
		quad.Fill[3] = float32(style.Stroke / edge)
	}
	if style.Gradient {
		quad.Bottom = style.End
	}
	c.add(&quad)
}
