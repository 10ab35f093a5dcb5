package arena

import (
	"fmt"
	"math"
	"strings"

	"botarena/render/internal/kit"
)

func (f *frame) drawStadium() {
	if f.backdrop == nil || f.backdropSize != f.size {
		f.backdrop, f.backdropSize = newBackdrop(&f.layout), f.size
	}
	f.c.Draw(f.backdrop, kit.Pose{Width: f.size.X})
	f.drawFans()
	f.drawCountdown()
}

// drawFans waves lights in the stands. A team's end waves harder when it has won.
func (f *frame) drawFans() {
	for i := range 36 {
		own, team := kit.Noise(i).With(7), i%2
		at := f.mirror(team, kit.V(own.Between(0, 0.01, 0.46)*f.size.X, 0))
		at.Y = f.tierY(own.Between(1, 0.5, float64(f.tiers())-1.3), at.X)
		vigour := 0.35
		if winner := f.story.Winner; winner != nil && *winner == team {
			vigour += 0.5 * f.celebration()
		}
		tip := at.Plus(kit.Polar(-math.Pi/2+vigour*math.Sin(f.idle*own.Between(2, 3, 5)+float64(i)), f.tall*0.045))
		f.c.Glow(tip, f.tall*0.05, f.tall*0.05, kit.Sides[team].Light(0.25))
		f.c.Line(at, tip, f.tall*0.009, kit.Style{Color: kit.Sides[team].Alpha(0.75), Radius: f.tall})
	}
}

// The far wall's height and a tier's, in a fighter's heights.
const (
	wallHeight = 0.15
	tierHeight = 0.095
)

func (l *layout) tiers() int {
	return min(max(int((l.horizon-l.top)/l.tall/tierHeight)-2, 2), 9)
}

// bowlY is the height on screen of a level that runs round the stadium, so far above the
// floor. Low ones curve towards the eye and high ones away from it.
func (l *layout) bowlY(above, x float64) float64 {
	across := 2*x/l.size.X - 1
	return l.horizon - l.tall*(above-(0.13-0.3*above)*across*across)
}

func (l *layout) tierY(tier, x float64) float64 { return l.bowlY(wallHeight+tier*tierHeight, x) }

// backdrop writes the parts of the stadium that never move, as SVG.
type backdrop struct {
	*layout
	strings.Builder
}

func (b *backdrop) add(format string, args ...any) { fmt.Fprintf(b, format, args...) }

func newBackdrop(l *layout) *kit.Sprite {
	b := &backdrop{layout: l}
	b.add(`<linearGradient id="night" y2="1" x2="0"><stop stop-color="#090d20"/><stop offset=".5" stop-color="#232a5c"/></linearGradient><rect width="100%%" height="100%%" fill="url(#night)"/>`)
	b.add(`<linearGradient id="teams"><stop stop-color="%[1]s"/><stop offset=".35" stop-color="%[1]s"/><stop offset=".5" stop-color="#fff"/><stop offset=".65" stop-color="%[2]s"/><stop offset="1" stop-color="%[2]s"/></linearGradient>`, kit.Sides[0], kit.Sides[1])
	for name, color := range []kit.Color{kit.Sides[0], kit.Sides[1], kit.RGB(0xcfdcff)} {
		b.add(`<radialGradient id="glow%[1]d"><stop stop-color="%[2]s"/><stop offset=".4" stop-color="%[2]s" stop-opacity=".4"/><stop offset="1" stop-color="%[2]s" stop-opacity="0"/></radialGradient>`, name, color)
	}
	b.stands()
	b.wall()
	b.floor()
	b.ring()
	b.lamps()
	b.add(`<radialGradient id="edges" cy=".55" r=".75"><stop offset=".55" stop-color="#060915" stop-opacity="0"/><stop offset="1" stop-color="#060915" stop-opacity=".8"/></radialGradient><rect width="100%%" height="100%%" fill="url(#edges)"/>`)
	return kit.NewSprite(kit.Rect{W: l.size.X, H: l.size.Y}, b.String())
}

// whiteGlow follows the two teams' glows.
const whiteGlow = 2

func (b *backdrop) glow(which int, at kit.Vec, rx, ry, opacity float64) {
	b.add(`<ellipse cx="%.1f" cy="%.1f" rx="%.1f" ry="%.1f" fill="url(#glow%d)" opacity="%g"/>`, at.X, at.Y, rx*b.tall, ry*b.tall, which, opacity)
}

