package creature

// feature draws a part in its own coordinates, which place puts on the body.
type feature func(g genes, p *pen, place func(path) path)

// A crown is the right one of a pair, on a head of radius 50 at the origin.
var crowns = []feature{
	func(_ genes, p *pen, place func(path) path) { // horns
		p.solid(ivory, place(tube(24, -32, 11, 44, -52, 9, 40, -80, 1.5)))
	},
	func(g genes, p *pen, place func(path) path) { // round ears
		p.solid(g.coat, place(disc(38, -44, 22)), func() { p.fill(g.accent, place(disc(39, -45, 12))) })
	},
	func(g genes, p *pen, place func(path) path) { // pointed ears
		p.solid(g.coat, place(trace("M6 -38 Q24 -70 52 -80 Q60 -44 44 -16 Z")), func() { p.fill(g.accent, place(trace("M22 -38 Q30 -56 46 -64 Q48 -44 40 -26 Z"))) })
	},
	func(g genes, p *pen, place func(path) path) { // lop ears
		p.solid(g.coat, place(tube(20, -36, 8, 34, -70, 12, 58, -72, 13, 70, -50, 8)), func() { p.fill(g.accent, place(disc(72, -48, 20))) })
	},
	func(g genes, p *pen, place func(path) path) { // feelers
		p.wire(g.coat, 4, place(arc(16, -38, 16, -68, 36, -72)))
		p.solid(g.accent, place(disc(40, -72, 11)))
	},
	func(g genes, p *pen, place func(path) path) { // antlers
		p.wire(g.accent, 7, place(trace("M20 -36 Q26 -62 52 -76 M28 -56 L20 -78 M38 -66 L58 -56")))
	},
	func(g genes, p *pen, place func(path) path) { // gills
		p.solids(g.accent, place(leaf(38, -4, 78, -12, 13)), place(leaf(34, -18, 74, -46, 14)), place(leaf(22, -30, 48, -72, 14)))
	},
	func(g genes, p *pen, place func(path) path) { // crystals
		p.solids(g.accent, place(polygon(22, -30, 32, -58, 50, -66, 52, -46, 38, -22)), place(polygon(2, -36, 2, -66, 14, -82, 25, -62, 20, -34)))
	},
	func(g genes, p *pen, place func(path) path) { // a sprout
		p.solid(g.accent, place(leaf(0, -42, 42, -80, 20)), func() { p.line(g.accent.dark(), 2.4, place(polyline(2, -44, 30, -69))) })
	},
	func(g genes, p *pen, place func(path) path) { // curled horns
		p.solid(g.accent, place(tube(18, -38, 11, 44, -54, 13, 68, -36, 11, 66, -10, 7, 54, -2, 2)))
	},
}

func (g genes) crowned(p *pen, x, y, r float64) {
	for _, side := range []float64{0.9, -1} {
		crowns[g.crown](g, p, func(shape path) path { return shape.scaled(side*r/50, r/50).at(x, y) })
	}
}

// A tail starts at the origin and reaches up and to the left.
var tails = []feature{
	func(g genes, p *pen, place func(path) path) { // a brush
		p.solid(g.coat, place(trace("M8 6 C-50 18 -72 -34 -50 -84 C-40 -62 -6 -58 -10 -22 Q-6 -12 8 -12 Z")), func() { p.fill(g.belly, place(cloud(-48, -74, 26, 24, 8))) })
	},
	func(g genes, p *pen, place func(path) path) { // a barb
		p.solid(g.coat, place(tube(6, 0, 9, -30, -4, 7, -42, -44, 4)))
		p.solid(g.accent, place(trace("M-44 -76 Q-24 -52 -26 -38 L-42 -44 L-58 -36 Q-60 -54 -44 -76 Z")))
	},
	func(g genes, p *pen, place func(path) path) { // a mace
		p.solid(g.coat, place(tube(6, 0, 13, -26, -6, 10, -40, -34, 7)))
		p.solid(g.accent, place(ruffled(-41, -46, 25, 25, 8, 0.55)))
	},
	func(g genes, p *pen, place func(path) path) { // plumes
		p.solids(g.accent, place(leaf(6, 0, -60, -6, 16)), place(leaf(6, 0, -26, -72, 16)))
		p.solid(g.belly, place(leaf(6, 0, -58, -48, 18)))
	},
	func(g genes, p *pen, place func(path) path) { // a curl
		p.solid(g.coat, place(tube(6, 0, 11, -34, -6, 10, -54, -38, 9, -34, -62, 8, -18, -44, 6)), func() { p.fill(g.accent, place(disc(-20, -52, 20))) })
	},
}

func (g genes) tailed(d *design, x, y float64) {
	tails[g.tail](g, d.back.hinge(x, y, 22), func(shape path) path { return shape.at(x, y) })
}

// A wing starts at the origin and reaches up and to the left.
var wings = []feature{
	func(g genes, p *pen, place func(path) path) { // leather
		p.solid(g.accent, place(trace("M4 0 Q-6 -50 -34 -68 Q-66 -54 -80 -18 Q-62 -28 -54 -6 Q-38 -18 -28 6 Q-14 -2 4 12 Z")), func() {
			p.line(g.accent.dark(), 2.6, place(trace("M-34 -66 L-54 -6 M-34 -66 L-28 6")))
		})
	},
	func(g genes, p *pen, place func(path) path) { // feathers
		p.solids(g.accent, place(leaf(2, 4, -56, 8, 14)), place(leaf(2, 2, -74, -24, 16)), place(leaf(2, 2, -68, -62, 18)))
		p.solid(g.coat, place(leaf(6, 8, -38, -30, 20)))
	},
	func(g genes, p *pen, place func(path) path) { // a moth's
		p.solid(g.accent.light(), place(trace("M4 2 C-30 -10 -66 0 -56 22 C-46 40 -10 26 4 2 Z")))
		p.solid(g.accent, place(trace("M4 2 C-4 -50 -60 -84 -76 -52 C-88 -20 -40 4 4 2 Z")), func() { p.fill(g.belly, place(disc(-52, -38, 11))) })
	},
}

// winged draws a wing; a negative size points it to the right.
func (g genes) winged(p *pen, x, y, size float64) {
	wings[g.wing](g, p, func(shape path) path { return shape.scaled(size, max(size, -size)).at(x, y) })
}
