package battlefield

import (
	"fmt"
	"math"
	"strings"

	"botarena/render/internal/kit"
)

// Art is drawn a hundred units to the tile, pointing up.
var tileBox = kit.Rect{X: -60, Y: -60, W: 120, H: 120}

// artWidth is the width of tileBox in tiles.
const artWidth = 1.2

var (
	ember = kit.RGB(0xff4d2e)
	blaze = kit.RGB(0xffb03a)
	smoke = kit.RGB(0x6d7590)
	soot  = kit.RGB(0x04050a)
)

// barrel is a gradient that makes a flat shape look round.
func barrel(id, edge, lit, middle string) string {
	return fmt.Sprintf(`<linearGradient id="%s"><stop stop-color="%s"/><stop offset=".32" stop-color="%s"/><stop offset=".62" stop-color="%s"/><stop offset="1" stop-color="%[2]s"/></linearGradient>`, id, edge, lit, middle)
}

// mirrored is a drawing and its reflection in the upright axis.
func mirrored(half string) string { return half + `<g transform="scale(-1 1)">` + half + `</g>` }

var metals = barrel("white", "#8fa6c6", "#ffffff", "#dbe7f7") + barrel("cyan", "#127ea3", "#9df0ff", "#3fd4f2") +
	barrel("orange", "#a83f0e", "#ffc083", "#ff8a3d") + barrel("steel", "#1a2036", "#66739b", "#39436a") +
	barrel("iron", "#15121b", "#5d5364", "#342d3c")

func piece(elements string) *kit.Sprite {
	return kit.NewSprite(tileBox, metals+`<g stroke-linejoin="round" stroke-linecap="round">`+elements+`</g>`)
}

// The bottom side flies a pale dart with delta wings, the top a dark, fat bomb with hooked fins.
var rockets = [2]*kit.Sprite{
	piece(`<g stroke="#06101f" stroke-width="2">` + mirrored(`
		<path d="M6-2 26 32 26 39 6 30Z" fill="#3fd4f2"/><path d="M7 19 25 34V38L7 29Z" fill="#1689ad" stroke="none"/>
		<path d="M5-25 14-13V-10L5-13Z" fill="#3fd4f2"/>`) + `
		<path d="M-5 32H5L7 40H-7Z" fill="url(#steel)"/>
		<path d="M0-50C6-39 8.5-28 8.5-14V26L6 34H-6L-8.5 26V-14C-8.5-28-6-39 0-50Z" fill="url(#white)"/></g>
		<path d="M0-48C4-41 6-35 7-28H-7C-6-35-4-41 0-48Z" fill="url(#cyan)"/>
		<path d="M0-12 5-2H-5Z" fill="#127ea3"/><path d="M0 12V33" stroke="#1689ad" stroke-width="2.5"/>`),
	piece(`<g stroke="#12080a" stroke-width="2">` + mirrored(`
		<path d="M9 12 19 17 26 6 28 30 21 42 19 31 8 29Z" fill="#ff8a3d"/><path d="M21 19 25.5 10 27 30 21.5 39Z" fill="#c2531a" stroke="none"/>`) + `
		<path d="M-7 28H7L10 39H-10Z" fill="url(#iron)"/>
		<path d="M0-44C11-38 17-26 17-11 17 5 12 19 8 31H-8C-12 19-17 5-17-11-17-26-11-38 0-44Z" fill="url(#orange)"/></g>
		<path d="M-16-17Q0-22 16-17 17 0 12.5 13 0 9-12.5 13-17 0-16-17Z" fill="url(#iron)"/>
		<path d="M0-14 7-5 0 4-7-5Z" fill="#ffd9a8"/><path d="M0 18V32" stroke="#a83f0e" stroke-width="2.5"/>
		<path d="M-5-36Q-10-31-11-24" fill="none" stroke="#fff" stroke-width="2.5" opacity=".7"/>`),
}

// plumes hang down from their anchor.
var plumes = [2]*kit.Sprite{plume(7, "#5fe0ff", "#2f6bff"), plume(10, "#ffc04d", "#ff4d2e")}