// level is the path of a line round the bowl.
func (b *backdrop) level(above float64) string {
	edge, middle := b.bowlY(above, 0), b.bowlY(above, b.size.X/2)
	return fmt.Sprintf("M0 %.1fQ%.1f %.1f %.1f %.1[1]f", edge, b.size.X/2, 2*middle-edge, b.size.X)
}

// below is the path of everything under a level.
func (b *backdrop) below(above float64) string {
	return fmt.Sprintf("%sV%.0fH0Z", b.level(above), b.size.Y+1)
}

func (b *backdrop) stands() {
	for tier := b.tiers() - 1; tier >= 0; tier-- {
		far := float64(tier) / float64(b.tiers())
		head := b.tall * kit.Lerp(0.021, 0.016, far)
		for seat, x := 0, -head*float64(tier%2)*1.8; x < b.size.X+head; seat, x = seat+1, x+head*3.5 {
			own := kit.Noise(tier).With(seat)
			if aisle := math.Mod(math.Abs(x-b.size.X/2)/b.tall/(1+0.12*far), 0.9); own.Between(0, 0, 1) < 0.07 || math.Abs(aisle-0.45) < 0.045 {
				continue
			}
			shade := kit.RGB(0x48528f).Mix(kit.RGB(0x1c2248), 0.7*far+own.Between(1, 0, 0.4))
			shirt := shade.Mix(kit.Sides[min(1, max(0, int(2*x/b.size.X)))], own.Between(2, -0.15, 0.25)*(1-0.5*far))
			y := b.tierY(float64(tier), x) - head*own.Between(3, 2.4, 3.1)
			b.add(`<ellipse cx="%.1f" cy="%.1f" rx="%.1f" ry="%.1f" fill="%s"/><circle cx="%.1[1]f" cy="%.1[6]f" r="%.1[7]f" fill="%[8]s"/>`, x, y+head*2.7, head*1.55, head*2, shirt, y, head, shade)
		}
		above := wallHeight + float64(tier)*tierHeight
		b.add(`<path d="%s" fill="%s"/><path d="%s" fill="none" stroke="#39437c" stroke-width="%.1f" opacity=".6"/>`, b.below(above), kit.RGB(0x151b3c).Mix(kit.Ink, 0.6*far), b.level(above), b.tall*0.005)
	}
	for team := range kit.Sides {
		b.glow(team, b.mirror(team, kit.V(b.size.X*0.1, b.horizon-0.2*b.tall)), 1.3, 0.7, 0.2)
	}
}

// sideMarks are the teams' badges, one unit in radius.
var sideMarks = [2]string{"M0-1 1 .8H-1Z", "M0-1.1 .9 0 0 1.1-.9 0Z"}

func (b *backdrop) wall() {
	b.add(`<path d="%s" fill="#10152f"/>`, b.below(wallHeight))
	for _, stroke := range [][2]float64{{0.05, 0.12}, {0.028, 0.2}, {0.01, 1}} {
		b.add(`<path d="%s" fill="none" stroke="url(#teams)" stroke-width="%.1f" opacity="%g"/>`, b.level(wallHeight), b.tall*stroke[0], stroke[1])
	}
	for team, mark := range sideMarks {
		for x := b.size.X/2 - 0.14*b.tall; x > 0; x -= 0.28 * b.tall {
			at := b.mirror(team, kit.V(x, b.bowlY(wallHeight*0.46, x)))
			b.add(`<path d="%s" transform="translate(%.1f %.1f)scale(%.1f)" fill="%s" opacity=".4"/>`, mark, at.X, at.Y, b.tall*0.03, kit.Sides[team])
		}
	}
}

func (b *backdrop) floor() {
	b.add(`<linearGradient id="floor" y2="1" x2="0"><stop stop-color="#2c3670"/><stop offset="1" stop-color="#121838"/></linearGradient>`)
	b.add(`<path d="%[1]s" fill="url(#floor)"/><clipPath id="ground"><path d="%[1]s"/></clipPath><g clip-path="url(#ground)" fill="none" stroke="#8fa2ff" stroke-opacity=".15" stroke-width="%.1[2]f">`, b.below(0), b.tall*0.005)
	vanishing := kit.V(b.size.X/2, b.horizon-0.55*b.tall)
	for i := -18.0; i <= 18; i++ {
		b.add(`<path d="M%.1f %.1fl%.1f %.1f"/>`, vanishing.X, vanishing.Y, i*0.4*b.size.Y, b.size.Y)
	}
	for depth := 0.06; depth < 2.5; depth = depth*1.4 + 0.06 {
		b.add(`<path d="%s"/>`, b.level(-depth))
	}
	b.add(`</g>`)
}

