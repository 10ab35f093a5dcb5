package creature

// The built-ins on four legs.

func bastolith(d *design) {
	const stone, skin colour = 0x9aa3b8, 0x8fae62
	back := d.back.hinge(100, 70, -12)
	back.wire(0xd9b380, 3, polyline(100, 70, 100, 14))
	back.solid(0xe8453c, trace("M98 14 Q78 8 52 18 L66 26 L54 38 Q78 30 98 38 Z"), func() { back.fill(gold, disc(84, 24, 4)) })

	p := &d.body
	p.solids(skin.dark(), leg(80, 200, 16), leg(174, 200, 16), leaf(36, 188, 6, 204, 12))
	p.solid(stone.light(), trace("M70 120 L72 80 L62 74 L62 48 L78 48 L78 58 L92 58 L92 48 L108 48 L108 58 L122 58 L122 48 L138 48 L138 74 L128 80 L130 120 Z"), func() {
		p.line(stone.dark(), 2, trace("M62 74 L138 74 M70 92 L88 92 M116 88 L130 88 M84 62 L84 74 M116 62 L116 74"))
	})
	p.inked(gold, trace("M95 100 L95 88 Q102 76 109 88 L109 100 Z"))
	p.solid(stone, trace("M22 188 C20 130 56 104 104 104 C152 104 186 130 186 188 Z"), func() {
		p.fill(stone.light(), polygon(78, 132, 122, 132, 122, 158, 78, 158), polygon(20, 158, 54, 158, 54, 186, 20, 186))
		p.line(stone.mix(ink, 55), 2.4, trace("M20 132 L190 132 M20 158 L190 158 M78 132 L78 158 M122 132 L122 158 M162 132 L162 158 M54 158 L54 186 M100 158 L100 186 M144 158 L144 186 M102 104 L102 132 M142 110 L142 132"))
		p.fill(0x5fae4e, cloud(52, 120, 22, 12, 7))
	})
	p.solid(skin, leg(50, 204, 19))
	p.solid(0x6d7590, pillow(104, 190, 88, 12), func() { p.fill(stone.light(), dots(36, 189, 3, 68, 190, 3, 100, 190, 3, 132, 190, 3)...) })
	p.solid(skin, tube(176, 184, 20, 200, 166, 22))
	p.solid(skin, trace("M172 152 C170 116 226 110 240 140 Q254 152 248 170 C240 194 174 194 172 152 Z"), func() { p.fill(0xe3dca0, oval(220, 188, 42, 20)) })
	p.solid(0x6d7590, trace("M168 148 C162 108 222 100 240 134 Q200 122 168 148 Z"))
	p.inked(ivory, dots(48, 234, 5, 60, 234, 5, 72, 234, 5)...)
	d.face = face{x: 216, y: 150, gap: 16, size: 11, iris: 0xb8741f, lid: 0.34, frown: 0.15, mouth: smile, mouthAt: point{6, 20}, mouthSize: 15}

	front := d.front.hinge(144, 200, -32)
	front.solid(skin, leg(144, 208, 19), func() { front.fill(skin.dark(), dots(136, 210, 4, 148, 216, 3)...) })
	front.inked(ivory, dots(142, 234, 5, 154, 234, 5, 166, 234, 5)...)
}

