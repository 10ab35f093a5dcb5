package creature

import (
	"crypto/sha256"
	"math"
)

// palette is a coat, a paler belly, and the accents that go with them.
type palette struct {
	coat, belly colour
	accents     [3]colour
}

var palettes = []palette{
	{0xf0564a, 0xffe2b8, [3]colour{0xffc83d, 0x4fd6c8, 0x7a5ae0}},
	{0xff9438, 0xfff0cf, [3]colour{0x3fc4c9, 0x8a5ae8, 0x6fcf4a}},
	{0xffcf40, 0xfff8dc, [3]colour{0xe8553c, 0x4f9ff0, 0x4fbf6a}},
	{0xa4d643, 0xf7f9c8, [3]colour{0xf2739c, 0x9468ee, 0xff9438}},
	{0x3dbb72, 0xe2f7c4, [3]colour{0xffb13d, 0xf2739c, 0xb08cff}},
	{0x2cc2b4, 0xdcfff2, [3]colour{0xff7d6b, 0xffd84a, 0xb07af5}},
	{0x49b0f2, 0xe6f8ff, [3]colour{0xffd84a, 0xff7fa8, 0xf5f5ff}},
	{0x5673ea, 0xd4e2ff, [3]colour{0xff9d4a, 0x6ff0d8, 0xff85c0}},
	{0x9468ee, 0xeadcff, [3]colour{0x6ff0c4, 0xffc83d, 0xff85ad}},
	{0xd65cd0, 0xffdff5, [3]colour{0xffe066, 0x5fe0e8, 0x9be85a}},
	{0xff85ad, 0xfff0f0, [3]colour{0x6ccdf5, 0xffd84a, 0x8fe07a}},
	{0xb57a4a, 0xf7dfb4, [3]colour{0x7fd65a, 0xff9d4a, 0x6ccdf5}},
	{0xeeeaf5, 0xbfd4f5, [3]colour{0xf0566e, 0x49b0f2, 0xffc83d}},
	{0x7d88ab, 0xe0e6f5, [3]colour{0xff8f3d, 0x6ff0c4, 0xff6f9e}},
	{0xc43f62, 0xffd2c4, [3]colour{0x8fe8e0, 0xffc83d, 0xb9a0ff}},
	{0x9fe8cf, 0xfffbe8, [3]colour{0x9a72f0, 0xff7d6b, 0xffc83d}},
	{0xe6c48a, 0xfff8e6, [3]colour{0x3f9fe0, 0xe8553c, 0x5fbf5a}},
	{0xc2b0fa, 0xfff2fb, [3]colour{0xff7fa8, 0x4fd6c8, 0xffcf40}},
	{0x4f8f8a, 0xd8efc8, [3]colour{0xd6f550, 0xff8f5a, 0xff9ad0}},
}

// genes are everything that a name decides.
type genes struct {
	coat, belly, accent        colour
	plan                       func(genes, *design)
	crown, tail, wing, pattern int
	eyes                       eyeStyle
	mouth                      mouthStyle
	lid, frown                 float64
	oneEye, rosy               bool
	// girth widens or narrows the head and trunk, and is near 1.
	girth float64
}

func genesOf(name string) genes {
	hash, used := sha256.Sum256([]byte(name)), 0
	pick := func(choices int) int {
		used += 2
		return (int(hash[used-2])<<8 | int(hash[used-1])) % choices
	}
	temper := []point{{0, 0}, {0, 0}, {0.2, 0.35}, {0.26, 0.2}, {0.34, -0.08}}[pick(5)]
	colours := palettes[pick(len(palettes))]
	return genes{
		coat: colours.coat, belly: colours.belly, accent: colours.accents[pick(len(colours.accents))],
		plan:  plans[pick(len(plans))],
		crown: pick(len(crowns)), tail: pick(len(tails)), wing: pick(len(wings)), pattern: pick(4),
		eyes:  []eyeStyle{brightEyes, brightEyes, beadEyes, slitEyes}[pick(4)],
		mouth: []mouthStyle{smile, grin, fangs, muzzle, laugh}[pick(5)],
		lid:   temper.x, frown: temper.y,
		oneEye: pick(9) == 0, rosy: pick(2) == 0,
		girth: 0.92 + 0.04*float64(pick(5)),
	}
}

func (g genes) grow(d *design) { g.plan(g, d) }

// faceOn fits the face to a head of radius r.
func (g genes) faceOn(x, y, r float64) face {
	f := face{
		x: x + r*0.22, y: y - r*0.05, gap: r * 0.4, size: r * 0.29, eyes: g.eyes, iris: g.accent.mix(dusk, 12), lid: g.lid, frown: g.frown,
		mouth: g.mouth, mouthAt: point{r * 0.04, r * 0.5}, mouthSize: r * 0.27, rosy: g.rosy,
	}
	if g.oneEye {
		f.gap, f.size, f.y, f.eyes, f.rosy = 0, r*0.42, y-r*0.14, brightEyes, false
		f.mouthAt.y = r * 0.64
	}
	return f
}

// coated draws a form in the coat's colour and pattern, with paler patches on top.
func (g genes) coated(p *pen, shape path, patches ...path) {
	bounds := shape.bounds()
	place := func(mark path) path {
		return mark.scaled(bounds.width(), bounds.height()).at(bounds.low.x, bounds.low.y)
	}
	p.solid(g.coat, shape, func() {
		r := math.Sqrt(bounds.width()*bounds.height()) * 0.06
		switch g.pattern {
		case 1:
			for i, spot := range pairs([]float64{0.14, 0.42, 0.28, 0.17, 0.2, 0.66, 0.48, 0.1}) {
				p.fill(g.coat.dark(), disc(bounds.low.x+spot.x*bounds.width(), bounds.low.y+spot.y*bounds.height(), r*(1.2-0.15*float64(i))))
			}
		case 2:
			p.fill(g.coat.dark(), place(trace("M0 .3 L.25 .42 L0 .46 Z M0 .54 L.22 .6 L0 .7 Z M.3 0 L.42 .22 L.44 0 Z M.52 0 L.58 .2 L.65 0 Z")))
		case 3:
			p.fill(g.coat.mix(g.accent, 80), place(cloud(0.35, -0.04, 0.45, 0.22, 10)))
		}
		p.fill(g.belly, patches...)
	})
}

// head draws a round head with its crown and face.
func (g genes) head(d *design, x, y, r float64) {
	g.crowned(&d.body, x, y, r)
	g.coated(&d.body, oval(x, y, r*1.1*g.girth, r*0.95), oval(x+r*0.28, y+r*0.72, r*0.72, r*0.48))
	d.face = g.faceOn(x, y, r)
}