// dais is a round platform with a lit rim. Its radii are in a fighter's heights.
func (b *backdrop) dais(at kit.Vec, rx, ry float64, rim string) {
	rx, ry = rx*b.tall, ry*b.tall
	thick := 0.022*b.tall + ry*0.12
	disc := func(drop, scale float64, paint string) {
		b.add(`<ellipse cx="%.1f" cy="%.1f" rx="%.1f" ry="%.1f" %s/>`, at.X, at.Y+drop, rx*scale, ry*scale, paint)
	}
	disc(thick*1.4, 1.05, `fill="#070a1a" opacity=".5"`)
	disc(thick, 1, `fill="#161c40" stroke="#39437c"`)
	disc(0, 1, fmt.Sprintf(`fill="url(#mat)" stroke="%s" stroke-width="%.1f"`, rim, b.tall*0.012))
	disc(0, 0.88, fmt.Sprintf(`fill="none" stroke="#fff" stroke-opacity=".18" stroke-width="%.1f"`, b.tall*0.005))
}

func (b *backdrop) ring() {
	b.add(`<radialGradient id="mat"><stop stop-color="#6a78bd"/><stop offset="1" stop-color="#38437f"/></radialGradient>`)
	for team := range kit.Sides {
		b.glow(team, b.mirror(team, b.bench), 0.7, 0.22, 0.4)
		b.dais(b.mirror(team, b.bench), 0.31, 0.07, kit.Sides[team].String())
	}
	centre := kit.V(b.size.X/2, b.front.Y-0.04*b.tall)
	b.dais(centre, b.apart()/2+0.66, 0.21, "url(#teams)")
	b.add(`<g transform="translate(%.1f %.1f)scale(%.1f %.1f)" fill="none" stroke="#fff" stroke-opacity=".22" stroke-width=".03"><circle r=".3"/><path d="M0-.88V-.3M0 .3V.88" stroke-width=".01"/></g>`, centre.X, centre.Y, b.tall*0.9, b.tall*0.21)
	for team := range kit.Sides {
		b.glow(team, b.spot(team, 0, 0.02), 0.66, 0.19, 0.55)
	}
}

// lamps hang under the roof, and throw their beams on the two in front.
func (b *backdrop) lamps() {
	b.add(`<linearGradient id="beam" y2="1" x2="0"><stop stop-color="#dfe8ff" stop-opacity=".3"/><stop offset="1" stop-color="#dfe8ff" stop-opacity="0"/></linearGradient>`)
	b.add(`<filter id="haze"><feGaussianBlur stdDeviation="%.1f"/></filter>`, b.tall*0.015)
	for team := range kit.Sides {
		for _, across := range []float64{0.06, 0.19} {
			lamp, pool := b.mirror(team, kit.V(b.size.X*across, b.top+0.07*b.tall)), b.spot(team, 0, 0)
			b.add(`<path d="M%.1f %.1fh%.1fL%.1f %.1fh%.1fZ" fill="url(#beam)" filter="url(#haze)"/>`, lamp.X-0.08*b.tall, lamp.Y, 0.16*b.tall, pool.X+0.5*b.tall, pool.Y, -b.tall)
			b.add(`<g transform="translate(%.1f %.1f)scale(%.2f)"><path d="M-6-4V-200M6-4V-200" stroke="#27314f"/><rect x="-11" y="-4" width="22" height="8" rx="2" fill="#1a2142" stroke="#4a5690" stroke-width=".5"/>`, lamp.X, lamp.Y, b.tall/100)
			b.add(`<path d="M-6.5 0h.01M0 0h.01M6.5 0h.01" stroke="#fff" stroke-width="4.6" stroke-linecap="round"/></g>`)
			b.glow(whiteGlow, lamp, 0.3, 0.16, 0.55)
		}
	}
}
