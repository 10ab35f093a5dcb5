package kit

import "fmt"

// Color is premultiplied by its opacity, so one with A = 0 adds light.
type Color struct{ R, G, B, A float32 }

// The palette, shared with the page.
var (
	Ink    = RGB(0x0a0e1c)
	Panel  = RGB(0x131a2e)
	Line   = RGB(0x27314f)
	Paper  = RGB(0xe9edf8)
	Muted  = RGB(0x9aa6c4)
	Gold   = RGB(0xffd35c)
	Green  = RGB(0x58e0a0)
	Violet = RGB(0xa98bff)
	Red    = RGB(0xff6b7d)
	White  = RGB(0xffffff)
	// Sides are cyan for side 0 and orange for side 1.
	Sides = [2]Color{RGB(0x3fd4f2), RGB(0xff8a3d)}
)

// RGB is the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{float32(hex>>16&255) / 255, float32(hex>>8&255) / 255, float32(hex&255) / 255, 1}
}

// Alpha fades the colour: 1 leaves it as it is.
func (c Color) Alpha(opacity float64) Color {
	k := float32(Clamp(opacity))
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Light is the colour as light of a strength, which brightens what is behind it.
func (c Color) Light(strength float64) Color {
	k := float32(max(0, strength))
	return Color{c.R * k, c.G * k, c.B * k, 0}
}

// Mix is the colour a fraction of the way to another.
func (c Color) Mix(to Color, t float64) Color {
	k := float32(Clamp(t))
	return Color{c.R + (to.R-c.R)*k, c.G + (to.G-c.G)*k, c.B + (to.B-c.B)*k, c.A + (to.A-c.A)*k}
}

// String writes an opaque colour for SVG, as #rrggbb.
func (c Color) String() string {
	return fmt.Sprintf("#%02x%02x%02x", uint8(c.R*255+0.5), uint8(c.G*255+0.5), uint8(c.B*255+0.5))
}
