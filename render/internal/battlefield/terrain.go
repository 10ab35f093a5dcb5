package battlefield

import (
	"fmt"
	"math"
	"strings"

	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

func (f *frame) drawTerrain() {
	if f.terrainSize != f.size {
		f.terrain, f.terrainSize = newTerrain(f.size.Times(1/f.tile)), f.size
	}
	f.Draw(f.terrain, kit.Pose{At: f.Bounds().Centre(), Width: f.size.X})
	for _, sprite := range []*kit.Sprite{cloud, scorch, star, shard, wreck, flames[0], flames[1], flames[2], rockets[0], rockets[1], plumes[0], plumes[1]} {
		f.Prepare(sprite, artWidth*f.tile)
	}
}

// Half the field's size in the art's units.
const (
	halfWidth  = rocket.Columns * 50
	halfHeight = rocket.Rows * 50
)

// survey writes the ground that never changes, for a canvas of so many tiles.
type survey struct {
	strings.Builder
	box kit.Rect
}

func newTerrain(tiles kit.Vec) *kit.Sprite {
	s := survey{box: kit.Around(kit.Vec{}, tiles.X*100, tiles.Y*100)}
	s.ground()
	s.tracks()
	s.craters()
	s.woods()
	s.cover(`url(#night)`, 1)
	s.grid()
	for side := range kit.Sides {
		s.base(side)
	}
	return kit.NewSprite(s.box, s.String())
}

func (s *survey) add(format string, args ...any) { fmt.Fprintf(s, format, args...) }

func (s *survey) cover(fill string, opacity float64) {
	s.add(`<rect x="%g" y="%g" width="%g" height="%g" fill="%s" opacity="%g"/>`, s.box.X, s.box.Y, s.box.W, s.box.H, fill, opacity)
}

// ground is moonlit earth with a few low hills.
func (s *survey) ground() {
	s.WriteString(`
		<radialGradient id="night" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1150" gradientTransform="scale(1 .72)">
			<stop offset=".35" stop-color="#070a16" stop-opacity="0"/><stop offset="1" stop-color="#070a16" stop-opacity=".82"/></radialGradient>
		<radialGradient id="hill" fx=".35" fy=".3"><stop stop-color="#4a68a8" stop-opacity=".07"/><stop offset="1" stop-color="#4a68a8" stop-opacity=".015"/></radialGradient>`)
	s.cover("#0c1429", 1)
	s.relief()
	for i, hill := range []kit.Vec{{X: -520, Y: -210}, {X: 470, Y: 230}, {X: 560, Y: -330}, {X: -400, Y: 360}, {X: 20, Y: -20}} {
		noise := kit.Noise(3).With(i)
		for radius := noise.Between(0, 230, 330); radius > 30; radius -= 52 {
			s.add(`<path d="%s" fill="url(#hill)" stroke="#6f8fd6" stroke-opacity=".045" stroke-width="1.6"/>`, blob(noise, hill, radius, 1.3))
		}
	}
	for i := range 420 {
		noise := kit.Noise(4).With(i)
		at, size := scatter(noise), noise.Between(2, 1, 2.2)*noise.Between(3, 1, 2)
		s.add(`<path d="M%.0f %.0fl%.1f %.1f %.1[3]f %.1[5]f-%.1[3]f %.1[5]fz" fill="#7f9ad6" opacity="%.2[6]f"/>`,
			at.X, at.Y, size, -size*0.8, size*0.6, noise.Between(4, 0.06, 0.2))
	}
}

// relief is rough ground lit from the upper left. Lighting is slow, so one square of it is repeated.
func (s *survey) relief() {
	s.WriteString(`<filter id="rough" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
		<feTurbulence type="fractalNoise" baseFrequency=".012" numOctaves="5" seed="7" stitchTiles="stitch" result="height"/><feOffset dx="2.5" dy="3"/>
		<feComposite in="height" operator="arithmetic" k2="-3.6" k3="3.6" k4=".25"/>
		<feColorMatrix values="0 0 0 0 .36 0 0 0 0 .5 0 0 0 0 .85 0 0 0 1 0"/></filter>
		<pattern id="earth" x="50" y="50" width="500" height="500" patternUnits="userSpaceOnUse"><rect width="500" height="500" filter="url(#rough)"/></pattern>`)
	s.cover("url(#earth)", 0.26)
}

// tracks are what tanks left before the rockets came.
func (s *survey) tracks() {
	for _, route := range []string{"M-800 330C-560 300-520 60-640-90S-560-400-380-470", "M800-120C600-170 520-20 430 110S330 380 420 470"} {
		for _, shift := range []int{0, 24} {
			s.add(`<path d="%s" transform="translate(%d %d)" fill="none" stroke="#050814" stroke-width="9" stroke-dasharray="4 3.5" opacity=".34"/>`, route, shift, shift/3)
		}
	}
}

func scatter(noise kit.Noise) kit.Vec {
	return kit.V(noise.Between(0, -halfWidth, halfWidth), noise.Between(1, -halfHeight, halfHeight))
}

// blob is the outline of an uneven oval. Those of one noise nest inside each other.
func blob(noise kit.Noise, centre kit.Vec, radius, stretch float64) string {
	const corners = 48
	outline := []byte("M")
	for i := range corners {
		angle, reach := float64(i)*2*math.Pi/corners, 1.0
		for wave := 2; wave <= 5; wave++ {
			reach += 0.26 / float64(wave) * math.Sin(float64(wave)*angle+noise.Between(wave, 0, 7)+radius/170)
		}
		step := kit.Polar(angle, radius*reach)
		outline = fmt.Appendf(outline, "%.1f %.1f ", centre.X+step.X*stretch, centre.Y+step.Y)
	}
	return string(outline) + "Z"
}

func (s *survey) craters() {
	s.WriteString(`<defs><radialGradient id="rim"><stop offset=".55" stop-color="#5877bd" stop-opacity=".2"/><stop offset="1" stop-color="#5877bd" stop-opacity="0"/></radialGradient>
		<linearGradient id="bowl" x2=".7" y2="1"><stop offset=".15" stop-color="#070b19"/><stop offset="1" stop-color="#1f2e56"/></linearGradient>
		<g id="crater"><circle r="1.7" cx="-.1" cy="-.1" fill="url(#rim)"/><circle r="1" fill="url(#bowl)"/></g></defs>`)
	for i := range 22 {
		noise := kit.Noise(5).With(i)
		at, radius := scatter(noise), noise.Between(2, 3, 6)*noise.Between(3, 2, 5.5)
		s.add(`<use href="#crater" transform="translate(%.0f %.0f)scale(%.1f %.1f)" opacity=".55"/>`, at.X, at.Y, radius, radius*0.86)
	}
}

// woods fills whatever the canvas shows beyond the field with firs, seen from above.
func (s *survey) woods() {
	const crown = `M0-10 2.4-5.8 7-7 5.8-2.4 10 0 5.8 2.4 7 7 2.4 5.8 0 10-2.4 5.8-7 7-5.8 2.4-10 0-5.8-2.4-7-7-2.4-5.8Z`
	s.add(`<defs><g id="fir"><path d="%s" fill="#04070f" transform="translate(2 3)" opacity=".7"/><path d="%[1]s" fill="#132a42"/>
		<path d="%[1]s" fill="#1d4058" transform="translate(-.5 -.7)rotate(22)scale(.68)"/><path d="%[1]s" fill="#2f6078" transform="translate(-1 -1.3)scale(.34)"/></g></defs>`, crown)
	const spacing, furthest = 58, 26
	for row := -furthest; row <= furthest; row++ {
		for column := -furthest; column <= furthest; column++ {
			noise := kit.Noise(6).With(row).With(column)
			x, y := spacing*(float64(column)+noise.Between(0, -0.4, 0.4)), spacing*(float64(row)+noise.Between(1, -0.4, 0.4))
			cleared := math.Abs(x) < halfWidth+35 && math.Abs(y) < halfHeight+baseDepth*100+20
			if !cleared && math.Abs(x) < s.box.W/2+30 && math.Abs(y) < s.box.H/2+30 && noise.Between(2, 0, 1) < 0.8 {
				s.add(`<use href="#fir" transform="translate(%.0f %.0f)scale(%.1f)"/>`, x, y, noise.Between(3, 2.4, 4.4))
			}
		}
	}
}

func (s *survey) grid() {
	var lines, crosses strings.Builder
	for x := -halfWidth + 100; x < halfWidth; x += 100 {
		fmt.Fprintf(&lines, "M%d %dv%d", x, -halfHeight, 2*halfHeight)
		for y := -halfHeight + 100; y < halfHeight; y += 100 {
			fmt.Fprintf(&crosses, "M%d %dh10m-5-5v10", x-5, y)
		}
	}
	for y := -halfHeight + 100; y < halfHeight; y += 100 {
		fmt.Fprintf(&lines, "M%d %dh%d", -halfWidth, y, 2*halfWidth)
	}
	s.add(`<g fill="none" stroke="#8fb0ff"><path d="%s" stroke-width="1.4" opacity=".12"/><path d="%s" stroke-width="1.8" opacity=".3"/>
		<rect x="%d" y="%d" width="%d" height="%d" stroke-width="2" opacity=".28"/></g>`,
		lines.String(), crosses.String(), -halfWidth, -halfHeight, 2*halfWidth, 2*halfHeight)
}

// base is a side's lit front line, and the bunker that its launchers stand on.
func (s *survey) base(side int) {
	s.add(`<g transform="scale(1 %g)translate(0 %d)">
		<radialGradient id="flood%d" cy="1" r="1" gradientTransform="translate(.25 0)scale(.5 1)"><stop stop-color="%s" stop-opacity=".26"/><stop offset=".5" stop-color="%[4]s" stop-opacity=".07"/><stop offset="1" stop-color="%[4]s" stop-opacity="0"/></radialGradient>
		<linearGradient id="line%[3]d"><stop stop-color="%[4]s" stop-opacity=".15"/><stop offset=".5" stop-color="%[4]s"/><stop offset="1" stop-color="%[4]s" stop-opacity=".15"/></linearGradient>
		<linearGradient id="wall%[3]d" x2="0" y2="1"><stop stop-color="#2a3454"/><stop offset="1" stop-color="#11172b"/></linearGradient>
		<pattern id="hazard%[3]d" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="skewX(-40)"><rect width="10" height="20" fill="%[4]s"/></pattern>
		<rect x="-750" y="-330" width="1500" height="330" fill="url(#flood%[3]d)"/>
		<rect x="-750" width="1500" height="142" fill="#070a16" opacity=".6"/>
		<path d="M-196 0H196L178 22V112L158 134H-158L-178 112V22Z" fill="url(#wall%[3]d)" stroke="#46537f" stroke-width="2"/>
		<path d="M-167 28V104M167 28V104" stroke="url(#hazard%[3]d)" stroke-width="9" opacity=".5"/>
		<rect x="-750" y="-1.5" width="1500" height="3" fill="url(#line%[3]d)"/></g>`,
		outward(side), halfHeight, side, kit.Sides[side])
}
