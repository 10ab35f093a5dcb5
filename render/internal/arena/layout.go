package arena

import "botarena/render/internal/kit"

// layout is where things go on a canvas: a scoreboard, the ring, and four cards.
// Places are given for team 0, on the left; team 1's mirror them.
type layout struct {
	size kit.Vec
	// unit is the size of ordinary lettering.
	unit float64
	// top and bottom are the ring's.
	top, bottom float64
	// tall is the size of a creature's square at the front.
	tall float64
	// front and bench are where feet go, and horizon is the foot of the far wall.
	front, bench         kit.Vec
	horizon              float64
	frontCard, benchCard kit.Rect
	bannerY              float64
}

const benchScale = 0.58

func layoutFor(size kit.Vec) layout {
	l := layout{size: size, bannerY: max(3.3*min(size.X/40, size.Y/24), 38)}
	middle := size.X / 2
	widest := size.X * 0.29
	if size.X >= 1.3*size.Y {
		l.unit = min(size.X/43, size.Y/25)
		gap, height := 0.35*l.unit, 3.95*l.unit
		width := min((middle-3*gap)/2, 14*l.unit)
		l.frontCard = kit.Rect{X: middle - gap - width, Y: size.Y - gap - height, W: width, H: height}
		l.benchCard = l.frontCard
		l.benchCard.X -= width + gap
	} else {
		// Too narrow for four cards in a row, so each bench's goes under its front's.
		l.unit = min(size.X/29, size.Y/29)
		gap, height := 0.25*l.unit, 3.8*l.unit
		l.benchCard = kit.Rect{X: gap, Y: size.Y - gap - height, W: middle - 1.5*gap, H: height}
		l.frontCard = l.benchCard
		l.frontCard.Y -= height + gap
		widest = min(size.X*0.36, size.Y*0.35)
	}
	l.top, l.bottom = 3.9*l.unit, l.frontCard.Y
	room := l.bottom - l.top
	l.tall = min(room*0.7, widest)
	l.front = kit.V(middle-min(0.66*l.tall, size.X*0.19), l.bottom-max(0.22*l.tall, (room-1.7*l.tall)*0.4))
	l.bench.X = middle - min(1.62*l.tall, middle-0.37*l.tall)
	// A taller canvas has a deeper floor, which keeps the bench clear of the front.
	l.bench.Y = l.front.Y - min(max(l.front.Y-l.top-0.98*l.tall, 0.32*l.tall), 0.7*l.tall)
	l.horizon = l.bench.Y - 0.24*l.tall
	return l
}

// facing is 1 for the team that looks right and -1 for the other.
func facing(team int) float64 { return float64(1 - 2*team) }

func (l *layout) mirror(team int, at kit.Vec) kit.Vec {
	return kit.V(l.size.X/2+(at.X-l.size.X/2)*facing(team), at.Y)
}

// spot is a place by a team's front fighter, in its heights ahead of it and above the floor.
func (l *layout) spot(team int, ahead, up float64) kit.Vec {
	return l.mirror(team, l.front.Plus(kit.V(ahead, -up).Times(l.tall)))
}

// apart is the distance between the front fighters, in their heights.
func (l *layout) apart() float64 { return (l.size.X - 2*l.front.X) / l.tall }
