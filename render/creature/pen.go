package creature

import (
	"fmt"
	"math"
	"strings"
)

// colour is 0xRRGGBB.
type colour uint32

const (
	ink   colour = 0x1a1230
	white colour = 0xffffff
	ivory colour = 0xfff3d6
	gold  colour = 0xffc83d
	blush colour = 0xff6f8e
	// Shadows are cool and lights warm, as under the arena's lamps.
	dusk colour = 0x2b1a66
)

func (c colour) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

func (c colour) mix(other, percent colour) (mixed colour) {
	for shift := 0; shift < 24; shift += 8 {
		mixed |= ((c>>shift&255)*(100-percent) + (other>>shift&255)*percent) / 100 << shift
	}
	return mixed
}

func (c colour) dark() colour  { return c.mix(dusk, 30) }
func (c colour) light() colour { return c.mix(0xfffbe8, 45) }

// pen draws one layer. Every solid gets the same outline, shadow and rim light,
// which is what makes the creatures one family.
type pen struct {
	prefix string // keeps ids apart when layers share a document
	ids    int
	// silhouette is a heavier outline that lies under the whole layer.
	silhouette, drawing strings.Builder
	bounds              box
	clipped             bool
	joint               point
	swing               float64
}

// hinge makes the layer turn about a joint, by so many degrees clockwise in a strike.
func (p *pen) hinge(x, y, degrees float64) *pen {
	p.joint, p.swing = point{x, y}, degrees*math.Pi/180
	return p
}

func (p *pen) cover(shape path, margin float64) {
	if !p.clipped {
		p.bounds = p.bounds.join(shape.bounds().padded(margin))
	}
}

func (p *pen) newID() string {
	p.ids++
	return fmt.Sprint(p.prefix, p.ids)
}

// solid is a shaded, outlined form. Its markings are cut to its edge and lie under its shading.
func (p *pen) solid(c colour, shape path, markings ...func()) {
	id, bounds := p.newID(), shape.bounds()
	depth := min(bounds.width(), bounds.height())
	p.cover(shape, 6)
	fmt.Fprintf(&p.silhouette, `<use href="#%s"/>`, id)
	fmt.Fprintf(&p.drawing, `<defs><path id="%[1]s" d="%[2]s"/></defs><use href="#%[1]s" fill="%[3]s"/>`, id, shape, c)
	p.clip(`<use href="#`+id+`"/>`, func() {
		for _, mark := range markings {
			mark()
		}
		if depth > 12 {
			shadow, rim := min(depth*0.15, 15), min(2+depth*0.04, 5.5)
			p.crescent(dusk, 0.26, shape, shape.at(shadow*0.45, -shadow))
			p.crescent(white, 0.4, shape, shape.at(-rim*0.5, rim))
		}
	})
	fmt.Fprintf(&p.drawing, `<use href="#%s" fill="url(#sheen)" stroke="%s" stroke-width="2.8"/>`, id, ink.mix(c, 14))
}

// crescent tints what a shifted copy of a shape leaves uncovered.
func (p *pen) crescent(c colour, opacity float64, shape, shifted path) {
	fmt.Fprintf(&p.drawing, `<path d="%s%s" fill="%s" fill-rule="evenodd" opacity="%g"/>`, shape, shifted, c, opacity)
}

func (p *pen) solids(c colour, shapes ...path) {
	for _, shape := range shapes {
		p.solid(c, shape)
	}
}

func (p *pen) within(shape path, draw func()) { p.clip(`<path d="`+shape.String()+`"/>`, draw) }

func (p *pen) clip(element string, draw func()) {
	fmt.Fprintf(&p.drawing, `<clipPath id="%[1]s">%[2]s</clipPath><g clip-path="url(#%[1]s)">`, p.newID(), element)
	outer := p.clipped
	p.clipped = true
	draw()
	p.clipped = outer
	p.drawing.WriteString("</g>")
}

// fill is flat paint with no outline.
func (p *pen) fill(c colour, shapes ...path) { p.wash(c, 1, shapes...) }

func (p *pen) wash(c colour, opacity float64, shapes ...path) {
	for _, shape := range shapes {
		p.cover(shape, 1)
		fmt.Fprintf(&p.drawing, `<path d="%s" fill="%s" opacity="%g"/>`, shape, c, opacity)
	}
}

func (p *pen) line(c colour, width float64, shapes ...path) {
	for _, shape := range shapes {
		p.cover(shape, width)
		fmt.Fprintf(&p.drawing, `<path d="%s" fill="none" stroke="%s" stroke-width="%s"/>`, shape, c, number(width))
	}
}

// inked is flat paint with a thin outline, for details too small to shade.
func (p *pen) inked(c colour, shapes ...path) {
	for _, shape := range shapes {
		p.fill(c, shape)
		p.line(ink, 2.2, shape)
	}
}

// wire is an outlined line, for antennae and thin legs.
func (p *pen) wire(c colour, width float64, shapes ...path) {
	p.line(ink, width+6, shapes...)
	p.line(c, width, shapes...)
}

func (p *pen) glow(c colour, x, y, r float64) {
	p.cover(disc(x, y, r), 0)
	fmt.Fprintf(&p.drawing, `<radialGradient id="%[1]s"><stop stop-color="%[2]s" stop-opacity=".7"/><stop offset="1" stop-color="%[2]s" stop-opacity="0"/></radialGradient><path d="%[3]s" fill="url(#%[1]s)"/>`,
		p.newID(), c, disc(x, y, r))
}

// dots takes triples of x, y and radius.
func dots(numbers ...float64) (discs []path) {
	for i := 0; i < len(numbers); i += 3 {
		discs = append(discs, disc(numbers[i], numbers[i+1], numbers[i+2]))
	}
	return discs
}

func (p *pen) markup() string {
	return fmt.Sprintf(`<g fill="%[1]s" stroke="%[1]s" stroke-width="8">%[2]s</g>%[3]s`, ink, p.silhouette.String(), p.drawing.String())
}

func (p *pen) layer() Layer {
	x, y := math.Floor(p.bounds.low.x), math.Floor(p.bounds.low.y)
	width, height := math.Ceil(p.bounds.high.x)-x, math.Ceil(p.bounds.high.y)-y
	return Layer{SVG: document(x, y, width, height, p.markup()), X: x, Y: y, Width: width, Height: height}
}

func (p *pen) limb() Limb {
	return Limb{Layer: p.layer(), JointX: p.joint.x, JointY: p.joint.y, Swing: p.swing}
}

const sheen = `<linearGradient id="sheen" x1=".7" x2=".3" y2="1"><stop stop-color="#fff" stop-opacity=".2"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/>` +
	`<stop offset=".55" stop-color="#2b1a66" stop-opacity="0"/><stop offset="1" stop-color="#2b1a66" stop-opacity=".14"/></linearGradient>`

func document(x, y, width, height float64, markup string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%[1]s %[2]s %[3]s %[4]s" width="%[3]s" height="%[4]s"><g stroke-linejoin="round" stroke-linecap="round">%[5]s%[6]s</g></svg>`,
		number(x), number(y), number(width), number(height), sheen, markup)
}
