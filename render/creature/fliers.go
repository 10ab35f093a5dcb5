package creature

// The built-ins with wings or shells.

func zipwing(d *design) {
	const plume, flash, scarf colour = 0x1fb8a8, 0xffe066, 0xff5a6e
	d.flies = true
	wing := func(p *pen, c colour, shape path, tip path) {
		p.solid(c, shape, func() { p.fill(flash, tip) })
	}
	wing(d.back.hinge(146, 130, 26), plume.dark(), trace("M130 136 L112 100 L124 102 L108 70 L122 74 L114 16 C160 44 180 90 164 134 Z"), disc(112, 18, 36))

	p := &d.body
	p.solids(plume.dark(), trace("M96 158 Q50 150 4 164 Q46 172 84 180 Z"), trace("M86 168 Q44 190 20 226 Q62 202 104 186 Z"))
	p.wire(0xffa53d, 4, trace("M128 192 L116 210 L124 216 M148 188 L140 208 L148 214"))
	p.solid(plume, trace("M70 174 C104 150 124 122 160 120 L200 144 C190 200 120 206 70 174 Z"), func() { p.fill(ivory, trace("M84 190 Q140 176 160 140 L210 140 L190 210 Z")) })
	p.solids(plume, leaf(168, 92, 132, 74, 11), leaf(160, 104, 124, 98, 10))
	p.solid(plume, oval(184, 116, 39, 36), func() { p.fill(ivory, oval(200, 134, 36, 30)) })
	p.solid(scarf, tube(152, 138, 6, 172, 154, 8, 202, 154, 6))
	p.solid(0xffa53d, trace("M206 126 Q222 116 250 130 Q226 144 208 140 Z"), func() { p.line(ink, 2, polyline(208, 133, 246, 130)) })
	p.line(0x6a4326, 6, arc(150, 100, 164, 86, 186, 84))
	for _, lens := range []path{oval(206, 84, 9, 10), disc(186, 82, 12)} {
		p.solid(0xbff4ff, lens, func() { p.line(gold, 8, lens) })
	}
	d.face = face{x: 194, y: 113, gap: 15, size: 12, iris: 0x1a6fb8, lid: 0.14, frown: 0.25}

	front := d.front.hinge(134, 154, -42)
	wing(front, plume, trace("M128 170 L92 156 L102 148 L66 128 L80 122 L46 96 L60 94 L22 48 C84 62 146 100 150 148 Q146 168 128 170 Z"), disc(22, 50, 52))
	front.line(plume.dark(), 2.5, trace("M102 148 L122 152 M80 122 L114 136 M66 98 L104 116"))
}

func mirrowl(d *design) {
	const plume, breast, silver colour = 0x6b5be0, 0xdcd8ff, 0xc4ecff
	wing := func(p *pen, c colour, side, x float64) {
		place := func(shape path) path { return shape.scaled(side, 1).at(x, 136) }
		p.solid(c, place(trace("M0 -8 C30 -10 52 30 54 72 L38 60 L34 84 L20 66 L8 80 C-10 56 -16 10 0 -8 Z")), func() {
			p.inked(silver, place(polygon(18, 14, 28, 30, 22, 48, 11, 30)))
		})
	}
	wing(d.back.hinge(176, 136, -60), plume.dark(), 1, 176)

	p := &d.body
	p.solid(plume.dark(), polygon(96, 200, 52, 232, 76, 230, 80, 238, 116, 220))
	p.solid(plume, oval(130, 168, 58, 62), func() {
		p.fill(breast, oval(142, 180, 40, 50))
		for _, at := range pairs([]float64{128, 168, 154, 168, 116, 188, 141, 188, 166, 188, 128, 207, 154, 207}) {
			p.fill(plume.light().dark(), polygon(at.x-7, at.y-4, at.x, at.y, at.x+7, at.y-4, at.x, at.y+7))
		}
	})
	for _, x := range []float64{112, 154} {
		p.solids(gold, oval(x-9, 233, 6, 8), oval(x+11, 233, 6, 8), oval(x+1, 233, 6, 8))
	}
	p.solid(plume, trace("M68 72 Q48 46 54 18 Q76 46 106 48 Q136 40 164 48 Q192 44 208 18 Q216 48 198 72 C218 124 186 152 134 152 C82 152 50 124 68 72 Z"), func() {
		p.fill(breast, disc(110, 100, 38), oval(170, 100, 34, 38))
		p.fill(silver, leaf(56, 24, 84, 60, 7), leaf(207, 24, 186, 58, 7))
	})
	p.solids(gold, cloud(169, 98, 24, 27, 12), cloud(111, 98, 27, 27, 12))
	p.inked(breast, oval(169, 98, 17.5, 23), oval(111, 98, 20.2, 23))
	p.solid(0xffa53d, trace("M132 116 Q143 106 153 116 Q152 132 143 142 Q133 132 132 116 Z"))
	p.inked(silver, sparkle(139, 60, 10))
	d.face = face{x: 140, y: 98, gap: 29, size: 23, eyes: mirrorEyes, iris: 0x9fdcf5}

	wing(d.front.hinge(88, 146, 70), plume, -1, 88)
}

