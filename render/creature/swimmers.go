package creature

// The built-ins from the water.

func voltadpole(d *design) {
	const skin, volt colour = 0x9ad42f, 0xffe53d
	d.flies = true
	back := d.back.hinge(104, 156, 24)
	back.glow(volt, 58, 124, 58)
	back.solid(0x4fd9ff, polygon(112, 136, 80, 140, 84, 104, 54, 112, 20, 52, 26, 148, 50, 138, 50, 186, 112, 182), func() {
		back.line(white, 5, polyline(104, 160, 65, 164, 67, 122, 39, 129, 29, 88))
	})

	p := &d.body
	for _, x := range []float64{136, 176} {
		p.solid(0xd9deea, pillow(x, 78, 7, 24), func() { p.fill(ink, disc(x, 66, 2.6)) })
	}
	p.line(volt, 3.5, polyline(138, 48, 148, 34, 156, 48, 166, 32, 174, 48))
	p.solid(skin.dark(), tube(186, 196, 9, 200, 214, 7, 210, 214, 6))
	p.solid(skin, trace("M156 88 C204 88 228 118 228 152 C228 192 194 210 154 210 C116 210 100 190 84 160 C96 124 108 88 156 88 Z"), func() {
		p.fill(0xfbf7c0, oval(172, 208, 66, 42))
		p.fill(0x4f9e3a, dots(112, 128, 7, 126, 106, 5, 104, 150, 4, 154, 100, 4)...)
	})
	p.inked(volt, polygon(128, 152, 118, 168, 126, 168, 122, 181, 136, 163, 128, 163))
	p.fill(volt, sparkle(236, 96, 9), sparkle(84, 80, 7))
	d.face = face{x: 177, y: 136, gap: 25, size: 19, iris: 0x1f8fe0, mouth: laugh, mouthAt: point{3, 32}, mouthSize: 17}

	d.front.hinge(130, 196, -70).solid(skin, tube(130, 196, 9, 122, 214, 8, 136, 220, 7))
}

func tidecoil(d *design) {
	const scale, belly, coral, sea colour = 0x2a9fd6, 0xd6fbf0, 0xff7f8f, 0x6fe6e0
	back := d.back.hinge(56, 208, 18)
	back.solid(coral, trace("M34 150 C6 144 2 116 8 98 Q26 108 34 124 Q42 104 62 98 C66 120 60 144 34 150 Z"), func() {
		back.line(coral.dark(), 2, trace("M34 148 L16 116 M34 148 L54 116"))
	})
	back.solid(scale, tube(70, 214, 17, 38, 192, 13, 34, 148, 6))

	p := &d.body
	p.solid(coral, trace("M150 44 L116 20 L118 50 L86 52 L104 78 L78 96 L104 110 L90 136 L124 140 L150 100 Z"), func() {
		p.line(coral.dark(), 2, trace("M140 66 L118 28 M134 76 L94 56 M130 92 L86 96"))
	})
	p.solid(scale.dark(), oval(126, 194, 64, 24))
	p.solid(scale, tube(146, 200, 26, 160, 166, 24, 130, 122, 21, 144, 80, 21), func() {
		p.fill(belly, tube(164, 204, 13, 176, 164, 13, 146, 120, 11, 160, 84, 11))
		p.line(0x8fd0cc, 2, trace("M164 178 L188 182 M162 160 L186 154 M150 142 L170 130 M136 120 L156 116"))
	})
	p.solid(scale, tube(66, 202, 17, 96, 218, 21, 156, 218, 21, 196, 198, 16), func() {
		p.line(scale.light(), 2.5, trace("M84 208 Q90 218 98 210 M110 212 Q118 222 126 212 M140 212 Q148 221 156 210 M168 204 Q177 212 182 200"))
	})
	p.solids(ivory, tube(176, 52, 6, 176, 30, 5, 166, 16, 1.5), tube(152, 54, 7, 144, 32, 6, 130, 22, 1.5))
	p.solid(scale, trace("M126 78 C126 38 190 34 202 68 C236 68 242 94 226 106 C200 124 126 122 126 78 Z"), func() { p.fill(belly, oval(196, 118, 52, 20)) })
	p.fill(ink, oval(222, 82, 2, 3))
	p.solid(sea, trace("M176 240 Q206 232 208 210 C212 186 246 188 246 208 Q232 202 230 214 Q232 232 250 240 Z"), func() { p.fill(white, cloud(232, 194, 16, 8, 6)) })
	d.face = face{x: 176, y: 73, gap: 17, size: 13, eyes: slitEyes, iris: 0xffd84a, lid: 0.26, frown: 0.18, mouth: fangs, mouthAt: point{20, 25}, mouthSize: 17}

	front := d.front.hinge(140, 156, 50)
	front.solid(coral, trace("M144 150 Q116 146 96 166 Q110 168 110 180 Q122 176 128 186 Q144 174 144 150 Z"), func() {
		front.line(coral.dark(), 2, trace("M142 153 L112 176 M142 153 L128 182"))
	})
}
