package creature

// plans are the bodies that a name can grow.
var plans = []func(genes, *design){imp, prowler, chick, spook, robot, snail, squid, crab, drake, angler, brute, flitter}

// arm reaches forward from a shoulder as the front limb.
func (g genes) arm(d *design, x, y, r float64) {
	front := d.front.hinge(x, y, -70)
	front.solid(g.coat, tube(x, y, r*0.9, x+r*0.7, y+r*1.6, r, x+r*2.3, y+r*2.5, r*1.15), func() { front.fill(g.belly, disc(x+r*3.2, y+r*2.9, r*1.5)) })
}

func imp(g genes, d *design) {
	p := &d.body
	g.tailed(d, 96, 200)
	p.solids(g.coat.dark(), leg(148, 212, 13), tube(156, 168, 10, 182, 176, 10, 194, 162, 11))
	p.solid(g.coat, leg(106, 212, 14))
	g.coated(p, oval(126, 184, 42*g.girth, 42), oval(138, 192, 25, 28))
	g.head(d, 132, 108, 54)
	g.arm(d, 100, 172, 10)
}

func prowler(g genes, d *design) {
	p := &d.body
	paw := func(p *pen, x float64) {
		p.solid(g.coat, leg(x, 196, 14), func() { p.fill(g.belly, oval(x+4, 240, 26, 15)) })
	}
	g.tailed(d, 70, 168)
	p.solids(g.coat.dark(), leg(98, 198, 12), leg(174, 196, 12))
	paw(p, 72)
	g.coated(p, oval(120, 176, 66, 36*g.girth), oval(132, 214, 46, 16))
	p.solid(g.belly, cloud(166, 160, 30, 26, 9))
	g.head(d, 174, 116, 47)
	paw(d.front.hinge(140, 192, -55), 140)
}

func chick(g genes, d *design) {
	p := &d.body
	g.tailed(d, 80, 182)
	p.wire(gold, 6, trace("M116 204 L112 236 L130 236 M112 236 L102 237 M152 204 L154 236 L172 236"))
	g.crowned(p, 140, 108, 46)
	g.coated(p, trace("M0 -78 C44 -78 56 -40 62 10 C66 56 36 76 -4 76 C-50 76 -72 46 -66 8 C-58 -36 -44 -78 0 -78 Z").scaled(g.girth, 1).at(136, 140), cloud(152, 188, 38, 34, 10))
	p.solid(0xffa53d, trace("M146 132 Q164 116 196 136 Q170 156 150 148 Z"), func() { p.line(ink, 2, polyline(148, 140, 192, 137)) })
	d.face = g.faceOn(140, 110, 50)
	d.face.mouth = noMouth
	g.winged(d.front.hinge(112, 168, 24), 112, 168, 0.8)
}

func spook(g genes, d *design) {
	p := &d.body
	d.flies = true
	back := d.back.hinge(176, 150, -40)
	back.solid(g.coat.dark(), tube(172, 152, 13, 202, 154, 11, 216, 142, 7))
	back.glow(g.accent, 222, 108, 30)
	back.solid(g.accent, drop(222, 112, 12), func() { back.fill(white, drop(222, 115, 5)) })
	g.crowned(p, 134, 104, 54)
	g.coated(p, trace("M0 -60 C44 -60 60 -26 58 10 C56 60 44 92 20 104 L12 88 Q-2 112 -26 112 L-24 94 Q-62 112 -96 80 C-60 76 -58 44 -58 6 C-58 -30 -40 -60 0 -60 Z").scaled(g.girth, 1).at(134, 110), oval(152, 190, 26, 34))
	d.face = g.faceOn(134, 110, 54)
	d.front.hinge(106, 158, -70).solid(g.coat, tube(104, 158, 11, 116, 176, 11, 134, 178, 6))
}

