// Package creature draws digimons as SVG. Each built-in has a design of its own,
// and any other name grows one from its letters, the same on every machine.
//
//	portrait := creature.Portrait("Knucklebur")
//	puppet := creature.Named("Knucklebur") // in layers, to animate
package creature

import "strings"

// A creature faces right in a square of Size units, its feet at (Size/2, Ground).
const (
	Size   = 256
	Ground = 240
)

// Mood is an expression.
type Mood int

// The moods. Moods is how many there are.
const (
	Calm Mood = iota
	Blink
	Fierce
	Hurt
	Happy
	Fainted
	Moods
)

// Layer is one piece of a creature: a whole SVG document, and the part of the square that it covers.
type Layer struct {
	SVG                 string
	X, Y, Width, Height float64
}

// Limb is a layer that turns about a joint.
type Limb struct {
	Layer
	JointX, JointY float64
	// Swing is how far it turns clockwise when it strikes, in radians.
	Swing float64
}

// Creature is a puppet, drawn in the order Back, Body, one of Faces, Front.
type Creature struct {
	Back, Front Limb
	Body        Layer
	Faces       [Moods]Layer
	// Flies is set for one that hovers instead of standing.
	Flies bool
}

// design is a creature while it is being drawn.
type design struct {
	back, body, front pen
	face              face
	flies             bool
}

var builtIns = map[string]func(*design){
	"knucklebur": knucklebur, "emberwick": emberwick, "bastolith": bastolith, "dewmoss": dewmoss,
	"zipwing": zipwing, "grimsickle": grimsickle, "mirrowl": mirrowl, "dicehorn": dicehorn,
	"glassfang": glassfang, "slumbear": slumbear, "voltadpole": voltadpole, "tidecoil": tidecoil,
	"ironmite": ironmite, "puffcap": puffcap,
}

func designFor(name string) *design {
	// A digimon and the file that holds it are the same creature.
	name = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(name)), ".java")
	d := &design{back: pen{prefix: "b"}, body: pen{prefix: "m"}, front: pen{prefix: "f"}}
	if draw, ok := builtIns[name]; ok {
		draw(d)
	} else {
		genesOf(name).grow(d)
	}
	return d
}

// Named is the creature that goes by a name, in any letter case.
func Named(name string) Creature {
	d := designFor(name)
	c := Creature{Back: d.back.limb(), Body: d.body.layer(), Front: d.front.limb(), Flies: d.flies}
	for mood := range Moods {
		c.Faces[mood] = d.face.draw(mood).layer()
	}
	return c
}

// Portrait is the creature as one square SVG document with a clear background.
// The name's text is never part of it.
func Portrait(name string) string {
	d := designFor(name)
	all := d.back.bounds.join(d.body.bounds).join(d.front.bounds)
	side := max(all.width(), all.height())
	centre := all.centre()
	return document(centre.x-side/2, centre.y-side/2, side, side,
		d.back.markup()+d.body.markup()+d.face.draw(Calm).markup()+d.front.markup())
}