func dicehorn(d *design) {
	const wool, hide, die colour = 0xfff0e0, 0xb9849c, 0xe8384f
	hoof := func(p *pen, c colour, x float64) {
		p.solid(c, leg(x, 192, 11), func() { p.fill(gold, polygon(x-20, 226, x+24, 226, x+24, 244, x-20, 244)) })
	}
	d.back.hinge(50, 150, 30).solid(wool, cloud(28, 136, 15, 14, 6))

	p := &d.body
	hoof(p, hide.dark(), 84)
	hoof(p, hide.dark(), 160)
	hoof(p, hide, 58)
	p.solid(wool, cloud(144, 124, 26, 26, 8))
	p.solid(wool, cloud(104, 158, 66, 44, 13), func() {
		p.line(0xd9bcc4, 3, trace("M60 150 C50 164 72 172 74 160 M92 178 C92 192 112 190 110 178 M84 128 C74 136 88 148 96 140"))
	})
	p.solid(die.dark(), tube(190, 84, 15, 212, 56, 15, 234, 72, 12, 234, 104, 8, 246, 116, 2))
	p.solid(hide, trace("M142 106 C142 68 212 66 214 106 Q232 128 226 148 C218 172 146 172 142 106 Z"), func() { p.fill(0xf3cfd0, oval(204, 150, 30, 22)) })
	p.fill(ink, trace("M200 134 L218 132 L210 142 Z"))
	p.solid(wool, cloud(178, 76, 26, 15, 8))
	p.solid(die, trace("M168 74 C160 26 84 26 76 82 C72 132 126 150 154 116 C130 126 104 114 104 86 C108 62 138 62 144 90 Q162 90 168 74 Z"), func() {
		p.line(die.dark(), 2.5, trace("M152 46 L134 74 M120 36 L122 68 M88 50 L110 74 M74 88 L106 88 M88 124 L110 104 M122 136 L126 116"))
	})
	p.solid(white, pillow(0, 0, 21, 21).turned(-14).at(124, 88))
	p.fill(ink, dots(112, 81, 3.8, 131, 76, 3.8, 117, 100, 3.8, 136, 95, 3.8)...)
	p.fill(die, disc(124, 88, 4.2))
	d.face = face{x: 186, y: 112, gap: 17, size: 13, iris: 0xf2a51f, lid: 0.16, frown: 0.25, mouth: grin, mouthAt: point{14, 38}, mouthSize: 14}

	hoof(d.front.hinge(132, 190, -50), hide, 132)
	d.front.solid(wool, cloud(132, 190, 15, 11, 7))
}

func glassfang(d *design) {
	const glass, deep, rose colour = 0xa8e6ff, 0x5f9df0, 0xf29bff
	shard := func(p *pen, c colour, x, y, length, degrees float64) {
		place := func(shape path) path { return shape.scaled(length, length).turned(degrees).at(x, y) }
		p.solid(c, place(polygon(-0.1, 0, -0.2, -0.66, 0, -1, 0.2, -0.66, 0.1, 0)), func() { p.wash(white, 0.5, place(polygon(0, 0, 0, -1, 0.3, -0.7))) })
	}
	back := d.back.hinge(58, 156, 24)
	shard(back, deep, 58, 158, 56, -72)
	shard(back, rose, 58, 158, 62, -4)
	shard(back, glass, 60, 160, 84, -34)

	p := &d.body
	p.solids(deep, polygon(78, 170, 108, 176, 92, 208, 94, 230, 106, 240, 80, 240, 74, 206), polygon(156, 164, 180, 160, 182, 228, 198, 240, 168, 240))
	shard(p, rose, 104, 146, 44, -34)
	shard(p, deep, 130, 136, 66, -48)
	shard(p, rose, 142, 124, 74, -28)
	p.solid(glass, polygon(50, 150, 90, 136, 134, 116, 180, 124, 186, 164, 158, 196, 118, 186, 88, 180, 78, 200, 56, 214, 56, 230, 68, 240, 40, 240, 36, 208, 50, 188), func() {
		p.wash(deep, 0.6, polygon(50, 150, 88, 180, 50, 190), polygon(90, 136, 118, 186, 88, 180), polygon(134, 116, 140, 160, 118, 186))
		p.wash(white, 0.6, polygon(90, 136, 134, 116, 112, 154), polygon(50, 150, 90, 136, 76, 160))
	})
	p.solid(white, polygon(146, 132, 196, 132, 198, 162, 188, 158, 178, 192, 166, 170, 154, 178))
	p.solid(deep, polygon(180, 78, 204, 34, 212, 90))
	p.solid(glass, polygon(142, 90, 146, 30, 176, 70, 206, 76, 218, 104, 250, 116, 244, 134, 216, 150, 172, 152, 130, 138, 142, 126, 122, 114), func() {
		p.fill(rose, polygon(150, 82, 151, 50, 168, 74))
		p.fill(white, polygon(130, 138, 176, 122, 208, 118, 250, 116, 244, 160, 160, 160))
		p.wash(deep, 0.5, polygon(142, 90, 160, 118, 142, 126, 122, 114))
	})
	p.inked(rose, polygon(190, 76, 196, 86, 191, 96, 184, 86))
	p.inked(ink, polygon(238, 112, 251, 116, 246, 126))
	p.fill(white, sparkle(108, 160, 9), sparkle(226, 66, 9))
	d.face = face{x: 189, y: 106, gap: 17, size: 12, eyes: slitEyes, iris: 0xff5fd0, lid: 0.25, frown: 0.4, mouth: fangs, mouthAt: point{26, 26}, mouthSize: 19}

	front := d.front.hinge(136, 168, -60)
	front.solid(glass, polygon(118, 164, 136, 150, 154, 168, 144, 200, 144, 228, 160, 240, 128, 240, 126, 200), func() {
		front.wash(deep, 0.6, polygon(118, 164, 144, 200, 128, 240))
	})
}