func robot(g genes, d *design) {
	const steel colour = 0x8b96b5
	p := &d.body
	claw := func(p *pen, c colour, x, y float64) {
		p.wire(steel, 9, arc(x, y, x, y+26, x+26, y+26))
		p.solid(c, trace("M22 -6 C14 -24 -14 -20 -14 0 C-14 20 14 24 22 6 L6 5 L6 -5 Z").at(x+38, y+26))
	}
	claw(d.back.hinge(166, 152, -45), g.accent.dark(), 166, 148)
	p.solid(0x4a5272, pillow(128, 222, 54, 18), func() { p.inked(steel, dots(94, 222, 9, 117, 222, 9, 140, 222, 9, 163, 222, 9)...) })
	g.coated(p, pillow(128, 176, 42*g.girth, 36))
	p.inked(g.accent, disc(144, 170, 10))
	g.crowned(p, 132, 96, 50)
	g.coated(p, pillow(132, 98, 58*g.girth, 46))
	p.inked(0x161a30, pillow(141, 102, 42*g.girth, 33))
	d.face = g.faceOn(132, 98, 42)
	d.face.eyes, d.face.iris, d.face.mouth, d.face.rosy = lampEyes, g.accent.light(), smile, false
	claw(d.front.hinge(92, 166, -55), g.accent, 92, 166)
	d.front.solid(steel, disc(92, 164, 13))
}

func snail(g genes, d *design) {
	p := &d.body
	back := d.back.hinge(100, 210, 9)
	back.solid(g.accent, ruffled(84, 154, 70, 70, 9+g.tail, []float64{0.72, 1.06, 1.18}[g.wing]), func() {
		back.line(g.accent.mix(ink, 50), 4, trace("M124 190 C70 222 26 170 50 128 C72 94 126 116 120 154 C114 186 72 182 72 156 C74 136 98 140 96 156"))
	})
	g.coated(p, trace("M14 238 Q50 210 110 208 Q140 200 140 140 L206 140 C214 180 204 206 222 226 Q228 240 206 240 Z"), oval(202, 196, 24, 52))
	g.head(d, 178, 120, 45)
	g.arm(d, 156, 184, 8)
}

func squid(g genes, d *design) {
	p := &d.body
	tentacle := func(p *pen, c colour, shape path, tip point) {
		p.solid(c, shape, func() { p.fill(g.accent, disc(tip.x, tip.y, 18)) })
	}
	tentacle(d.back.hinge(168, 172, 32), g.coat.dark(), tube(164, 172, 15, 206, 176, 12, 226, 146, 9, 218, 118, 4), point{218, 118})
	tentacle(p, g.coat.dark(), tube(96, 168, 15, 64, 198, 13, 32, 194, 9, 26, 168, 4), point{26, 168})
	tentacle(p, g.coat, tube(150, 172, 16, 166, 216, 14, 194, 229, 9, 214, 214, 4), point{214, 214})
	tentacle(p, g.coat, tube(104, 172, 16, 94, 216, 14, 68, 231, 9, 46, 224, 4), point{46, 224})
	g.crowned(p, 128, 108, 56)
	g.coated(p, trace("M0 -66 C48 -66 66 -30 62 10 C58 44 52 72 0 72 C-52 72 -58 44 -62 10 C-66 -30 -48 -66 0 -66 Z").scaled(g.girth, 1).at(128, 120))
	d.face = g.faceOn(126, 132, 56)
	tentacle(d.front.hinge(126, 192, -70), g.coat, tube(126, 194, 13, 126, 220, 12, 142, 233, 6, 156, 230, 3), point{156, 232})
}

func crab(g genes, d *design) {
	p := &d.body
	pincer := func(p *pen, c colour, x, y, degrees float64) {
		p.solid(c, trace("M0 22 C-34 18 -34 -30 -6 -44 L0 -10 L16 -38 C36 -18 30 20 0 22 Z").turned(degrees).at(x, y))
	}
	back := d.back.hinge(176, 178, 36)
	back.solid(g.coat.dark(), tube(176, 180, 9, 208, 168, 8, 216, 140, 8))
	pincer(back, g.accent, 218, 122, 12)
	for _, x := range []float64{-1, 1} {
		p.solids(g.coat.dark(), tube(128+x*46, 190, 9, 128+x*78, 204, 8, 128+x*86, 236, 3), tube(128+x*28, 198, 9, 128+x*50, 214, 8, 128+x*52, 237, 3))
	}
	g.crowned(p, 128, 156, 52)
	g.coated(p, oval(128, 166, 70*g.girth, 50), oval(138, 214, 54, 26))
	d.face = g.faceOn(128, 160, 52)
	front := d.front.hinge(72, 182, 44)
	front.solid(g.coat, tube(72, 184, 9, 46, 174, 9, 40, 150, 8))
	pincer(front, g.accent, 40, 132, -6)
}

