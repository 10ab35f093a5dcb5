package arena

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"botarena/render/creature"
	"botarena/render/internal/kit"
)

// puppet is a creature's layers as sprites. Its lengths are in heights of the creature's square.
type puppet struct {
	back, body, front part
	faces             [creature.Moods]part
	flies             bool
	// sprawls is set for one too long, or with too much tail, to faint onto its back.
	sprawls bool
	// bulk is the body's size, and belly its middle, measured from the feet.
	bulk, belly kit.Vec
}

// part hangs from a joint, which is measured from the middle of the body.
type part struct {
	sprite       *kit.Sprite
	joint        kit.Vec
	width, swing float64
}

func newPuppet(name string) puppet {
	c := creature.Named(name)
	middle := kit.V(c.Body.X+c.Body.Width/2, c.Body.Y+c.Body.Height/2)
	hang := func(layer creature.Layer, joint kit.Vec, swing float64) part {
		box := kit.Rect{X: layer.X - joint.X, Y: layer.Y - joint.Y, W: layer.Width, H: layer.Height}
		return part{
			sprite: kit.NewSprite(box, fmt.Sprintf(`<g transform="translate(%g %g)">%s</g>`, box.X, box.Y, layer.SVG)),
			joint:  joint.Minus(middle).Times(1.0 / creature.Size), width: layer.Width / creature.Size, swing: swing,
		}
	}
	limb := func(l creature.Limb) part { return hang(l.Layer, kit.V(l.JointX, l.JointY), l.Swing) }
	p := puppet{
		back: limb(c.Back), body: hang(c.Body, middle, 0), front: limb(c.Front), flies: c.Flies,
		sprawls: c.Body.Width > 0.95*c.Body.Height || c.Back.X < c.Body.X-creature.Size/8,
		bulk:    kit.V(c.Body.Width, c.Body.Height).Times(1.0 / creature.Size),
		belly:   middle.Minus(kit.V(creature.Size/2, creature.Ground)).Times(1.0 / creature.Size),
	}
	for mood, face := range c.Faces {
		p.faces[mood] = hang(face, middle, 0)
	}
	return p
}

// reach is how near a lunge brings two fighters' feet, in their heights.
const reach = 0.68

// footing is the point of the floor under a fighter, and its size there as a share of tall.
func (f *frame) footing(team, digimon int) (at kit.Vec, scale float64) {
	st := &f.stances[team][digimon]
	scale = kit.Lerp(benchScale, 1, st.fronted)
	at = f.bench.Toward(f.front, st.fronted)
	// A long snout stands back, to leave room for a shield before it.
	p := &f.fighters[team][digimon].puppet
	snout := max(0, p.belly.X+p.bulk.X/2-0.38) * st.fronted
	at.X += (st.lunge*(f.apart()-reach) + st.step - snout) * f.tall * scale
	return f.mirror(team, at), scale
}

func (f *frame) drawFighters() {
	all := [4][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}}
	places := slices.DeleteFunc(all[:], func(place [2]int) bool { return f.fighters[place[0]][place[1]].absent() })
	nearness := func(place [2]int) float64 {
		st := &f.stances[place[0]][place[1]]
		return st.fronted + 0.1*st.lunge
	}
	slices.SortStableFunc(places, func(a, b [2]int) int { return cmp.Compare(nearness(a), nearness(b)) })
	for _, place := range places {
		at, scale := f.footing(place[0], place[1])
		width := f.tall * scale * (0.52 - 0.5*f.stances[place[0]][place[1]].lift)
		f.c.Glow(at, width*1.15, width*0.26, kit.Ink.Alpha(0.85))
	}
	for _, place := range places {
		f.drawFighter(place[0], place[1])
	}
}

var (
	benchLight  = kit.RGB(0xdadef2)
	fallenLight = kit.RGB(0x989cc4)
)

func (f *frame) drawFighter(team, digimon int) {
	p, st := &f.fighters[team][digimon].puppet, &f.stances[team][digimon]
	feet, scale := f.footing(team, digimon)
	way := facing(team)
	if st.lookingBack {
		way = -way
	}
	belly, squash, angle := p.posture(st)
	height := f.tall * scale
	centre := feet.Plus(kit.V(belly.X*way, belly.Y).Times(height))
	for _, face := range p.faces {
		f.c.Prepare(face.sprite, face.width*f.tall)
	}
	for _, part := range [4]*part{&p.back, &p.body, &p.faces[st.mood], &p.front} {
		joint := turned(kit.V(part.joint.X*squash.X, part.joint.Y*squash.Y), angle)
		f.c.Draw(part.sprite, kit.Pose{
			At: centre.Plus(kit.V(joint.X*way, joint.Y).Times(height)), Width: part.width * f.tall,
			Scale: kit.V(squash.X*way, squash.Y).Times(scale), Angle: (angle + part.swing*kit.Lerp(st.swing, 0.7, st.fallen)) * way,
			Tint: benchLight.Mix(kit.White, st.fronted).Mix(fallenLight, st.fallen), Whiten: st.blanch,
		})
	}
	if st.fallen > 0.6 {
		f.drawDizziness(centre.Plus(kit.V(0, -0.36*height)), scale*kit.Span(st.fallen, 0.6, 1))
	}
}

// posture is where a stance puts the middle of the body, facing right, and how it is squashed and turned.
func (p *puppet) posture(st *stance) (belly, squash kit.Vec, angle float64) {
	squash = kit.V(1-0.6*st.stretch, 1+st.stretch)
	belly = turned(kit.V(p.belly.X, p.belly.Y*squash.Y), st.lean)
	lying, flat, tilt := kit.V(-0.05, -0.33*p.bulk.X), kit.V(0.86, 0.94), -1.38
	if p.sprawls {
		lying, flat, tilt = kit.V(p.belly.X, -0.24*p.bulk.Y), kit.V(1, 0.62), 0.14
	}
	belly = belly.Toward(lying, st.fallen).Plus(kit.V(0, -st.lift))
	return belly, squash.Toward(flat, st.fallen), kit.Lerp(st.lean, tilt, st.fallen)
}

func turned(v kit.Vec, angle float64) kit.Vec {
	sin, cos := math.Sincos(angle)
	return kit.V(v.X*cos-v.Y*sin, v.X*sin+v.Y*cos)
}

// drawDizziness circles stars over one that has fainted.
func (f *frame) drawDizziness(over kit.Vec, scale float64) {
	radius := 0.17 * f.tall * scale
	f.c.Oval(over, radius, radius*0.3, kit.Style{Color: kit.Gold.Alpha(0.45), Stroke: radius * 0.09})
	for i := range 3 {
		around := kit.Polar(f.idle*2.2+float64(i)*2*math.Pi/3+0.5, 1)
		f.c.Draw(starArt, kit.Pose{At: over.Plus(kit.V(around.X, around.Y*0.3).Times(radius)), Width: 0.11 * f.tall, Scale: kit.Uniform(scale * (0.85 + 0.15*around.Y))})
	}
}