func slumbear(d *design) {
	const fur, tan, cloth colour = 0xa8703f, 0xf2d3a0, 0x5a6ee0
	back := d.back.hinge(112, 52, 16)
	back.solid(cloth, tube(122, 52, 26, 88, 34, 20, 58, 50, 12, 48, 80, 5), func() { back.fill(gold, sparkle(88, 32, 8), sparkle(62, 48, 5)) })
	back.solid(ivory, cloud(47, 88, 10, 10, 7))

	p := &d.body
	p.solids(fur.dark(), disc(50, 206, 13), tube(172, 150, 18, 200, 180, 16))
	p.solid(fur, trace("M84 116 L172 116 C206 160 214 236 128 236 C40 236 48 160 84 116 Z"), func() {
		p.fill(tan, oval(142, 194, 44, 44))
		p.line(fur, 2.6, trace("M128 172 L135 179 L142 172 L149 179 L156 172"), arc(136, 204, 141, 209, 146, 204))
	})
	for _, x := range []float64{90, 184} {
		p.solid(fur, oval(x, 220, 23, 20), func() {
			p.fill(tan, append(dots(x-8, 211, 3.5, x+3, 208, 3.5, x+13, 212, 3.5), oval(x+3, 225, 10, 8))...)
		})
	}
	p.solid(fur, disc(184, 60, 17), func() { p.fill(tan, disc(185, 61, 8)) })
	p.solid(fur, trace("M138 50 C180 50 200 80 202 110 C202 156 76 160 76 110 C78 80 98 50 138 50 Z"))
	p.solid(cloth, trace("M88 74 C86 30 150 16 170 54 Z"), func() { p.fill(gold, sparkle(130, 42, 7)) })
	p.solid(ivory, tube(86, 80, 8, 124, 60, 9, 168, 55, 8))
	p.solid(fur, disc(80, 88, 15), func() { p.fill(tan, disc(81, 89, 7)) })
	p.solid(tan, oval(156, 121, 26, 20))
	p.fill(ink, trace("M148 108 Q159 102 170 108 Q168 118 159 119 Q150 118 148 108 Z"))
	p.wash(white, 0.6, oval(162, 108, 4, 1.6))
	d.face = face{x: 151, y: 93, gap: 26, size: 12, iris: 0x5a3a22, lid: 0.52, frown: -0.14, mouth: muzzle, mouthAt: point{8, 29}, mouthSize: 11, rosy: true}

	front := d.front.hinge(82, 150, -75)
	front.solid(0xe6ecff, trace("M-34 -26 Q0 -16 34 -26 Q26 0 34 26 Q0 16 -34 26 Q-26 0 -34 -26 Z").turned(-24).at(66, 192), func() {
		front.line(0x9fb0f5, 5, polyline(38, 170, 62, 230), polyline(54, 160, 78, 224), polyline(70, 154, 94, 216))
	})
	front.solid(fur, tube(86, 152, 16, 76, 184, 15))
}