func drake(g genes, d *design) {
	p := &d.body
	g.winged(d.back.hinge(108, 146, 24), 108, 146, 1.15)
	p.solid(g.coat.dark(), leg(152, 210, 15))
	p.solid(g.coat, tube(104, 204, 22, 58, 220, 14, 22, 200, 3), func() { p.fill(g.accent, disc(20, 200, 24)) })
	g.coated(p, trace("M124 110 L168 116 C166 150 190 170 180 202 C170 236 84 238 82 196 C82 164 120 150 124 110 Z"), oval(164, 184, 26, 52))
	p.solid(g.coat, leg(108, 204, 18))
	g.crowned(p, 152, 84, 42)
	g.coated(p, trace("M108 88 C106 38 182 32 194 74 C228 74 232 106 214 118 C184 138 110 136 108 88 Z"), oval(186, 132, 50, 20))
	p.fill(ink, oval(212, 90, 2.2, 3.2))
	d.face = g.faceOn(152, 82, 44)
	d.face.mouthAt, d.face.mouthSize = point{20, d.face.mouthAt.y + 6}, 16
	g.arm(d, 134, 156, 9)
}

func angler(g genes, d *design) {
	p := &d.body
	d.flies = true
	fin := func(p *pen, x, y, size float64) {
		place := func(shape path) path { return shape.scaled(size, size).at(x, y) }
		p.solid(g.accent, place(trace("M8 0 Q-20 -44 -62 -50 Q-58 -18 -42 0 Q-58 18 -60 46 Q-20 40 8 0 Z")), func() {
			p.line(g.accent.dark(), 2.4, place(trace("M0 0 L-46 -34 M0 0 L-34 0 M0 0 L-44 32")))
		})
	}
	fin(d.back.hinge(76, 150, 22), 76, 150, 1)
	g.crowned(p, 150, 136, 54)
	p.solid(g.accent.dark(), leaf(150, 192, 122, 226, 16))
	g.coated(p, trace("M62 0 C62 40 32 58 -4 58 C-44 58 -66 24 -92 0 C-66 -24 -44 -58 -4 -58 C32 -58 62 -40 62 0 Z").scaled(1, g.girth).at(158, 148), oval(170, 204, 66, 38))
	p.line(g.belly, 2, dots(234, 110, 6, 242, 88, 4)...)
	d.face = g.faceOn(162, 142, 52)
	fin(d.front.hinge(130, 170, 40), 130, 170, 0.48)
}

func brute(g genes, d *design) {
	p := &d.body
	fist := func(p *pen, c colour, x, out float64) {
		p.solid(c, tube(x, 128, 19, x+out*24, 162, 18, x+out*22, 196, 20), func() { p.line(g.accent, 11, polyline(x-50, 180, x+50, 180)) })
		p.solid(g.belly, pillow(x+out*20, 208, 24, 20), func() {
			p.line(g.belly.mix(ink, 55), 2.4, polyline(x+out*20-6, 212, x+out*20-6, 230), polyline(x+out*20+8, 212, x+out*20+8, 230))
		})
	}
	fist(d.back.hinge(182, 128, -50), g.coat.dark(), 182, 1)
	p.solids(g.coat.dark(), leg(106, 210, 16), leg(152, 210, 16))
	g.crowned(p, 134, 106, 52)
	g.coated(p, trace("M0 -84 C46 -84 66 -48 66 -10 C66 40 48 76 0 76 C-48 76 -68 40 -68 -10 C-68 -48 -46 -84 0 -84 Z").scaled(g.girth, 1).at(132, 142), cloud(144, 190, 32, 26, 9))
	d.face = g.faceOn(136, 112, 50)
	fist(d.front.hinge(74, 128, -80), g.coat, 74, -1)
}

func flitter(g genes, d *design) {
	p := &d.body
	d.flies = true
	g.winged(d.back.hinge(166, 150, -26), 166, 150, -1.05)
	p.solids(g.coat.dark(), tube(114, 184, 9, 110, 208, 7), tube(146, 184, 9, 150, 208, 7))
	p.solid(g.belly, cloud(130, 178, 30, 15, 9))
	g.head(d, 130, 132, 50)
	g.winged(d.front.hinge(84, 156, 30), 84, 156, 0.98)
}
