package creature

type eyeStyle int

const (
	brightEyes eyeStyle = iota // a white, an iris and a pupil
	beadEyes                   // all dark and glossy
	slitEyes                   // all iris, with a narrow pupil
	lampEyes                   // lights in a dark visor
	mirrorEyes
)

type mouthStyle int

const (
	noMouth mouthStyle = iota // a beak or a mask, which is part of the body
	smile
	grin
	fangs
	muzzle
	laugh
)

// face is seen from three quarters, so its right eye is the far one and narrower.
type face struct {
	// x and y are midway between the eyes, each of which is gap from there. A gap of 0 is one eye.
	x, y, gap, size float64
	eyes            eyeStyle
	iris            colour
	// lid is how much of the eye is covered, from 0 to 1, and frown how steeply.
	lid, frown float64
	mouth      mouthStyle
	// mouthAt is measured from between the eyes.
	mouthAt   point
	mouthSize float64
	rosy      bool
}

func (f face) draw(mood Mood) *pen {
	p := &pen{prefix: "e"}
	if f.gap == 0 {
		f.eye(p, mood, f.x, 1, f.size)
	} else {
		f.eye(p, mood, f.x-f.gap, 1, f.size*0.88)
		f.eye(p, mood, f.x+f.gap, -1, f.size*0.76)
	}
	if f.mouth != noMouth {
		f.drawMouth(p, mood)
	}
	return p
}

// Shut eyes, drawn for a left eye of radius 1.
var shutEyes = map[Mood]path{
	Blink:   trace("M-1 .1 Q0 .6 1 .1"),
	Happy:   trace("M-.9 .35 Q0 -1 .9 .35"),
	Hurt:    trace("M-.8 -.6 L.8 .1 L-.8 .6"),
	Fainted: trace("M-1 .2 Q0 .8 .9 -.1 M-.6 .42 L-.8 .8 M.1 .45 L.15 .88"),
}

// eye draws one eye. Inward is 1 if the nose is to its right, and -1 if to its left.
func (f face) eye(p *pen, mood Mood, x, inward, width float64) {
	place := func(shape path) path { return shape.scaled(width*inward, f.size).at(x, f.y) }
	stroke, weight := ink, 2.2+f.size*0.14
	if f.eyes == lampEyes {
		stroke = f.iris
	}
	if f.rosy && mood != Fainted {
		p.wash(blush, 0.55, place(oval(-0.55, 1.4, 0.7, 0.36)))
	}
	if shut, ok := shutEyes[mood]; ok {
		p.line(stroke, weight, place(shut))
		return
	}
	lid, frown := f.lid, f.frown
	if mood == Fierce {
		lid, frown = 0.29, 0.5
	}
	if f.gap == 0 {
		frown = 0
	}
	top := 2*lid - 1
	if lid == 0 {
		top = -1.5
	}
	p.cover(place(unitCircle), 3)
	p.within(place(polygon(-2, top-2*frown, 2, top+2*frown, 2, 2, -2, 2)), func() { f.eyeball(p, x, width) })
	if lid > 0 && f.eyes != lampEyes {
		p.line(stroke, weight, place(polyline(-1.1, top-1.1*frown, 1.02, top+1.02*frown)))
	}
}

func (f face) eyeball(p *pen, x, width float64) {
	place := func(shape path) path { return shape.scaled(width, f.size).at(x, f.y) }
	ball := place(unitCircle)
	if f.eyes == lampEyes {
		p.fill(f.iris, ball)
		p.fill(f.iris.mix(white, 75), place(oval(0.2, 0, 0.45, 0.55)))
		return
	}
	p.within(ball, func() {
		switch f.eyes {
		case beadEyes:
			p.fill(ink, ball)
			p.fill(f.iris.mix(ink, 35), place(oval(0.1, 0.2, 0.82, 0.82)))
			p.fill(ink, place(oval(0.16, -0.08, 0.68, 0.7)))
		case slitEyes:
			p.fill(f.iris, ball)
			p.fill(ink, place(oval(0.28, 0.1, 0.26, 0.75)))
		case mirrorEyes:
			p.fill(f.iris, ball)
			p.fill(f.iris.dark(), place(polygon(1.2, -0.5, 1.2, 1.2, -0.6, 1.2)))
			p.fill(white, place(polygon(-1.2, 0.3, 0.2, -1.2, 0.65, -1.2, -1.2, 0.8)))
			p.fill(ink, place(disc(0.22, 0.1, 0.36)))
		default:
			p.fill(white, ball)
			p.fill(f.iris, place(oval(0.26, 0.1, 0.68, 0.74)))
			p.fill(ink, place(oval(0.32, 0.06, 0.42, 0.48)))
		}
		if f.eyes != mirrorEyes {
			p.fill(white, place(disc(0.06, -0.22, 0.24)), place(disc(0.55, 0.38, 0.11)))
		}
	})
	p.line(ink, 2.4, ball)
}

// Mouths are drawn one unit either side of their middle.
var (
	laughing = trace("M-.9 -.15 Q0 .1 .9 -.2 C.9 1.3 -.8 1.3 -.9 -.15 Z")
	shouting = trace("M-.95 .1 Q0 -.35 .95 -.05 C1 1.2 -1 1.3 -.95 .1 Z")
	wailing  = trace("M-.8 .7 C-.8 -.55 .8 -.55 .8 .7 Q0 .45 -.8 .7 Z")
	grinning = trace("M-1 -.15 Q0 .1 1 -.3 C.9 .85 -.7 .95 -1 -.15 Z")
)

func (f face) drawMouth(p *pen, mood Mood) {
	place := func(shape path) path {
		return shape.scaled(f.mouthSize, min(f.mouthSize, 15)).at(f.x+f.mouthAt.x, f.y+f.mouthAt.y)
	}
	stroke := ink
	if f.eyes == lampEyes {
		stroke = f.iris
	}
	open := func(shape path, teeth bool) {
		p.fill(0x5c1436, place(shape))
		p.within(place(shape), func() {
			p.fill(blush, place(oval(0, 0.95, 0.6, 0.45)))
			if teeth {
				p.fill(white, place(polygon(-1, -1, 1, -1, 0.8, 0, 0.55, 0.5, 0.3, 0.12, -0.3, 0.12, -0.55, 0.55, -0.8, 0.1)))
			}
		})
		p.line(stroke, 2.6, place(shape))
	}
	switch {
	case mood == Fainted:
		p.line(stroke, 2.8, place(trace("M-.7 .3 Q-.35 -.1 0 .25 Q.35 .55 .7 .2")))
	case mood == Hurt:
		open(wailing, false)
	case mood == Fierce:
		open(shouting, true)
	case mood == Happy || f.mouth == laugh:
		open(laughing, f.mouth == fangs)
	case f.mouth == grin:
		p.inked(white, place(grinning))
		p.line(ink, 1.6, place(trace("M-.4 0 L-.38 .5 M.1 0 L.1 .55 M.55 -.12 L.55 .35")))
	case f.mouth == muzzle:
		p.line(stroke, 2.8, place(trace("M-.9 0 Q-.45 .65 0 -.1 Q.45 .65 .9 -.05")))
	default:
		if f.mouth == fangs {
			p.inked(white, place(polygon(-0.7, 0.15, -0.48, 0.8, -0.22, 0.3)), place(polygon(0.25, 0.28, 0.5, 0.72, 0.7, 0.08)))
		}
		p.line(stroke, 3, place(trace("M-.9 0 Q0 .65 .9 -.1")))
	}
}