func plume(width float64, hot, cool string) *kit.Sprite {
	return kit.NewSprite(tileBox, fmt.Sprintf(`
		<linearGradient id="p" x2="0" y2="1"><stop stop-color="#fff"/><stop offset=".3" stop-color="%s"/><stop offset="1" stop-color="%s" stop-opacity="0"/></linearGradient>
		<g transform="scale(%g 1)"><path d="M-7 0C-13 12-6 36 0 60 6 36 13 12 7 0Z" fill="url(#p)"/><path d="M-4 0C-6 8-3 18 0 28 3 18 6 8 4 0Z" fill="#fff"/></g>`,
		hot, cool, width/8))
}

const padShape = `M-30-47H30L47-30V30L30 47H-30L-47 30V-30Z`

func pad(fill string, rim kit.Color) string {
	return fmt.Sprintf(`<path d="%s" fill="#03050b" transform="translate(1 4)" opacity=".7"/><path d="%[1]s" fill="%s" stroke="%s" stroke-width="3"/>
		<circle r="35" fill="#0a0e1c" stroke="#39436a" stroke-width="2"/>`, padShape, fill, rim)
}

var pads = [2]*kit.Sprite{piece(pad("#1b3350", kit.Sides[0])), piece(pad("#3a2630", kit.Sides[1]))}

// The bottom side's launcher is a wedge with twin rails, the top's a mortar on a diamond.
var turrets = [2]*kit.Sprite{
	piece(`<g stroke="#06101f" stroke-width="2.5">
		<path d="M0-30 35 24 27 33H-27L-35 24Z" fill="url(#cyan)"/><path d="M0-14 22 23H-22Z" fill="url(#white)"/>` +
		mirrored(`<path d="M6 10V-47L11-56 15-44V10Z" fill="url(#white)"/><path d="M10.5-40V-14" stroke="#1fb5dc" stroke-width="3"/>`) + `
		<rect x="-17" y="-2" width="34" height="25" rx="6" fill="url(#steel)"/></g><path d="M0 3 8 17H-8Z" fill="#b5f5ff"/>`),
	piece(`<g stroke="#12080a" stroke-width="2.5">
		<path d="M0-34 38 2 0 38-38 2Z" fill="url(#orange)"/><path d="M0-20 24 2 0 25-24 2Z" fill="#7d300e"/>
		<path d="M-14 12V-40H14V12A14 12 0 0 1-14 12Z" fill="url(#iron)"/>
		<rect x="-18" y="-53" width="36" height="15" rx="4" fill="url(#orange)"/><rect x="-15.5" y="-27" width="31" height="7" rx="2" fill="url(#orange)"/>
		</g><path d="M0-7 8 3 0 13-8 3Z" fill="#ffd9a8"/>`),
}

var wreck = piece(`
	<radialGradient id="pit"><stop stop-color="#ff6a2e"/><stop offset=".3" stop-color="#5c150c"/><stop offset=".75" stop-color="#040409"/></radialGradient>
	<path d="M-30-47H-6L0-36 12-44 18-30 38-36 47-26V4L37 12 46 26 30 47H6L-3 38-14 47H-30L-47 30V8L-38-4-47-16V-30Z" fill="#1a1d2c" stroke="#454b66" stroke-width="2.5"/>
	<path d="M-8-31 9-27 27-22 30-3 25 19 9 31-13 27-29 15-32-8-22-24Z" fill="url(#pit)" stroke="#05060b" stroke-width="3"/>
	<path d="M-22-22-34-36M26-20 36-31M24 20 34 35M-25 18-39 27M2 30-2 38" stroke="#d9482a" stroke-width="2" fill="none"/>
	<g stroke="#05060b" stroke-width="2" fill="url(#steel)">
	<path d="M2-2 26-34 33-33 32-26 37-24 13 7 8 1Z"/><path d="M-30 4-12-4-8 6-15 10-12 20-26 21Z"/><path d="M8 16 22 14 19 28Z"/><path d="M-20-22-8-24-12-12Z"/></g>`)