func grimsickle(d *design) {
	const shell, pale, blade colour = 0x8e3fb8, 0xe9d7f5, 0xe4eef7
	scythe := func(p *pen, c colour, x, y float64) {
		p.solid(c, tube(0, 0, 7, 18, 22, 7, 30, 26, 6).at(x, y))
		p.solid(c, tube(30, 26, 6, 42, 2, 9, 48, -26, 7).at(x, y))
		p.solid(blade, trace("M42 -34 C84 -48 112 0 88 62 C88 24 76 -6 46 -16 Z").at(x, y), func() {
			p.line(0xff5f8f, 5, trace("M88 62 C88 24 76 -6 46 -16").at(x, y))
		})
		p.solid(c, disc(x+47, y-26, 9))
	}
	scythe(d.back.hinge(146, 122, 34), shell.dark(), 152, 112)

	p := &d.body
	p.wire(shell.dark(), 6, polyline(112, 184, 150, 194, 158, 237), polyline(100, 186, 84, 206, 92, 237))
	p.solid(shell, trace("M124 170 C110 214 34 212 12 150 C50 150 90 146 124 170 Z"), func() {
		p.line(0xff5f8f, 5, arc(40, 150, 36, 170, 46, 196), arc(64, 150, 58, 176, 68, 206), arc(88, 150, 82, 180, 90, 206))
	})
	p.solid(0x3f2a70, trace("M126 104 C80 104 44 128 24 166 L50 158 L54 174 L74 162 L86 178 L118 158 Z"))
	p.wire(shell, 6, polyline(112, 188, 126, 206, 122, 237), polyline(96, 192, 56, 206, 44, 237))
	p.solid(shell, tube(110, 182, 17, 124, 146, 14, 128, 104, 15), func() {
		p.line(pale, 7, trace("M124 186 Q140 150 140 110"))
	})
	p.wire(pale, 2.5, trace("M120 48 Q108 14 78 14 M148 46 Q154 14 180 10"))
	p.solid(0x3f2a70, trace("M128 122 C84 112 76 76 68 46 Q120 22 160 40 C190 56 186 112 128 122 Z"))
	p.solid(pale, trace("M96 68 C98 44 174 42 178 66 C180 88 156 104 144 118 C126 108 96 92 96 68 Z"))
	d.face = face{x: 140, y: 73, gap: 20, size: 16, eyes: slitEyes, iris: 0xc8f53d, lid: 0.24, frown: 0.45, mouth: fangs, mouthAt: point{3, 25}, mouthSize: 9}

	scythe(d.front.hinge(118, 142, 42), shell, 116, 152)
}

func ironmite(d *design) {
	const steel, copper, joint colour = 0x7f93b8, 0xe08a4a, 0x48506e
	back := d.back.hinge(186, 140, 24)
	back.solid(copper, trace("M172 140 C186 112 190 92 182 70 L164 58 L186 56 L194 30 L206 58 C222 90 218 122 204 148 Z"), func() {
		back.line(copper.dark(), 3, arc(184, 96, 200, 102, 218, 94), arc(180, 116, 198, 124, 216, 116))
	})

	p := &d.body
	for _, x := range []float64{70, 116, 190} {
		p.solid(joint, tube(x, 196, 8, x+14, 214, 8, x+16, 236, 3))
	}
	p.solid(steel, trace("M18 196 C10 124 54 90 104 90 C150 90 180 126 176 196 Z"), func() {
		p.fill(steel.light(), trace("M62 90 Q42 140 52 200 L96 200 Q90 140 112 86 Z"))
		p.line(joint, 3, trace("M62 96 Q42 140 52 200 M112 86 Q90 140 96 200"))
		p.inked(ivory, dots(68, 122, 3.2, 62, 146, 3.2, 62, 170, 3.2, 114, 120, 3.2, 108, 144, 3.2, 107, 168, 3.2, 34, 156, 3.2)...)
		p.line(white, 4, arc(126, 106, 144, 112, 152, 126))
	})
	p.solid(copper, pillow(96, 196, 84, 11))
	for _, x := range []float64{44, 92} {
		p.solid(steel, tube(x+6, 202, 8, x-10, 216, 9, x-12, 236, 3))
	}
	p.solid(steel, pillow(188, 168, 44, 39))
	p.inked(0x161a30, pillow(196, 166, 33, 17))
	p.line(joint, 3, trace("M186 192 L186 200 M198 192 L198 201 M210 192 L210 199"))
	p.inked(ivory, dots(156, 148, 3, 190, 138, 3)...)
	d.face = face{x: 198, y: 166, gap: 14, size: 10.5, eyes: lampEyes, iris: 0xffd84a, lid: 0.16, frown: 0.2}

	front := d.front.hinge(128, 176, -30)
	shield := trace("M144 168 Q158 178 174 176 C176 208 164 228 144 238 C124 228 112 208 114 176 Q130 178 144 168 Z")
	front.solid(steel.light(), shield, func() {
		front.line(copper, 12, shield)
		front.inked(gold, disc(144, 200, 8))
	})
}
