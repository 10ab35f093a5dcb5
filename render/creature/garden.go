package creature

// The built-ins that grow, and the candle.

func knucklebur(d *design) {
	const husk, nut, glove colour = 0x8fcf3c, 0xd98f4e, 0xe8453c
	fist := func(p *pen, c colour, x, y float64) {
		p.solid(ivory, pillow(x-27, y+3, 11, 19), func() { p.line(0xc9b48c, 2, polyline(x-40, y-4, x-14, y), polyline(x-40, y+7, x-14, y+11)) })
		p.solids(ivory, leaf(x+14, y-14, x+41, y-20, 8), leaf(x+16, y, x+45, y, 8), leaf(x+14, y+13, x+41, y+19, 8))
		p.solid(c, pillow(x+3, y, 28, 27), func() {
			p.line(c.mix(ink, 60), 2.6, arc(x+12, y-9, x+22, y-11, x+32, y-8), arc(x+12, y+7, x+22, y+6, x+32, y+9))
		})
		p.solid(c, tube(x-12, y-15, 9, x+4, y-22, 8))
	}
	back := d.back.hinge(150, 150, 26)
	back.solid(nut.dark(), tube(150, 150, 9, 178, 140, 9, 190, 122, 9))
	fist(back, glove.mix(dusk, 12), 208, 112)

	p := &d.body
	p.solids(0x8a5632, leg(84, 200, 14), leg(136, 200, 14))
	p.solid(0x4f9e3a, ruffled(0, 0, 94, 94, 15, 0.66).turned(12).at(108, 126))
	p.solid(husk, ruffled(110, 128, 84, 86, 15, 0.7), func() {
		p.line(0x4f9e3a, 3, trace("M66 104 L54 98 L62 114 M62 140 L48 142 L62 150 M88 78 L82 66 L98 72"))
	})
	p.solid(nut, trace("M126 76 C142 90 172 98 172 134 C172 164 150 178 126 178 C98 178 78 162 78 134 C78 98 110 92 126 76 Z"), func() {
		p.fill(nut.light(), oval(128, 176, 56, 32))
	})
	p.inked(ivory, pillow(0, 0, 10, 4).turned(-25).at(94, 143))
	d.face = face{x: 134, y: 123, gap: 19, size: 14, iris: 0x2f8f3a, lid: 0.2, frown: 0.35, mouth: grin, mouthAt: point{2, 25}, mouthSize: 18}

	front := d.front.hinge(58, 160, -12)
	front.solid(nut.dark(), tube(58, 160, 9, 58, 186, 9, 78, 198, 9))
	fist(front, glove, 104, 198)
}

func emberwick(d *design) {
	const wax, flame, brass colour = 0xc23a6b, 0xff7a24, 0xe0a23a
	back := d.back.hinge(130, 140, -7)
	back.glow(flame, 130, 88, 84)
	back.solid(0xf0452c, trace("M128 152 C72 152 58 104 78 66 Q82 80 92 82 C84 46 116 36 118 6 C140 20 152 38 152 56 Q164 50 164 34 C200 76 196 152 128 152 Z"))
	back.fill(gold, drop(66, 52, 4), drop(184, 26, 3.5), drop(92, 26, 3))

	p := &d.body
	p.wire(brass, 7, oval(60, 208, 15, 14))
	p.solid(brass, trace("M62 216 L194 216 Q188 240 160 240 L96 240 Q68 240 62 216 Z"))
	p.solid(brass.light(), oval(128, 216, 68, 10))
	p.solid(wax, tube(96, 170, 10, 76, 178, 9, 70, 164, 9))
	p.solid(wax, trace("M96 148 L160 148 Q160 196 174 216 Q128 228 82 216 Q96 196 96 148 Z"), func() { p.fill(gold, sparkle(134, 202, 11)) })
	p.solid(ivory, trace("M88 150 Q128 130 168 150 Q172 160 166 166 C168 190 152 190 152 172 Q146 164 142 174 C140 184 130 182 128 172 Q122 164 117 174 C118 204 100 204 102 176 Q84 172 88 150 Z"))
	head := trace("M130 148 C88 148 80 112 96 88 Q100 96 106 96 C104 70 124 62 126 40 C142 54 146 68 146 80 Q156 78 160 68 C182 102 176 148 130 148 Z")
	p.fill(0xffa62e, head.at(-130, -148).scaled(1.14, 1.14).at(130, 149))
	p.fill(0xffdf5e, head)
	p.fill(0xfff6c4, oval(134, 122, 32, 24))
	d.face = face{x: 138, y: 111, gap: 17, size: 13, iris: 0xd9481c, lid: 0.22, frown: 0.12, mouth: smile, mouthAt: point{1, 21}, mouthSize: 10, rosy: true}

	front := d.front.hinge(160, 178, 38)
	front.glow(0xa98bff, 212, 108, 32)
	front.wire(0xe9c58d, 5, polyline(190, 204, 210, 122))
	front.solid(0xb794ff, drop(212, 110, 12), func() { front.fill(white, drop(212, 114, 5)) })
	front.solid(wax, tube(162, 180, 9, 180, 186, 9, 195, 178, 10))
}