var crosshair = piece(`<g fill="none" stroke="#fff" stroke-width="7"><circle r="26"/><path d="M0-40V-16M0 40V16M-40 0H-16M40 0H16"/></g>`)

var shard = piece(`<path d="M-34-20 10-38 38 6 4 10-8 36Z" fill="#fff"/><path d="M-34-20 4 10-8 36Z" fill="#777"/>`)

// flames stand on their anchor. Swaying three outlines against each other makes a fire.
var flames = [3]*kit.Sprite{
	flame(`M0 22C-26 22-34 2-27-14-25-8-21-5-18-6-21-24-8-34-4-56 8-44 14-32 13-20 18-22 21-27 21-32 36-12 32 22 0 22Z`, "#ff5a2b", "#c4162a"),
	flame(`M0 20C-20 20-24 4-18-8-15-4-13-3-11-4-10-18 2-24 5-41 12-30 10-18 12-9 15-10 17-13 18-16 26-2 20 20 0 20Z`, "#ffc53d", "#ff7a24"),
	flame(`M0 19C-12 19-15 8-10 0-6-6-2-10-2-21 8-12 13-2 13 6 13 14 8 19 0 19Z`, "#ffffff", "#ffe27a"),
}

func flame(outline, foot, tip string) *kit.Sprite {
	return kit.NewSprite(tileBox, fmt.Sprintf(
		`<linearGradient id="f" x2="0" y2="1"><stop stop-color="%s"/><stop offset=".8" stop-color="%s"/></linearGradient><path d="%s" fill="url(#f)"/>`, tip, foot, outline))
}

// cloud is a billow to be tinted as fire or smoke.
var cloud = func() *kit.Sprite {
	var svg strings.Builder
	svg.WriteString(`<radialGradient id="c" fx=".38" fy=".32"><stop stop-color="#fff"/><stop offset=".62" stop-color="#c9c9c9" stop-opacity=".92"/><stop offset="1" stop-color="#8c8c8c" stop-opacity="0"/></radialGradient>`)
	const lobes = 7
	noise := kit.Noise(2)
	for i := range lobes {
		at := kit.Polar(float64(i)*2*math.Pi/lobes, noise.Between(i, 22, 31))
		fmt.Fprintf(&svg, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="url(#c)"/>`, at.X, at.Y, noise.Between(i+lobes, 20, 28))
	}
	return kit.NewSprite(tileBox, svg.String()+`<circle r="34" fill="url(#c)"/>`)
}()

var scorch = func() *kit.Sprite {
	const points = 30
	outline := []byte("M")
	for i := range points {
		at := kit.Polar(float64(i)*2*math.Pi/points, kit.Noise(10).Between(i, 0.7, 1)*float64(60-26*(i%2)))
		outline = fmt.Appendf(outline, "%.1f %.1f ", at.X, at.Y)
	}
	return kit.NewSprite(tileBox, `<radialGradient id="s"><stop offset=".2" stop-color="#03040a"/><stop offset="1" stop-color="#03040a" stop-opacity="0"/></radialGradient>
		<circle r="48" fill="url(#s)" opacity=".7"/><path d="`+string(outline)+`Z" fill="url(#s)"/>`)
}()

var star = kit.NewSprite(tileBox, `<radialGradient id="s"><stop offset=".15" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity=".2"/></radialGradient>
	<path d="M0-58 7-17 27-29 17-7 58 0 17 7 30 30 7 17 0 58-7 17-26 27-17 7-58 0-17-7-31-31-7-17Z" fill="url(#s)"/>`)

// put draws a piece of art at its own size.
func (f *frame) put(sprite *kit.Sprite, pose kit.Pose) {
	pose.Width = artWidth * f.tile
	f.Draw(sprite, pose)
}

// billow draws a particle as a slowly turning cloud, with its width in tiles.
func (f *frame) billow(p kit.Particle, at kit.Vec, width float64, color kit.Color) {
	if color != (kit.Color{}) {
		f.put(cloud, kit.Pose{At: at, Scale: kit.Uniform(width), Angle: p.Between(9, -1, 1) * (1 + p.Age), Tint: color})
	}
}