func dewmoss(d *design) {
	const moss, skin, dew colour = 0x46b45a, 0xf6e3b4, 0x7fe3ff
	back := d.back.hinge(116, 110, 14)
	back.solid(0x7fd64e, leaf(112, 84, 58, 52, 22), func() { back.line(0x3f9a45, 2.5, polyline(110, 83, 72, 60)) })
	back.solid(0x7fd64e, tube(118, 116, 7, 110, 76, 6, 124, 40, 5))
	back.solid(0x9be85a, trace("M118 46 C126 0 200 2 214 58 C184 40 156 66 118 46 Z"), func() {
		back.line(0x3f9a45, 2.5, trace("M122 44 Q170 20 208 52 M146 35 L156 20 M168 34 L184 26 M152 35 L164 46"))
	})
	back.glow(dew, 214, 92, 36)
	back.solid(dew, drop(214, 92, 18), func() { back.fill(white, oval(220, 87, 4, 7), disc(207, 102, 2.5)) })

	p := &d.body
	p.solids(0x9a6a44, leg(100, 216, 13), leg(146, 216, 13))
	p.solid(skin.dark(), tube(176, 186, 9, 198, 172, 8))
	p.solid(moss, cloud(122, 164, 66, 58, 13), func() {
		p.fill(0x7fd64e, cloud(122, 112, 56, 24, 9))
		p.fill(moss.dark(), dots(70, 168, 4, 80, 192, 5, 66, 184, 2.5, 104, 212, 3)...)
	})
	p.solid(skin, trace("M96 160 Q94 138 112 138 Q122 148 132 134 Q146 146 158 134 Q184 142 182 170 C180 210 96 212 96 160 Z"))
	for _, at := range []point{{78, 126}, {160, 112}} {
		p.inked(0xffd0e4, ruffled(at.x, at.y, 6, 6, 5, 2.5))
		p.fill(gold, disc(at.x, at.y, 4))
	}
	d.face = face{x: 143, y: 163, gap: 19, size: 12, eyes: beadEyes, iris: 0x3fae8c, mouth: laugh, mouthAt: point{1, 16}, mouthSize: 8, rosy: true}

	d.front.hinge(88, 190, -35).solid(skin, tube(86, 190, 8, 94, 204, 9, 108, 208, 8))
}

func puffcap(d *design) {
	const puff, stem, spore colour = 0xf3d9c0, 0xfff3dc, 0xd9a6f2
	back := d.back.hinge(124, 70, -10)
	back.solids(spore, cloud(112, 26, 16, 11, 7), cloud(146, 16, 9, 6, 6), cloud(80, 18, 6, 5, 5))
	back.fill(spore.light(), dots(166, 28, 3, 62, 30, 2.5, 132, 36, 2.5)...)

	p := &d.body
	p.solids(0xb98a6a, leg(102, 222, 12), leg(148, 222, 12))
	p.solid(stem.dark(), tube(164, 192, 9, 190, 200, 9))
	p.solid(stem, trace("M92 140 L166 140 C180 180 190 228 130 228 C70 228 76 180 92 140 Z"), func() { p.wash(dusk, 0.2, oval(128, 150, 70, 22)) })
	p.solid(0xb0709c, oval(128, 146, 84, 16), func() {
		p.line(0x74406e, 2, trace("M60 156 L76 140 M88 162 L96 140 M116 164 L118 140 M144 164 L140 140 M170 162 L160 140 M196 156 L180 140"))
	})
	p.solid(puff, trace("M128 40 C196 40 238 78 234 116 C230 150 180 146 128 148 C76 150 24 152 22 116 C20 78 60 40 128 40 Z"), func() {
		p.fill(0xc98ab4, cloud(126, 44, 84, 34, 12))
		p.fill(0xc98ab4, dots(44, 104, 6, 74, 102, 9, 116, 104, 5, 152, 106, 10, 196, 98, 6, 216, 118, 5, 96, 126, 4, 182, 126, 4, 56, 128, 3)...)
	})
	p.inked(0x5c2f5e, oval(124, 50, 17, 6))
	for _, wart := range pairs([]float64{72, 68, 100, 72, 156, 68, 184, 70}) {
		p.inked(stem, drop(wart.x, wart.y, 5.5))
	}
	d.face = face{x: 140, y: 184, gap: 18, size: 11, eyes: beadEyes, iris: 0xb0709c, lid: 0.28, frown: -0.12, mouth: muzzle, mouthAt: point{1, 18}, mouthSize: 9, rosy: true}

	d.front.hinge(90, 190, 80).solid(stem, tube(90, 190, 8, 76, 200, 9, 72, 212, 9))
}
